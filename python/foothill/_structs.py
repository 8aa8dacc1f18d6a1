"""Numbers and structs as the bytes of their C++ types, which foothill/exports.h describes."""

import ctypes
import numbers
import operator
import struct
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np

from . import _arrays

CType: TypeAlias = Any
"""The name of a number's type, or a dict with one of the keys pointer, element, struct and opaque."""

Packer: TypeAlias = Callable[[Any], bytes]
"""Raises TypeError or OverflowError, with a message that completes "<the argument> ..."."""


def spell(ctype: CType) -> str:
    if isinstance(ctype, str):
        return ctype
    if "pointer" in ctype:
        return spell(ctype["pointer"]) + "*"
    if "element" in ctype:
        return f"{spell(ctype['element'])}[{ctype['length']}]"
    return str(ctype.get("struct") or ctype["opaque"])


def _number_type(name: str) -> np.dtype[Any]:
    return np.dtype(np.uint8) if name == "char" else _arrays.element_type(name).numpy


def layout_of(ctype: CType) -> np.dtype[Any]:
    if isinstance(ctype, str):
        return _number_type(ctype)
    if "element" in ctype:
        return np.dtype((layout_of(ctype["element"]), ctype["length"]))
    fields = sorted((field for field in ctype["fields"] if "opaque" not in field[2]), key=lambda field: field[1])
    return np.dtype(
        {
            "names": [name for name, _, _ in fields],
            "offsets": [offset for _, offset, _ in fields],
            "formats": [layout_of(field_type) for _, _, field_type in fields],
            "itemsize": len(ctype["bytes"]) // 2,
        }
    )


def what(value: object) -> str:
    """How a message names a value of the wrong kind."""
    if _arrays.is_array(value):
        return f"an array of {_arrays.element_type(value.dtype).name}"  # type: ignore[attr-defined]
    return repr(value) if value is None or isinstance(value, numbers.Number | str) else f"a {type(value).__name__}"


def plain_number(value: Any) -> Any:
    """NumPy's scalars and 0-dimensional tensors, as Python's."""
    return value.item() if getattr(value, "shape", None) == () else value


def _integer_packer(name: str, dtype: np.dtype[Any]) -> Packer:
    size, signed = dtype.itemsize, dtype.kind == "i"
    low, high = (0, 1) if name == "bool" else (int(np.iinfo(dtype).min), int(np.iinfo(dtype).max))

    def pack(value: Any) -> bytes:
        if type(value) is not int:
            try:
                value = operator.index(plain_number(value))
            except TypeError:
                raise TypeError(f"must be an integer ({name}), but is {what(value)}") from None
        if not low <= value <= high:
            raise OverflowError(f"must be from {low} to {high} ({name}), but is {value}")
        return value.to_bytes(size, "little", signed=signed)  # type: ignore[no-any-return]

    return pack


def _real_packer(name: str, dtype: np.dtype[Any]) -> Packer:
    quick = struct.Struct(dtype.char).pack if name in ("float32", "float64") else None

    def pack(value: Any) -> bytes:
        if type(value) is not float:
            if not isinstance(plain_number(value), numbers.Real):
                raise TypeError(f"must be a number ({name}), but is {what(value)}")
            value = float(value)
        return quick(value) if quick else np.array(value, dtype).tobytes()

    return pack


def _array_packer(ctype: CType) -> Packer:
    pack_element, length = packer_of(ctype["element"]), ctype["length"]

    def pack(values: Any) -> bytes:
        if not hasattr(values, "__len__") or isinstance(values, str | Mapping) or len(values) > length:
            raise TypeError(f"must be a sequence of at most {length} values, but is {what(values)}")
        return b"".join(map(pack_element, values)).ljust(layout_of(ctype).itemsize, b"\0")

    return pack


def raw_bytes(value: object) -> bytes | None:
    """Those of something that is laid out as a struct already."""
    if isinstance(value, bytes | bytearray | ctypes.Structure | ctypes.Union):
        return bytes(value)
    if isinstance(value, np.ndarray | np.void) and value.dtype.names is not None and not value.dtype.hasobject:
        return value.tobytes()
    return None


class Struct:
    """A struct of a compiled file. Calling it with fields gives a 0-dimensional NumPy array of its `dtype`.

    A field that is left out is as in `Name{}`. An inner struct may be given as a dict.
    """

    def __init__(self, ctype: CType) -> None:
        self.name: str = ctype["struct"]
        self.dtype = layout_of(ctype)
        self._default = bytes.fromhex(ctype["bytes"])
        types = {name: field_type for name, _, field_type in ctype["fields"]}
        fields: Mapping[str, Any] = self.dtype.fields or {}
        self._fields = {name: (field[1], packer_of(types[name])) for name, field in fields.items()}

    def __call__(self, /, *values: Any, **fields: Any) -> np.ndarray[Any, Any]:
        leading = dict(zip(self._fields, values, strict=False))
        if len(leading) < len(values) or leading.keys() & fields.keys():
            raise TypeError(f"{self.name} takes each of its fields once: {', '.join(self._fields)}")
        try:
            return np.ndarray((), self.dtype, bytearray(self.pack(leading | fields)))
        except (TypeError, OverflowError) as error:
            raise type(error)(f"{self.name} {error}") from None

    def __repr__(self) -> str:
        return f"<struct {self.name}: {', '.join(self._fields)}>"

    def pack(self, value: Any) -> bytes:
        """The struct's bytes, from a dict of fields, a NumPy or ctypes struct, or bytes."""
        if not isinstance(value, Mapping):
            raw = raw_bytes(value)
            if raw is None:
                raise TypeError(f"must be a {self.name}, a dict of its fields or its bytes, but is {what(value)}")
            if len(raw) != len(self._default):
                raise TypeError(f"must have the {len(self._default)} bytes of a {self.name}, but has {len(raw)}")
            return raw
        result = bytearray(self._default)
        for name, field in value.items():
            if name not in self._fields:
                raise TypeError(f"has no field {name}; its fields are {', '.join(self._fields)}")
            offset, pack = self._fields[name]
            try:
                raw = pack(field)
            except (TypeError, OverflowError) as error:
                raise type(error)(f"has a field {name}, which {error}") from None
            result[offset : offset + len(raw)] = raw
        return bytes(result)


def packer_of(ctype: CType) -> Packer:
    """For a parameter or a field that is passed by value."""
    if isinstance(ctype, str):
        dtype = _number_type(ctype)
        return _real_packer(ctype, dtype) if "float" in ctype else _integer_packer(ctype, dtype)
    if "element" in ctype:
        return _array_packer(ctype)
    if "struct" in ctype:
        return Struct(ctype).pack

    def refuse(_: object) -> bytes:
        raise TypeError(f"is a {spell(ctype)}, which Python cannot make")

    return refuse
