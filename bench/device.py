"""Calls Foothill's operators on PyTorch's own memory, through the C interface."""

import ctypes
from collections.abc import Callable
from ctypes import byref, c_double, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path

import torch

TYPE_CODES = {torch.float32: 0, torch.float16: 1, torch.int8: 2, torch.int32: 3, torch.uint8: 4, torch.int64: 9}
DOUBLE, FORMAT_ND = 11, 2


class Device:
    def __init__(self, library: Path) -> None:
        self.api = ctypes.CDLL(str(library))
        self.api.aclCreateTensor.restype = self.api.aclCreateScalar.restype = c_void_p
        self.api.aclGetRecentErrMsg.restype = ctypes.c_char_p
        self.lent: list[torch.Tensor] = []
        self.check(self.api.aclrtSetDevice(0))

    def check(self, status: int) -> None:
        if status != 0:
            raise RuntimeError(self.api.aclGetRecentErrMsg().decode())

    def lend(self, tensor: torch.Tensor) -> c_void_p:
        """Makes a contiguous tensor's memory device memory until `take_back`."""
        address = c_void_p(tensor.data_ptr())
        self.check(self.api.foothillRegisterHostMemory(address, c_size_t(tensor.nbytes)))
        self.lent.append(tensor)
        return address

    def take_back(self) -> None:
        while self.lent:
            self.check(self.api.foothillUnregisterHostMemory(c_void_p(self.lent.pop().data_ptr())))

    def tensor(self, tensor: torch.Tensor) -> c_void_p:
        shape, rank = (c_int64 * tensor.dim())(*tensor.shape), c_uint64(tensor.dim())
        strides, code = (c_int64 * tensor.dim())(*tensor.stride()), TYPE_CODES[tensor.dtype]
        address = self.lend(tensor)
        return c_void_p(
            self.api.aclCreateTensor(shape, rank, code, strides, c_int64(0), FORMAT_ND, shape, rank, address)
        )

    def scalar(self, value: float) -> c_void_p:
        return c_void_p(self.api.aclCreateScalar(byref(c_double(value)), DOUBLE))

    def operator(self, name: str, *arguments: object) -> Callable[[], None]:
        """A function that plans the operator, runs it and waits."""
        plan, run = getattr(self.api, f"aclnn{name}GetWorkspaceSize"), getattr(self.api, f"aclnn{name}")
        size, executor = c_uint64(), c_void_p()
        self.check(plan(*arguments, byref(size), byref(executor)))
        self.check(self.api.aclDestroyAclOpExecutor(executor))
        workspace = self.lend(torch.empty(size.value, dtype=torch.uint8)) if size.value else None

        def call() -> None:
            self.check(plan(*arguments, byref(size), byref(executor)))
            self.check(run(workspace, size, executor, None))
            self.check(self.api.aclrtSynchronizeStream(None))

        return call
