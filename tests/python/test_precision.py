import ml_dtypes
import numpy as np
import pytest

from foothill.testing import assert_precision, precision


def test_the_errors_are_those_of_the_standard():
    result = precision(np.float32([1.5, 2, 1e-7]), [1, 2, 0])
    assert (result.mere, result.mare, result.worst) == (pytest.approx(0.5), pytest.approx(1), (2,))


@pytest.mark.parametrize(("dtype", "bits"), [(np.float32, 13), (np.float16, 10), (ml_dtypes.bfloat16, 7)])
def test_the_mean_and_the_largest_error_have_their_own_limits(dtype, bits):
    ones = np.ones(100, dtype)

    def passes(error, count):
        return precision(ones, 1 / (1 + error * 2.0**-bits * (np.arange(100) < count))).passes

    assert [passes(0.99, 100), passes(1.01, 100), passes(9.9, 1), passes(10.1, 1)] == [True, False, True, False]


@pytest.mark.parametrize(
    ("actual", "golden", "passes"),
    [
        (np.float32([np.nan, np.inf]), [np.nan, np.inf], True),
        (np.float16([np.inf]), [1e9], True),
        (np.float32([np.nan]), [1.0], False),
        (np.float32([1]), [np.nan], False),
        (np.float32([1]), [np.inf], False),
        (np.float32([-np.inf]), [np.inf], False),
        (np.int64([2**62]), [2**62], True),
        (np.int64([2**62]), [2**62 + 1], False),
        (np.float32([]), [], True),
    ],
)
def test_what_the_standard_leaves_open_is_strict(actual, golden, passes):
    assert precision(actual, golden).passes == passes


def test_a_failure_names_the_worst_element():
    with pytest.raises(AssertionError, match=r"at \(1, 0\), is 3.0 for 4"):
        assert_precision(np.float32([[1], [3]]), [[1], [4]])
    with pytest.raises(AssertionError, match="shape"):
        assert_precision(np.float32([1, 1]), [1])
    with pytest.raises(TypeError, match="no threshold for float64"):
        assert_precision(np.ones(2), np.ones(2))
    assert assert_precision(np.ones(2), np.ones(2) + 1e-4, threshold="hifloat32").threshold == 2**-11
