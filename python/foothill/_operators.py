"""The aclnn functions of an operator project, as Python functions."""

import ctypes
import numbers
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from . import _arrays, _native, _structs, _tools
from ._arrays import Array
from ._calls import REQUIRED, Namespace, Parameter, Signature, StandIns, dense_view, loose
from ._errors import CompileError, OperatorError
from ._modes import call
from ._structs import CType
from ._tools import PathLike

_OUTPUT_NAME = re.compile(r"(out|output|result)([A-Z0-9_]\w*)?|\w+(Out|Output|Ref|_out)\d*(Optional)?")

_INFER: Any = object()
"""Stands for an output that the caller has left out."""


def _tensor(value: Any, stand_ins: StandIns) -> _native.View:
    view = _native.view(value, True)
    if view is not None and view.code != _arrays.NO_CODE:
        return view
    if not _arrays.is_array(value):
        raise TypeError(f"must be an array, but is {_structs.what(value)}")
    element = _arrays.element_type(value.dtype)
    if element.code == _arrays.NO_CODE:
        raise TypeError(f"is an array of {element.name}, which the device lacks; convert it to another type")
    return dense_view(value, stand_ins)


def _scalar(value: Any, _: StandIns) -> object:
    value = _structs.plain_number(value)
    if not isinstance(value, numbers.Real):
        raise TypeError(f"must be a real number, but is {_structs.what(value)}")
    return value if isinstance(value, int) else float(value)


def _items(value: Any) -> Iterable[Any]:
    if isinstance(value, str | bytes) or not (isinstance(value, Sequence) or len(getattr(value, "shape", ())) == 1):
        raise TypeError(f"must be a list, but is {_structs.what(value)}")
    return value  # type: ignore[no-any-return]


def _list_of(convert: Callable[[Any, StandIns], object]) -> Callable[[Any, StandIns], object]:
    return lambda values, stand_ins: [convert(value, stand_ins) for value in _items(values)]


def _array_of(name: str) -> Callable[[Any, StandIns], object]:
    pack = _structs.packer_of(name)
    return lambda values, _: b"".join(map(pack, _items(values)))


def _text(value: Any, _: StandIns) -> bytes:
    if not isinstance(value, str):
        raise TypeError(f"must be a string, but is {_structs.what(value)}")
    return value.encode()


_POINTERS: dict[str, tuple[str, Callable[[Any, StandIns], object]]] = {
    "aclTensor*": ("t", _tensor),
    "aclTensorList*": ("T", _list_of(_tensor)),
    "aclScalar*": ("s", _scalar),
    "aclScalarList*": ("S", _list_of(_scalar)),
    "aclIntArray*": ("i", _array_of("int64")),
    "aclFloatArray*": ("f", _array_of("float32")),
    "aclBoolArray*": ("b", _array_of("bool")),
    "char*": ("c", _text),
}


def _parameter(name: str, ctype: CType, default: Any) -> Parameter:
    spelling = _structs.spell(ctype)
    if spelling not in _POINTERS:
        pack = _structs.packer_of(ctype)
        if "dtype" in name.lower() or "datatype" in name.lower():
            return Parameter(name, spelling, "v", lambda value, _: pack(_type_code(value)), default)
        return Parameter(name, spelling, "v", lambda value, _: pack(value), default)
    kind, convert = _POINTERS[spelling]

    def convert_or_skip(value: Any, stand_ins: StandIns) -> object:
        if value is _INFER:
            return _native.View()
        return None if value is None else convert(value, stand_ins)

    return Parameter(name, spelling, kind, convert_or_skip, default)


def _type_code(value: Any) -> Any:
    is_type = isinstance(value, np.dtype | type | str) or _arrays.is_torch_type(value)
    return _arrays.element_type(value).code if is_type else value


