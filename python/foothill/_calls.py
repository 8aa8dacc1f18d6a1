"""What the calls of users' kernels and operators share: named parameters, and arrays that may come back changed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from . import _arrays, _native
from ._arrays import Array
from ._modes import call

StandIns: TypeAlias = list[tuple[Array, Array]]
"""Arrays that are not dense or not aligned, each with the copy that the device gets instead."""

REQUIRED: Any = object()


class Parameter(NamedTuple):
    name: str
    spelling: str
    """Of its C++ type."""
    kind: str
    """See native/arguments.h."""
    convert: Callable[[Any, StandIns], object]
    """Raises TypeError or OverflowError, with a message that completes "<the argument> ..."."""
    default: Any = REQUIRED


def loose(name: str) -> str:
    """tileNum, tile_num and tileNumOptional are one name."""
    return name.removesuffix("Optional").removesuffix("Ref").replace("_", "").lower()


def dense_view(array: Array, stand_ins: StandIns) -> _native.View:
    """For an array that _native.view has turned down, if only for not knowing its type yet."""
    _arrays.element_type(array.dtype)
    view = _native.view(array, True)
    if view is not None:
        return view
    for original, copy in stand_ins:
        if original is array:
            return _arrays.view_of_new(copy)
    copy, view = _arrays.stand_in(array)
    stand_ins.append((array, copy))
    return view


class Signature:
    def __init__(self, function: str, parameters: Sequence[Parameter]) -> None:
        self.function = function
        self.parameters = parameters
        self.kinds = "".join(parameter.kind for parameter in parameters)
        self._converters = [parameter.convert for parameter in parameters]
        self._positions = {loose(parameter.name): position for position, parameter in enumerate(parameters)}
        self._positions |= {parameter.name: position for position, parameter in enumerate(parameters)}

    def __str__(self) -> str:
        return f"{self.function}({', '.join(f'{one.spelling} {one.name}'.strip() for one in self.parameters)})"

    def position_of(self, name: str) -> int | None:
        return self._positions.get(name, self._positions.get(loose(name)))

    def bind(self, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Sequence[Any]:
        """A value for each parameter."""
        if len(arguments) == len(self.parameters) and not keywords:
            return arguments
        if len(arguments) > len(self.parameters):
            raise TypeError(f"{self} takes {len(self.parameters)} arguments, but got {len(arguments)}")
        given = dict(enumerate(arguments))
        for name, value in keywords.items():
            position = self.position_of(name)
            if position is None or position in given:
                raise TypeError(f"{self} " + (f"has no parameter {name}" if position is None else f"got {name} twice"))
            given[position] = value
        values = [given.get(position, parameter.default) for position, parameter in enumerate(self.parameters)]
        missing = [self._name(position) for position, value in enumerate(values) if value is REQUIRED]
        if missing:
            raise TypeError(f"{self} lacks a value for {', '.join(missing)}")
        return values

    def convert(self, values: Sequence[Any], stand_ins: StandIns) -> list[object]:
        converted: list[object] = []
        try:
            for convert, value in zip(self._converters, values):  # noqa: B905 - bind has made them equal
                converted.append(convert(value, stand_ins))
        except (TypeError, OverflowError) as error:
            raise type(error)(f"{self.function}: {self._name(len(converted))} {error}") from None
        return converted

    def call(self, function: _native.Function, converted: list[object], stand_ins: StandIns, blocks: int = 0) -> None:
        outcome = call(function, tuple(converted), blocks)
        if outcome is not None:
            for position, value in enumerate(converted):
                views = value if isinstance(value, list) else [value]
                if any(isinstance(view, _native.View) and outcome.wrote_read_only(view) for view in views):
                    raise ValueError(f"{self.function} wrote to {self._name(position)}, which is read-only")
        for original, copy in stand_ins:
            # An input may be broadcast, and so take no assignment.
            if _arrays.is_writable(original) and not _have_same_bytes(original, copy):
                _arrays.assign(original, copy)

    def _name(self, position: int) -> str:
        return self.parameters[position].name or f"argument {position + 1}"


def _have_same_bytes(original: Array, copy: Array) -> bool:
    return _arrays.to_numpy(_arrays.dense_copy(original)).tobytes() == _arrays.to_numpy(copy).tobytes()


Member = TypeVar("Member")


class Namespace(Generic[Member]):
    """Things that are reached as attributes or by index. Iterating gives their names."""

    def __init__(self, source: str, members: dict[str, Member]) -> None:
        self._source = source
        self._members = members

    def _find(self, name: str) -> Member | None:
        return self._members.get(name)

    def __getitem__(self, name: str) -> Member:
        member = self._find(name)
        if member is None:
            raise KeyError(f"{self._source} has no {name}; it has {', '.join(self) or 'nothing to call'}")
        return member

    def __getattr__(self, name: str) -> Member:
        if name.startswith("__") or name in ("_source", "_members"):
            raise AttributeError(name)
        try:
            return self[name]
        except KeyError as error:
            raise AttributeError(error.args[0]) from None

    def __contains__(self, name: str) -> bool:
        return self._find(name) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __repr__(self) -> str:
        return f"<{self._source}: {', '.join(self)}>"
