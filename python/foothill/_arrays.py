"""NumPy arrays and torch tensors, seen alike. torch is never imported: whoever has a tensor has done that."""

import functools
import sys
from typing import Any, NamedTuple, TypeAlias

import ml_dtypes
import numpy as np

from . import _native

Array: TypeAlias = Any
"""A NumPy array or a torch tensor."""


class ElementType(NamedTuple):
    name: str
    code: int
    """Its aclDataType."""
    numpy: np.dtype[Any]


_CODES = {
    "float32": 0,
    "float16": 1,
    "int8": 2,
    "int32": 3,
    "uint8": 4,
    "int16": 6,
    "uint16": 7,
    "uint32": 8,
    "int64": 9,
    "uint64": 10,
    "float64": 11,
    "bool": 12,
    "complex64": 16,
    "complex128": 17,
    "bfloat16": 27,
    "float8_e5m2": 35,
    "float8_e4m3fn": 36,
}
TYPES = {name: ElementType(name, code, np.dtype(getattr(ml_dtypes, name, name))) for name, code in _CODES.items()}
NO_CODE = -1

# An empty tensor of each type, whose new_empty is three times as quick as torch.empty.
_models: dict[str, Any] = {}


def _torch() -> Any:
    return sys.modules.get("torch")


def is_tensor(value: object) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


def is_array(value: object) -> bool:
    return isinstance(value, np.ndarray) or is_tensor(value)


def is_torch_type(dtype: object) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(dtype, torch.dtype)


@functools.cache
def element_type(dtype: Any) -> ElementType:
    """For anything that NumPy or torch takes as a type. One that the device lacks has NO_CODE."""
    if is_torch_type(dtype):
        name, model = str(dtype).removeprefix("torch."), _torch().empty(0, dtype=dtype, device="cpu")
        size = model.element_size()
        found = TYPES.get(name) or ElementType(name, NO_CODE, np.dtype(f"V{size}"))
        _native.learn_type(dtype, found.code, size, _torch().Tensor, True)
        _models[name] = model
        return found
    dtype = np.dtype(dtype)
    found = TYPES.get(dtype.name) or ElementType(dtype.name, NO_CODE, dtype)
    if not dtype.hasobject and dtype.kind not in "USMm":
        _native.learn_type(dtype, found.code, dtype.itemsize, np.ndarray, False)
    return found


def stand_in(array: Array) -> tuple[Array, _native.View]:
    """A dense copy and its view, for an array that _native.view has turned down."""
    if not isinstance(array, np.ndarray):
        if not array.is_cpu:
            raise TypeError(f"a tensor must be on the CPU, but one is on {array.device}; use .cpu()")
        if array.layout != _torch().strided:
            raise TypeError(f"a tensor must be dense, but one is {array.layout}; use .to_dense()")
    copy = dense_copy(array)
    return copy, view_of_new(copy)


def view_of_new(array: Array) -> _native.View:
    """For an array that this package has made."""
    name = element_type(array.dtype).name
    view = _native.view(array, False)
    if view is None:
        raise TypeError(f"must be an array of numbers or structs in memory, but is a {type(array).__name__} of {name}")
    return view


def is_writable(array: Array) -> bool:
    return array.flags.writeable if isinstance(array, np.ndarray) else True


def dense_copy(array: Array) -> Array:
    """One that the device can address. It is writable only if the original is."""
    if not isinstance(array, np.ndarray):
        return array.detach().clone(memory_format=_torch().contiguous_format)
    copy = np.array(array, dtype=array.dtype.newbyteorder("=") if not array.dtype.isnative else None, order="C")
    copy.flags.writeable = array.flags.writeable
    return copy


def assign(destination: Array, source: Array) -> None:
    """Both are of one kind."""
    if isinstance(destination, np.ndarray):
        destination[...] = source
    else:
        destination.detach().copy_(source)


def _model(element: ElementType) -> Any:
    if element.name not in _models:
        element_type(getattr(_torch(), element.name))
    return _models[element.name]


def empty(shape: tuple[int, ...], element: ElementType, as_tensor: bool) -> Array:
    if as_tensor:
        return _model(element).new_empty(*shape or [()])
    return np.empty(shape, element.numpy)


def empty_like(array: Array, element: ElementType) -> Array:
    """With its axes in the same order in memory."""
    if isinstance(array, np.ndarray):
        return np.empty_like(array, element.numpy, "K", False)
    if element is element_type(array.dtype):
        return _torch().empty_like(array)
    return _torch().empty_like(array, dtype=_model(element).dtype)


def to_numpy(value: Any) -> np.ndarray[Any, Any]:
    """Also for the types that torch will not give to NumPy."""
    if not is_tensor(value):
        return np.asarray(value)
    element = element_type(value.dtype)
    raw = dense_copy(value.cpu()).reshape(-1).view(_torch().uint8).numpy()
    return np.frombuffer(raw.tobytes(), element.numpy).reshape(value.shape)


for _element in TYPES.values():
    element_type(_element.numpy)
