"""Foothill's own operators, with the arguments of NumPy and torch. The usual calls take few steps, to be quick."""

import math
import numbers
import operator
import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from . import _arrays, _native
from ._arrays import TYPES, Array, ElementType, element_type
from ._modes import call, call_on_arrays

_FLOATS = ("float32", "float16", "bfloat16")
_REALS = (*_FLOATS, "int8", "uint8", "int16", "int32", "int64", "bool")
_FLOAT32 = TYPES["float32"]
_PLAIN = (int, float)

_pack_integer = struct.Struct("q").pack
_pack_real = struct.Struct("d").pack


class _Types(dict[Any, ElementType]):
    """The types that an argument may have, by any name for them. Looking up another raises TypeError."""

    def __init__(self, function: str, argument: str, names: Sequence[str]) -> None:
        self.function, self.argument, self.names = function, argument, names

    def __missing__(self, dtype: Any) -> ElementType:
        element = element_type(dtype)
        if element.name in self.names:
            return self.setdefault(dtype, element)
        other = "float32"
        if "int" in element.name and "int32" in self.names:
            other = "int64" if "int64" in self.names else "int32"
        remedy = f"convert it with .astype(np.{other})"
        if self.argument == "the result":
            remedy = f"ask for {other}, and convert that"
        elif _arrays.is_torch_type(dtype):
            remedy = f"convert it with .to(torch.{other})"
        names = ", ".join(self.names)
        raise TypeError(f"{self.function}: {self.argument} is {element.name}, but must be one of {names}; {remedy}")


def _as_array(value: Any) -> Array:
    """Python's own floats have no type to keep, so they take the device's."""
    if _arrays.is_tensor(value):
        return value
    if isinstance(value, np.ma.MaskedArray):
        raise TypeError("the operators know nothing of masks; use .filled()")
    array = np.asarray(value)
    return array.astype(np.float32) if array.dtype == np.float64 and not hasattr(value, "dtype") else array


def _check_out(out: Array, dtype: Any, types: _Types, shape: Sequence[int]) -> ElementType:
    """Like torch, it resizes an empty tensor."""
    is_tensor = type(out) is not np.ndarray and _arrays.is_tensor(out)
    if not is_tensor and not isinstance(out, np.ndarray):
        raise TypeError(f"{types.function}: out must be a NumPy array or a torch tensor, but is a {type(out).__name__}")
    element = types[out.dtype]
    if dtype is not None and element_type(dtype) is not element:
        raise TypeError(f"{types.function}: dtype is {element_type(dtype).name}, but out is {element.name}")
    if is_tensor and out.requires_grad:
        raise ValueError(f"{types.function}: out requires a gradient, and Foothill has no autograd; use .detach()")
    if is_tensor and not out.numel():
        out.resize_(shape)
    return element


def _run_with_copies(function: _native.Function, values: tuple[Any, ...], outputs: int) -> None:
    """For a call that `call_on_arrays` has turned down. The last `outputs` values are its results."""
    arguments, stand_ins = list(values), []
    for index, value in enumerate(values):
        if not _arrays.is_array(value):
            continue
        is_output = index + outputs >= len(values)
        view = _native.view(value, False)
        if view is None:
            copy, view = _arrays.stand_in(value)
            if is_output:
                stand_ins.append((value, copy))
        if is_output and not view.writable:
            raise ValueError("out is read-only")
        arguments[index] = view
    call(function, tuple(arguments))
    for output, copy in stand_ins:
        _arrays.assign(output, copy)


def _run(function: _native.Function, values: tuple[Any, ...], outputs: int = 1) -> None:
    if not call_on_arrays(function, values, outputs):
        _run_with_copies(function, values, outputs)


def _number(value: Any, function: str, argument: str) -> int | float:
    if type(value) not in _PLAIN:
        value = value.item() if getattr(value, "shape", None) == () else value
        if not isinstance(value, numbers.Real):
            raise TypeError(f"{function}: {argument} must be a real number, but is {value!r}")
        value = int(value) if isinstance(value, numbers.Integral) else float(value)
    return value  # type: ignore[no-any-return]