class Operator:
    """Both phases of an aclnn function, and the wait. It takes the first phase's arguments, and returns the outputs.

    Where the function is generated from the OpDef, outputs may be left out and are then inferred and allocated.
    """

    def __init__(self, library: ctypes.CDLL, entry: dict[str, Any], chip: str) -> None:
        self.name: str = entry["operator"]
        details = entry["details"]
        can_infer = bool(details)
        parameters: list[Parameter] = []
        self._outputs = []
        # The last two are for the workspace's size and the executor.
        for name, ctype in zip(entry["names"][:-2], entry["types"], strict=False):
            default = details.get("defaults", {}).get(name, None if name.endswith("Optional") else REQUIRED)
            if _structs.spell(ctype).startswith("aclTensor") and _OUTPUT_NAME.fullmatch(name):
                self._outputs.append(len(parameters))
            parameters.append(_parameter(name, ctype, default))
        if can_infer:
            self._outputs = [entry["names"].index(name) for name in details["outputs"]]
            for position in self._outputs:
                if parameters[position].kind == "t" and not parameters[position].name.endswith("Ref"):
                    parameters[position] = parameters[position]._replace(default=_INFER)
        self._signature = Signature(self.name, parameters)

        def address(suffix: str) -> int:
            return ctypes.cast(library[self.name + suffix], ctypes.c_void_p).value or 0

        # aclnnXTensorGetWorkspaceSize shares the second phase of aclnnX.
        second_phase = self.name if hasattr(library, self.name) else self.name.removesuffix("Tensor")
        run = ctypes.cast(library[second_phase], ctypes.c_void_p).value or 0
        kinds, invoker = self._signature.kinds, entry["invoker"]
        self._function = _native.Function(_native.Form.OPERATOR, kinds, invoker, address("GetWorkspaceSize"), run, chip)
        if can_infer:
            self._inference = _native.Function(_native.Form.INFERENCE, kinds, invoker, address("InferOutputs"), 0, chip)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if "out" in keywords and self._signature.position_of("out") is None:
            keywords |= self._name_outputs(keywords.pop("out"))
        values = self._signature.bind(arguments, keywords)
        stand_ins: StandIns = []
        converted = self._signature.convert(values, stand_ins)
        outputs = [values[position] for position in self._outputs]
        for output in outputs:
            if output is _INFER:
                outputs = self._allocate(values, converted)
                break
        self._signature.call(self._function, converted, stand_ins)
        return outputs[0] if len(outputs) == 1 else tuple(outputs) or None

    def __repr__(self) -> str:
        return f"<operator {self._signature}>"

    def _name_outputs(self, out: Any) -> dict[str, Any]:
        names = [self._signature.parameters[position].name for position in self._outputs]
        outputs = out if isinstance(out, tuple) else (out,)
        if len(outputs) != len(names):
            raise TypeError(f"{self._signature} has {len(names)} outputs, but out has {len(outputs)}")
        return dict(zip(names, outputs, strict=True))

    def _allocate(self, values: Sequence[Any], converted: list[object]) -> list[Array]:
        """Returns all the outputs, and puts the new ones' views into `converted`."""
        as_tensor = any(
            _arrays.is_tensor(one)
            for value in values
            for one in (value if isinstance(value, list | tuple) else [value])
        )
        # Inference describes every output anew, so it must not see those that the caller has given.
        probes = list(converted)
        for position in self._outputs:
            if self._signature.parameters[position].default is _INFER and values[position] is not None:
                probes[position] = _native.View()
        try:
            call(self._inference, tuple(probes))
        except OperatorError as error:
            hint = "; pass the outputs as arguments" if "not registered" in str(error) else ""
            raise OperatorError(f"{error}{hint}", error.status) from None
        outputs = []
        for position in self._outputs:
            output, probe = values[position], probes[position]
            if output is _INFER:
                assert isinstance(probe, _native.View)
                element = next((one for one in _arrays.TYPES.values() if one.code == probe.code), None)
                if element is None or min(probe.shape, default=0) < 0:
                    name = self._signature.parameters[position].name
                    raise TypeError(
                        f"{self.name}: no array can be made for {name} from the inputs alone; pass it as an argument"
                    )
                output = _arrays.empty(tuple(probe.shape), element, as_tensor)
                view = _arrays.view_of_new(output)
                view.mark_fresh()
                converted[position] = view
            outputs.append(output)
        return outputs


class OperatorLibrary(Namespace[Operator]):
    """A built project. aclnnAddCustom is its attribute of that name, and also AddCustom and add_custom."""

    def _find(self, name: str) -> Operator | None:
        if name in self._members:
            return self._members[name]
        return next((one for key, one in self._members.items() if loose(key[len("aclnn") :]) == loose(name)), None)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        """Calls the library's only function."""
        if len(self._members) != 1:
            raise TypeError(f"{self._source} has several functions; choose among {', '.join(self)}")
        return next(iter(self._members.values()))(*arguments, **keywords)


def load_op(
    *folders: PathLike,
    ops: str | Iterable[str] = (),
    soc: str | None = None,
    auto_sync: bool = True,
    include_dirs: PathLike | Iterable[PathLike] = (),
    defines: Mapping[str, object] | None = None,
    kernel_flags: str = "",
) -> OperatorLibrary:
    """Builds operator folders of either style, as `foothill op run` does. Each kernel is compiled at its first use.

    The keywords are the options of that command.
    """
    paths = [os.path.abspath(folder) for folder in folders]
    if not paths:
        raise TypeError("load_op needs a folder")
    for path in paths:
        os.stat(path)
    options = [f"--op={name}" for name in ([ops] if isinstance(ops, str) else ops)]
    options += [f"--auto-sync={'on' if auto_sync else 'off'}", *_tools.preprocessor_flags(include_dirs, defines)]
    options += [f"--{name}={value}" for name, value in (("soc", soc), ("kernel-flags", kernel_flags)) if value]
    *_, chip, path = _tools.run_tool("foothill-op", ["load", *options, *paths])
    library, entries = _tools.load(path)
    # A header may declare more than the project defines.
    defined = [entry for entry in entries if hasattr(library, entry["operator"] + "GetWorkspaceSize")]
    if not defined:
        raise CompileError(f"{paths[0]} has no aclnn function that a header declares")
    members = {entry["operator"]: Operator(library, entry, chip) for entry in defined}
    return OperatorLibrary(os.path.basename(paths[0]), members)
