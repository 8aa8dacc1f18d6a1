import math
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import foothill
from foothill.testing import assert_precision

BF16 = ml_dtypes.bfloat16
LOGS = [(foothill.log, np.log), (foothill.log2, np.log2), (foothill.log10, np.log10)]


def positive(*shape):
    return np.random.default_rng(1).uniform(0.01, 100, shape).astype(np.float32)


def unaligned(array):
    copy = np.ndarray(array.shape, array.dtype, bytearray(array.nbytes + 1), offset=1)
    copy[...] = array
    return copy


def read_only(array):
    array.flags.writeable = False
    return array


def in_a_struct(array):
    records = np.zeros(array.shape, [("value", array.dtype), ("tag", np.uint8)])
    records["value"] = array
    return records["value"]


WRITABLE_LAYOUTS = {
    "dense": lambda a: a,
    "reversed": lambda a: a[::-1, :, ::-1],
    "strided": lambda a: np.repeat(a, 3, axis=2)[:, :, ::3],
    "transposed": np.asfortranarray,
    "unaligned": unaligned,
    "swapped": lambda a: a.astype(a.dtype.newbyteorder()),
    "field": in_a_struct,
    "empty": lambda a: a[:0],
}
LAYOUTS = {**WRITABLE_LAYOUTS, "read-only": read_only, "broadcast": lambda a: np.broadcast_to(a[:1], a.shape)}


def test_logspace_takes_the_names_of_numpy_and_torch():
    assert_array_equal(foothill.logspace(0, 3, 4), np.float32([1, 10, 100, 1000]), strict=True)
    assert_array_equal(foothill.logspace(start=0, end=3, steps=4, base=2), [1, 2, 4, 8])
    assert_array_equal(foothill.logspace(0, stop=2, num=3, dtype="int8"), np.int8([1, 10, 100]), strict=True)
    assert_allclose(foothill.logspace(-1, 1), np.logspace(-1, 1), rtol=1e-7)
    assert_allclose(foothill.logspace(0, 1, 7, endpoint=False), np.logspace(0, 1, 7, endpoint=False), rtol=1e-7)
    assert foothill.logspace(np.float32(0), np.int64(1), 0).shape == (0,)


@pytest.mark.parametrize("arguments", [(5,), (2, 9), (9, 2, -3), (0, 0), (0.5, 3), (1, 2, 0.25), (2**60, 2**60 + 3)])
def test_arange_is_numpys(arguments):
    expected = np.arange(*arguments)
    expected = expected.astype(np.float32) if expected.dtype == np.float64 else expected
    assert_array_equal(foothill.arange(*arguments), expected, strict=True)


def test_arange_takes_keywords():
    assert_array_equal(foothill.arange(stop=3), [0, 1, 2])
    assert_array_equal(foothill.arange(start=1, end=4, step=2, dtype=BF16).astype(int), [1, 3])


@pytest.mark.parametrize(("ours", "theirs"), LOGS)
@pytest.mark.parametrize("dtype", [np.float32, np.float16, BF16, np.int8, np.uint8, np.int16, np.int32, np.int64])
def test_logarithms_meet_the_precision_standard(ours, theirs, dtype):
    x = (positive(1001) + 1).astype(dtype)
    result = ours(x)
    assert result.dtype == (np.float32 if np.dtype(dtype).kind in "iu" else dtype)
    assert_precision(result, theirs(x.astype(np.float64)))


@pytest.mark.parametrize("dtype", [np.float32, np.float16, BF16])
def test_sequences_meet_the_precision_standard(dtype):
    assert_precision(foothill.logspace(-4, 4, 10001, dtype=dtype), np.logspace(-4, 4, 10001))
    assert_precision(foothill.arange(1, 1000, 0.37, dtype=dtype), np.arange(1, 1000, 0.37))


@pytest.mark.parametrize("n", [4, 33, 210])
def test_slogdet_meets_the_precision_standard(n):
    matrices = (np.random.default_rng(n).normal(size=(3, n, n)) * 10).astype(np.float32)
    sign, logabsdet = np.linalg.slogdet(matrices.astype(np.float64))
    result = foothill.slogdet(matrices)
    assert_array_equal(result.sign, sign)
    assert_precision(result.logabsdet, logabsdet)