def _either(first: Any, second: Any, function: str, names: str) -> Any:
    if first is not None:
        raise TypeError(f"{function}: {names} are two names for one argument")
    return second


_LOGSPACE_RESULTS = _Types("logspace", "the result", (*_FLOATS, "int8", "uint8", "int16", "int32"))


def logspace(
    start: Any,
    stop: Any = None,
    num: int | None = None,
    base: float = 10.0,
    dtype: Any = None,
    *,
    endpoint: bool = True,
    end: Any = None,
    steps: int | None = None,
    out: Array = None,
) -> Array:
    """`num` powers of `base` (50 by default), with exponents evenly spaced from `start` to `stop`.

    `end` and `steps` are torch's names for `stop` and `num`. By default the result is float32.
    """
    stop = stop if end is None else _either(stop, end, "logspace", "stop and end")
    num = num if steps is None else _either(num, steps, "logspace", "num and steps")
    count = 50 if num is None else operator.index(num)
    if not 0 <= count < 2**32:
        raise ValueError(f"logspace: num must be from 0 to 2^32 - 1, but is {count}")
    as_tensor = False
    if type(start) not in _PLAIN or type(stop) not in _PLAIN or type(base) not in _PLAIN:
        if isinstance(base, bool):
            raise TypeError("logspace: the fourth argument is base; give endpoint by its name")
        as_tensor = _arrays.is_tensor(start) or _arrays.is_tensor(stop)
        start, stop = _number(start, "logspace", "start"), _number(stop, "logspace", "stop")
        base = _number(base, "logspace", "base")
    if out is not None:
        element = _check_out(out, dtype, _LOGSPACE_RESULTS, (count,))
    else:
        element = _FLOAT32 if dtype is None else _LOGSPACE_RESULTS[dtype]
        out = _arrays.empty((count,), element, as_tensor or _arrays.is_torch_type(dtype))
    if endpoint:
        _run(_native.LOGSPACE, (start, stop, _pack_integer(count), _pack_real(base), out))
        return out
    if out.shape != (count,):
        raise ValueError(f"logspace: out must have the shape ({count},), but has {tuple(out.shape)}")
    # A nearer stop would be rounded, and so move every exponent.
    longer = _arrays.empty((count + 1,), element, _arrays.is_tensor(out))
    _arrays.assign(out, logspace(start, stop, count + 1, base, out=longer)[:count])
    return out


_ARANGE_RESULTS = _Types("arange", "the result", (*_FLOATS, "int32", "int64"))


