import shutil

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import foothill

X = np.arange(1000, dtype=np.float32).reshape(10, 100)


@pytest.fixture(scope="module")
def starter(examples):
    return foothill.load_op(examples / "my_operator")


def copy_older_style(examples, folder):
    def copy(source, destination):
        shutil.copy(source, destination.removesuffix(".in"))

    return shutil.copytree(examples.parent / "tests/projects/older_style", folder, copy_function=copy)


def test_outputs_are_inferred_and_attributes_have_defaults(starter):
    assert_array_equal(starter(X, X), 2 * X, strict=True)
    assert_array_equal(starter.my_operator(X.T, X.T, scale=0.5), 1.5 * X.T)
    assert starter.aclnnMyOperator is starter.MyOperator is starter["my_operator"]


def test_outputs_may_be_given(starter):
    out = np.zeros((10, 200), np.float32)
    assert starter(X, X, 2, out[:, ::2]).base is out
    starter(X, X, out=out[:, 1::2])
    assert_array_equal(out, np.stack([3 * X, 2 * X], axis=-1).reshape(10, 200))


def test_an_operator_is_checked_and_timed(starter):
    with foothill.check() as found:
        starter(X, X)
    with foothill.sim() as report:
        starter(X, X)
    assert (found.findings, [launch.kernel for launch in report]) == ([], ["my_operator"])


@pytest.mark.parametrize(
    ("arguments", "keywords", "error", "message"),
    [
        ((X,), {}, TypeError, "lacks a value for y"),
        ((X, 1), {}, TypeError, "y must be an array"),
        ((X, X, "big"), {}, TypeError, "scale must be a number"),
        ((X, X), {"size": 1}, TypeError, "has no parameter size"),
        ((X, X.astype(str)), {}, TypeError, "which the device lacks"),
        ((X, X.astype(np.int8)), {}, foothill.OperatorError, "INT8"),
        ((X, None), {}, foothill.OperatorError, r"\by\b"),
    ],
)
def test_a_bad_call_is_an_exception(starter, arguments, keywords, error, message):
    with pytest.raises(error, match=message):
        starter(*arguments, **keywords)


def test_the_older_style_loads_and_loads_again(examples, tmp_path):
    project = copy_older_style(examples, tmp_path / "project")
    first = foothill.load_op(project)
    assert list(first) == ["aclnnCount", "aclnnWeigh2DCustom"]
    assert first.weigh2_d_custom(np.float32([1, 2, 3]), key=1).tolist() == [101.5, 120.5, 97.5]
    with pytest.raises(foothill.OperatorError, match="pass the outputs"):
        first.count(1.0)
    with pytest.raises(TypeError, match="several functions"):
        first(1.0)

    out = np.zeros(3, np.float32)
    before = first.count(first_value=1, out=out).copy()
    kernel = project / "op_kernel/counter.cpp"
    kernel.write_text(kernel.read_text().replace("data->first", "data->first + 10"))
    assert_array_equal(foothill.load_op(project).count(1, out), before + 10)
    assert_array_equal(first.count(1, out), before)


def test_hand_written_functions_take_their_outputs(examples):
    library = foothill.load_op(examples.parent / "ops/arange")
    out = np.zeros(4, np.int32)
    assert library.arange(1, 9, np.int8(2), out) is out
    assert out.tolist() == [1, 3, 5, 7]
    with pytest.raises(TypeError, match="lacks a value for out"):
        library.arange(1, 9, 2)


def test_a_folder_with_no_operator_says_so(tmp_path):
    with pytest.raises(foothill.CompileError, match="OP_ADD|op_host"):
        foothill.load_op(tmp_path)