def test_python_numbers_and_lists_become_float32():
    assert foothill.log2(8192.0) == 13
    assert type(foothill.log10(1000)) is np.float32
    assert_array_equal(foothill.log2([1.0, 4.0]), [0, 2])
    sign, logabsdet = foothill.slogdet([[1, 2], [3, 4]])
    assert (type(sign), sign, logabsdet) == (np.float32, -1, pytest.approx(math.log(2)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_inputs_may_have_any_layout(layout):
    x = LAYOUTS[layout](positive(3, 5, 5))
    before = x.copy()
    assert_allclose(foothill.log(x), np.log(x), rtol=1e-6)
    assert_allclose(foothill.slogdet(x), np.linalg.slogdet(x.astype(np.float64)), rtol=1e-5)
    assert_array_equal(foothill.zeros_like(x), np.zeros(x.shape, np.float32), strict=True)
    assert_array_equal(x, before)


@pytest.mark.parametrize("layout", WRITABLE_LAYOUTS)
def test_out_may_have_any_layout(layout):
    out = WRITABLE_LAYOUTS[layout](positive(3, 5, 5))
    expected = np.log2(out)
    assert foothill.log2(out, out=out) is out
    assert_allclose(out, expected, rtol=1e-6)
    assert foothill.zeros_like(out, out=out) is out
    assert not out.any()


def test_out_leaves_its_neighbours_alone():
    whole = np.full(13, -1, np.float32)
    foothill.arange(3, out=whole[1:4])
    foothill.logspace(0, 2, 3, out=whole[10:5:-2])
    assert_array_equal(whole, [-1, 0, 1, 2, -1, -1, 100, -1, 10, -1, 1, -1, -1])


def test_operands_may_overlap():
    x = np.float32([1, 2, 4, 8, 16])
    foothill.log2(x[:4], x[1:])
    assert_array_equal(x, [1, 0, 1, 2, 3])
    both = np.zeros((2, 2), np.float32)
    foothill.slogdet(np.float32([[[1]], [[-1]]]), out=(both[:, 0], both[:, 1]))
    assert_array_equal(both, [[1, 0], [-1, 0]])


@pytest.mark.parametrize("dtype", [np.float64, np.complex128, bool, np.uint16, BF16])
def test_zeros_like_keeps_the_type(dtype):
    assert_array_equal(foothill.zeros_like(np.ones((2, 3), dtype)), np.zeros((2, 3), dtype), strict=True)
    assert_array_equal(foothill.zeros_like([1, 2], dtype, shape=5), np.zeros(5, dtype), strict=True)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: foothill.log(np.ones(3)), TypeError, r"x is float64.*\.astype\(np\.float32\)"),
        (lambda: foothill.log(np.ones(3, np.uint32)), TypeError, r"\.astype\(np\.int64\)"),
        (lambda: foothill.log("one"), TypeError, "must be one of float32"),
        (lambda: foothill.log(np.ma.masked_array(positive(3))), TypeError, "filled"),
        (lambda: foothill.log(positive(3), out=[0, 0, 0]), TypeError, "out must be a NumPy array"),
        (lambda: foothill.log(positive(3), out=positive(3), dtype=np.float16), TypeError, "but out is float32"),
        (lambda: foothill.log(positive(3), out=read_only(positive(3))), ValueError, "read-only"),
        (lambda: foothill.log(positive(3), out=read_only(positive(3))[::-1]), ValueError, "read-only"),
        (lambda: foothill.log(positive(3), out=positive(4)), foothill.OperatorError, "shape"),
        (lambda: foothill.logspace(0, 1, 3, dtype=float), TypeError, "result is float64.*ask for float32"),
        (lambda: foothill.logspace(0, 1, 3, False), TypeError, "endpoint"),
        (lambda: foothill.logspace(0, 1, 2.5), TypeError, "integer"),
        (lambda: foothill.logspace(0, 1, -1), ValueError, "num must be"),
        (lambda: foothill.logspace(0, 1, 3, end=2), TypeError, "two names"),
        (lambda: foothill.logspace(0, 1j, 3), TypeError, "stop must be a real number"),
        (lambda: foothill.logspace(0, 1, 3, base=-2), foothill.OperatorError, "base"),
        (lambda: foothill.arange(), TypeError, "stop must be"),
        (lambda: foothill.arange(0, 5, 0), foothill.OperatorError, "step"),
        (lambda: foothill.arange(0, math.inf), foothill.OperatorError, "finite"),
        (lambda: foothill.slogdet(positive(2, 3)), foothill.OperatorError, r"\[2, 3\]"),
        (lambda: foothill.slogdet(positive(2, 2), out=positive(2)), TypeError, "pair"),
        (lambda: foothill.zeros_like(positive(2), out=positive(3)), ValueError, r"shape \(2,\)"),
    ],
)
def test_a_bad_call_says_why(call, error, message):
    with pytest.raises(error, match=message):
        call()
    assert foothill.log2(2.0) == 1


def test_an_operators_error_has_its_status():
    with pytest.raises(ValueError, match="square|equal|same") as caught:
        foothill.slogdet(positive(2, 3))
    assert caught.value.status == 161002


@pytest.mark.parametrize("kind", ["numpy", "torch"])
def test_64_mb_are_not_copied(kind):
    pytest.importorskip(kind)
    script = f"""
import foothill, {kind} as kind
def peak_megabytes():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024
x, out = kind.full((16 << 20,), 8, dtype=kind.float32), kind.ones(16 << 20, dtype=kind.float32)
if kind.__name__ == "numpy":
    x.flags.writeable = False
foothill.log2(x[:100000], out=out[:100000])
before = peak_megabytes()
foothill.log2(x, out=out)
assert out[0] == out[-1] == 3
foothill.slogdet(x.reshape(-1, 16, 16))
foothill.logspace(0, 1, len(out), out=out)
foothill.arange(len(out), out=out)
foothill.zeros_like(x, out=out)
print(peak_megabytes() - before)
"""
    assert float(subprocess.check_output([sys.executable, "-c", script])) < 16


def test_torch_is_not_imported():
    script = "import foothill, sys; foothill.log([1]); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
