"""The kernels of an Ascend C file, as Python functions."""

import enum
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

import numpy as np

from . import _arrays, _native, _structs, _tools
from ._calls import Namespace, Parameter, Signature, StandIns, dense_view
from ._errors import CompileError
from ._structs import CType, Struct
from ._tools import PathLike

_MAX_BLOCKS = 65535
_ANY_BYTES = ("uint8", "int8", "char", "void")
_CPP_NAMES = {"float16": "half", "float32": "float", "float64": "double", "bool": "bool"}


class _Null(enum.Enum):
    NULL = 0


NULL = _Null.NULL
"""A null pointer for a kernel. None is refused, as it is more often a slip."""


def _pointer_converter(target: CType) -> Callable[[Any, StandIns], object]:
    struct = Struct(target) if isinstance(target, dict) and target.get("fields") else None
    wanted = target if isinstance(target, str) and target not in _ANY_BYTES else None
    wanted_code = None if wanted is None else _arrays.element_type(wanted).code

    def convert(value: Any, stand_ins: StandIns) -> object:
        view = _native.view(value, True)
        if view is None:
            if value is NULL:
                return None
            if not _arrays.is_array(value):
                value = as_array(value)
            view = dense_view(value, stand_ins)
        if wanted_code is not None and view.code != wanted_code:
            given = _arrays.element_type(value.dtype).name
            raise TypeError(f"must be an array of {wanted}, but is one of {given}; convert it, or view it as that")
        if struct and view.bytes < struct.dtype.itemsize:
            raise TypeError(f"must have the {struct.dtype.itemsize} bytes of a {struct.name}, but has {view.bytes}")
        return view

    def as_array(value: Any) -> np.ndarray[Any, Any]:
        raw = struct.pack(value) if struct and isinstance(value, Mapping) else _structs.raw_bytes(value)
        if raw is None:
            hint = "; foothill.NULL is a null pointer" if value is None else ""
            raise TypeError(f"must be an array or a struct, but is {_structs.what(value)}{hint}")
        return np.frombuffer(bytearray(raw), np.uint8)

    return convert


def _parameter(name: str, ctype: CType) -> Parameter:
    if isinstance(ctype, dict) and "pointer" in ctype:
        return Parameter(name, _structs.spell(ctype), "p", _pointer_converter(ctype["pointer"]))
    pack = _structs.packer_of(ctype)
    return Parameter(name, _structs.spell(ctype), "v", lambda value, _: pack(value))


class Kernel:
    """`kernel(blocks, *arguments)` launches it and waits. Arrays that it writes are changed in place."""

    def __init__(self, overloads: list[dict[str, Any]]) -> None:
        self.name: str = overloads[0]["kernel"]
        self._overloads = []
        for entry in overloads:
            signature = Signature(self.name, list(map(_parameter, entry["names"], entry["types"])))
            function = _native.Function(
                _native.Form.KERNEL, signature.kinds, entry["invoker"], entry["address"], 0, entry["chip"]
            )
            self._overloads.append((signature, function))

    def __call__(self, blocks: int, /, *arguments: Any, **keywords: Any) -> None:
        if type(blocks) is not int:
            if not isinstance(blocks, np.integer):
                raise TypeError(
                    f"{self.name}: the first argument is the number of blocks, but is {_structs.what(blocks)}"
                )
            blocks = operator.index(blocks)
        if not 1 <= blocks <= _MAX_BLOCKS:
            raise ValueError(f"{self.name}: the number of blocks must be from 1 to {_MAX_BLOCKS}, but is {blocks}")
        refusals = []
        for signature, function in self._overloads:
            stand_ins: StandIns = []
            try:
                converted = signature.convert(signature.bind(arguments, keywords), stand_ins)
            except TypeError as error:
                refusals.append(str(error))
            else:
                return signature.call(function, converted, stand_ins, blocks)
        raise TypeError("\n".join(refusals))

    def __repr__(self) -> str:
        return f"<kernel {' or '.join(str(signature) for signature, _ in self._overloads)}>"


def _template_argument(value: Any) -> str:
    if isinstance(value, bool | int):
        return str(value).lower()
    if isinstance(value, str) and value not in _arrays.TYPES:
        return value
    name = _arrays.element_type(value).name
    return _CPP_NAMES.get(name, f"{name}_t")


class KernelTemplate:
    """`template[np.float16, 256]` compiles that instance. An argument is a dtype, an int, a bool or C++ text."""

    def __init__(self, name: str, build: Callable[[str], Kernel]) -> None:
        self.name = name
        self._build = build
        self._instances: dict[str, Kernel] = {}

    def __getitem__(self, arguments: Any) -> Kernel:
        texts = map(_template_argument, arguments if isinstance(arguments, tuple) else (arguments,))
        instance = f"{self.name}<{', '.join(texts)}>"
        if instance not in self._instances:
            self._instances[instance] = self._build(instance)
        return self._instances[instance]

    def __call__(self, *arguments: Any, **keywords: Any) -> None:
        raise TypeError(f"{self.name} is a template; give its arguments first, as in {self.name}[np.float32](...)")

    def __repr__(self) -> str:
        return f"<kernel template {self.name}>"


class KernelFile(Namespace[Any]):
    """A compiled file. Its kernels, kernel templates and structs are its attributes."""


def compile(
    path: PathLike,
    *,
    arch: Literal["dav-2201", "dav-3510"] | None = None,
    auto_sync: bool = True,
    include_dirs: PathLike | Iterable[PathLike] = (),
    defines: Mapping[str, object] | None = None,
    flags: str | Iterable[str] = (),
) -> KernelFile:
    """Builds an Ascend C file, or takes it from the cache. Its `main`, if it has one, is not run.

    `arch` is by default that of the current chip. `flags` are further options of foothill-cc.
    """
    source = os.path.abspath(path)
    os.stat(source)
    options = [
        f"--npu-arch={arch}" if arch else f"--default-npu-arch=dav-{_native.get_arch()}",
        f"--cce-auto-sync={'on' if auto_sync else 'off'}",
        *_tools.preprocessor_flags(include_dirs, defines),
        *_tools.words(flags),
        # What the kernels do not reach, such as main, is dropped, and so may call functions that are not here.
        *("--export-kernels", "-shared", "-fvisibility=hidden", "-ffunction-sections", "-Wl,--gc-sections,-z,defs"),
    ]

    def build(*more: str) -> list[dict[str, Any]]:
        return _tools.load(_tools.run_tool("foothill-cc", ["--cached", source, *options, *more])[-1])[1]

    def instantiate(instance: str) -> Kernel:
        return Kernel([entry for entry in build(f"--export-instance={instance}") if entry.get("kernel") == instance])

    entries = build()
    structs = (entry for entry in entries if "struct" in entry and entry["type"].get("fields"))
    members: dict[str, Any] = {entry["struct"]: Struct(entry["type"]) for entry in structs}
    members |= {
        entry["template"]: KernelTemplate(entry["template"], instantiate) for entry in entries if "template" in entry
    }
    for name in (entry["kernel"] for entry in entries if "kernel" in entry):
        members[name] = Kernel([entry for entry in entries if entry.get("kernel") == name])
    if all(isinstance(member, Struct) for member in members.values()):
        raise CompileError(f"{source} defines no kernel, that is no __global__ function")
    return KernelFile(os.path.basename(source), members)