def arange(
    start: Any = None, stop: Any = None, step: Any = 1, dtype: Any = None, *, end: Any = None, out: Array = None
) -> Array:
    """Values `step` apart, from `start` up to but not including `stop`. One bound alone is `stop`.

    `end` is torch's name for `stop`. By default the result is int64 for three integers, and otherwise float32.
    """
    stop = stop if end is None else _either(stop, end, "arange", "stop and end")
    if start is None or stop is None:
        start, stop = 0, start if stop is None else stop
    as_tensor = False
    if type(start) not in _PLAIN or type(stop) not in _PLAIN or type(step) not in _PLAIN:
        as_tensor = any(map(_arrays.is_tensor, (start, stop, step)))
        start, stop = _number(start, "arange", "start"), _number(stop, "arange", "stop")
        step = _number(step, "arange", "step")
    are_integers = type(start) is type(stop) is type(step) is int
    # Arguments that describe no sequence get the length 0, and the operator says what is wrong with them.
    length = 0 if step == 0 else -((start - stop) // step) if are_integers else (stop - start) / step
    shape = (math.ceil(length) if 0 < length < math.inf else 0,)
    if out is not None:
        _check_out(out, dtype, _ARANGE_RESULTS, shape)
    else:
        element = _ARANGE_RESULTS[("int64" if are_integers else "float32") if dtype is None else dtype]
        out = _arrays.empty(shape, element, as_tensor or _arrays.is_torch_type(dtype))
    _run(_native.ARANGE, (start, stop, step, out))
    return out


_ZERO_RESULTS = _Types("zeros_like", "the result", (*_REALS, "float64", "uint16", "complex64", "complex128"))


def zeros_like(a: Array, dtype: Any = None, *, shape: int | Sequence[int] | None = None, out: Array = None) -> Array:
    """Zeros with the shape and the type of `a`. `zeros_like(a, out=a)` clears `a` itself."""
    if type(a) is not np.ndarray and not _arrays.is_tensor(a):
        a = np.asarray(a)
    wanted = a.shape if shape is None else tuple(shape) if isinstance(shape, Sequence) else (shape,)
    if out is not None:
        _check_out(out, dtype, _ZERO_RESULTS, wanted)
        if out.shape != wanted:
            raise ValueError(f"zeros_like: out must have the shape {tuple(wanted)}, but has {tuple(out.shape)}")
    else:
        element = _ZERO_RESULTS[a.dtype if dtype is None else dtype]
        out = _arrays.empty_like(a, element) if shape is None else _arrays.empty(wanted, element, _arrays.is_tensor(a))
    _run(_native.ZERO, (out,))
    return out


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


_SLOGDET_INPUTS = _Types("slogdet", "a", ("float32",))
_SLOGDET_RESULTS = _Types("slogdet", "the result", ("float32",))


def slogdet(a: Array, *, out: tuple[Array, Array] | None = None) -> SlogdetResult:
    """The sign of each square matrix's determinant, and the natural logarithm of its magnitude. `a` is float32."""
    if type(a) is not np.ndarray:
        a = np.asarray(a, np.float32) if type(a) in (list, tuple) else _as_array(a)
    element = _SLOGDET_INPUTS[a.dtype]
    batch = tuple(a.shape)[:-2]
    if out is None:
        as_tensor = type(a) is not np.ndarray
        sign, logabsdet = _arrays.empty(batch, element, as_tensor), _arrays.empty(batch, element, as_tensor)
    elif isinstance(out, (tuple, list)) and len(out) == 2:
        sign, logabsdet = out
        _check_out(sign, None, _SLOGDET_RESULTS, batch)
        _check_out(logabsdet, None, _SLOGDET_RESULTS, batch)
    else:
        raise TypeError("slogdet: out must be a pair of arrays, for the signs and the logarithms")
    _run(_native.SLOGDET, (a, sign, logabsdet), 2)
    if out is None and not batch and not as_tensor:
        sign, logabsdet = sign[()], logabsdet[()]
    return tuple.__new__(SlogdetResult, (sign, logabsdet))


class _Logarithm:
    def __init__(self, name: str, function: _native.Function) -> None:
        self._function = function
        self._inputs = _Types(name, "x", _REALS)
        self._results = _Types(name, "the result", _FLOATS)

    def of(self, x: Array, out: Array, dtype: Any) -> Array:
        if type(x) is not np.ndarray:
            x = _as_array(x)
        source = self._inputs[x.dtype]
        if out is not None:
            out = out[0] if type(out) is tuple and len(out) == 1 else out
            _check_out(out, dtype, self._results, x.shape)
            _run(self._function, (x, out))
            return out
        element = self._results[dtype] if dtype is not None else source if source.name in _FLOATS else _FLOAT32
        out = _arrays.empty_like(x, element)
        _run(self._function, (x, out))
        return out[()] if type(out) is np.ndarray and not out.ndim else out


_LOG = _Logarithm("log", _native.LOG)
_LOG2 = _Logarithm("log2", _native.LOG2)
_LOG10 = _Logarithm("log10", _native.LOG10)


def log(x: Array, out: Array = None, *, dtype: Any = None) -> Array:
    """The natural logarithm of each element. Integers and truth values give float32."""
    return _LOG.of(x, out, dtype)


def log2(x: Array, out: Array = None, *, dtype: Any = None) -> Array:
    """The logarithm to base 2 of each element, exact at the powers of 2."""
    return _LOG2.of(x, out, dtype)


def log10(x: Array, out: Array = None, *, dtype: Any = None) -> Array:
    """The logarithm to base 10 of each element, exact at the powers of 10."""
    return _LOG10.of(x, out, dtype)
