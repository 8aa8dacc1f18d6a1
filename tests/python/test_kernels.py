import ctypes

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import foothill

X = np.arange(64, dtype=np.float32)
X.flags.writeable = False


class CRamp(ctypes.Structure):
    _fields_ = [("first", ctypes.c_int32), ("step", ctypes.c_float)]


def test_a_file_lists_its_kernels_and_structs(kernels):
    assert {"add", "scaled_add", "weigh", "Tiling", "Ramp"} <= set(kernels)
    assert repr(kernels.add) == "<kernel add(uint8* x, uint8* y, uint8* z, uint32 perCore)>"
    with pytest.raises(AttributeError, match="has no ad; it has .*add"):
        _ = kernels.ad


def test_arrays_change_in_place(kernels):
    z = np.zeros(64, np.float32)
    kernels.add(4, X, X[::-1], z, 16)
    assert_array_equal(z, 63)
    kernels.add(np.int64(2), z, per_core=32, y=X, z=z)
    assert_array_equal(z, X + 63)


def test_a_kernel_may_use_the_padding_that_it_has_on_a_chip(kernels):
    z = np.zeros(12, np.float32)
    kernels.add(1, X[:3], X[:3], z[1:4], 3)
    kernels.add(1, X[:3], X[:3], z[-1:5:-2], 3)
    assert_array_equal(z, [0, 0, 2, 4, 0, 0, 0, 4, 0, 2, 0, 0])


def test_scalars_get_their_cpp_types(kernels):
    out = np.zeros(7)
    kernels.scalars(1, out, True, np.int64(-128), 2**63, 1, 0.1, np.float32(0.1), -1)
    assert out.tolist() == [1, -128, 2**63, 1, 1638 / 2**14, 205 / 2**11, -1]


def test_a_struct_has_the_compilers_layout_and_defaults(kernels):
    fields = {"length": 4, "sign": -1, "bias": {"small": 100, "amount": 0.5}, "weights": [1, 2], "last": 1000}
    for tiling in (fields, kernels.Tiling(**fields), kernels.Tiling(**fields).tobytes()):
        out = np.zeros(5, np.float32)
        kernels.weigh(1, out, tiling)
        assert out.tolist() == [1099.5, 1098.5, 1100.5, 1099.5, 0]
    assert kernels.Tiling()["length"] == 8
    assert kernels.Tiling.dtype.names == ("length", "sign", "bias", "weights", "last", "scales")
    assert kernels.Packed.dtype.itemsize == 5


def test_a_pointer_takes_a_struct(kernels):
    for ramp in ({"first": 2, "step": 0.5}, kernels.Ramp(2, 0.5), CRamp(2, 0.5)):
        out = np.zeros(1, np.float32)
        kernels.ramp(1, out, ramp)
        assert out[0] == 2.5
    words = np.zeros(1, np.uint32)
    kernels.unpack(1, words, kernels.Packed(value=123456))
    assert words[0] == 123456
    kernels.unpack(1, words, foothill.NULL)
    assert words[0] == 7


def test_overloads_go_by_type(kernels):
    for dtype in (np.int32, np.int16):
        out = np.zeros(1, dtype)
        kernels.width(1, out)
        assert out[0] == out.itemsize


def test_a_template_is_compiled_for_its_arguments(kernels):
    z = np.zeros(64, np.float16)
    kernels.scaled_add[np.float16, 3](2, X.astype(np.float16), z, z, 32)
    assert_array_equal(z, 3 * X)
    with pytest.raises(TypeError, match="is a template"):
        kernels.scaled_add(2, X, X, z, 32)


def test_what_a_kernel_prints_is_flushed(kernels, capfd):
    kernels.speak(2)
    assert sorted(capfd.readouterr().out.splitlines()) == ["core 0", "core 1"]


@pytest.mark.parametrize(
    ("name", "arguments", "error", "message"),
    [
        ("add", (1, X, X), TypeError, "lacks a value for z, perCore"),
        ("add", (1, X, X, X, 8, 8), TypeError, "takes 4 arguments, but got 5"),
        ("add", (X, X, X, 8), TypeError, "number of blocks"),
        ("add", (0, X, X, X, 8), ValueError, "from 1 to 65535"),
        ("add", (1, X, 4096, X, 8), TypeError, "y must be an array or a struct, but is 4096"),
        ("add", (1, X, None, X, 8), TypeError, "foothill.NULL"),
        ("add", (1, X, [1.0], X, 8), TypeError, "but is a list"),
        ("add", (1, X, np.array([None]), X, 8), TypeError, "numbers or structs"),
        ("add", (1, X, X, X, 8.0), TypeError, "perCore must be an integer"),
        ("add", (1, X, X, X, np.int32([8])), TypeError, "perCore must be an integer"),
        ("add", (1, X, X, X, -1), OverflowError, "perCore must be from 0 to 4294967295"),
        ("add", (1, X, X, X, 8), ValueError, "wrote to [xyz], which is read-only"),
        ("add", (1, X, foothill.NULL, X, 8), foothill.KernelError, r"kernels\.asc:\d+.*DataCopy"),
        ("weigh", (1, np.zeros(8), {}), TypeError, "array of float32, but is one of float64"),
        ("weigh", (1, X, 3), TypeError, "must be a Tiling"),
        ("weigh", (1, X, b"short"), TypeError, "bytes of a Tiling, but has 5"),
        ("weigh", (1, X, {"lenght": 1}), TypeError, "no field lenght"),
        ("weigh", (1, X, {"bias": {"small": 256}}), OverflowError, "field small, which must be from 0 to 255"),
        ("weigh", (1, X, {"weights": [1, 2, 3, 4]}), TypeError, "at most 3"),
        ("ramp", (1, X, b"four"), TypeError, "8 bytes of a Ramp"),
    ],
)
def test_a_bad_call_is_an_exception(kernels, name, arguments, error, message):
    with pytest.raises(error, match=message):
        kernels[name](*arguments)
    assert_array_equal(X, np.arange(64))


def test_a_fault_changes_nothing_and_the_next_call_works(kernels):
    z = np.zeros(64, np.float32)
    with pytest.raises(foothill.KernelError, match="core"):
        kernels.add(8, X, X, z, 16)
    assert not z.any()
    kernels.add(4, X, X, z, 16)
    assert_array_equal(z, 2 * X)


def test_an_edited_file_is_built_again(tmp_path):
    source = tmp_path / "常数 one.asc"
    results = []
    for value in ("1", "VALUE + __NPU_ARCH__"):
        source.write_text(f"__global__ __vector__ void put(__gm__ int32_t* out) {{ *out = {value}; }}")
        results.append(foothill.compile(source, defines={"VALUE": 2}, arch="dav-3510").put)
    for put, expected in zip(results, (1, 3512), strict=True):
        out = np.zeros(1, np.int32)
        put(1, out)
        assert out[0] == expected
    assert foothill.get_chip() == "Ascend910B3"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n__global__ void k() { missing(); }", r"broken\.asc:2.*missing"),
        ("void f();\n__global__ void k() { f(); }", "undefined"),
        ("int main() {}", "defines no kernel"),
    ],
)
def test_a_file_that_does_not_build_says_why(tmp_path, text, message):
    with pytest.raises(FileNotFoundError):
        foothill.compile(tmp_path / "broken.asc")
    (tmp_path / "broken.asc").write_text(text)
    with pytest.raises(foothill.CompileError, match=message):
        foothill.compile(tmp_path / "broken.asc")
