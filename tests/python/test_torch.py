import re
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest

import foothill
from foothill.testing import assert_precision


@pytest.mark.parametrize("name", ["float32", "float16", "bfloat16", "int32", "bool"])
def test_tensors_give_tensors(torch, name):
    dtype = getattr(torch, name)
    x = torch.linspace(1, 90, 24).reshape(2, 3, 4).to(dtype).permute(2, 0, 1)
    result = foothill.log10(x)
    assert result.dtype == (dtype if dtype.is_floating_point else torch.float32)
    assert_precision(result, torch.log10(x.double()))
    zeros = foothill.zeros_like(x)
    assert (zeros.dtype, zeros.stride(), zeros.double().abs().sum()) == (dtype, x.stride(), 0)


def test_a_torch_dtype_or_bound_gives_a_tensor(torch):
    torch.testing.assert_close(foothill.logspace(-2, 2, 9, dtype=torch.float32), torch.logspace(-2, 2, 9))
    assert foothill.logspace(0, 2, 2, 2, torch.bfloat16, endpoint=False).tolist() == [1, 2]
    assert torch.equal(foothill.arange(torch.tensor(4)), torch.arange(4))
    assert foothill.zeros_like(torch.ones(2), np.int8).dtype == torch.int8


def test_slogdet_is_torchs(torch):
    matrices = torch.randn(5, 6, 6, generator=torch.Generator().manual_seed(1), requires_grad=True)
    for a in (matrices, matrices[0], matrices.mT):
        torch.testing.assert_close(tuple(foothill.slogdet(a)), tuple(torch.linalg.slogdet(a.detach())))


def test_an_empty_out_is_resized(torch):
    assert foothill.arange(3, out=torch.empty(0)).tolist() == [0, 1, 2]
    assert foothill.log2(np.float32([[2, 4]]), out=torch.empty(0)).tolist() == [[1, 2]]


def test_odd_tensors_work(torch):
    unaligned = torch.frombuffer(bytearray(9), dtype=torch.float32, offset=1)
    assert foothill.logspace(0, 1, 2, out=unaligned).tolist() == [1, 10]
    negated = torch.tensor([-4j, -8j]).conj().imag
    assert foothill.log2(negated).tolist() == [2, 3]
    assert foothill.log2(torch.tensor(4.0).expand(3)).tolist() == [2, 2, 2]


def test_a_bad_tensor_says_what_to_do(torch):
    with pytest.raises(TypeError, match=r"\.to\(torch\.float32\)"):
        foothill.log(torch.ones(2, dtype=torch.float64))
    with pytest.raises(TypeError, match=r"\.cpu\(\)"):
        foothill.log(torch.ones(2, device="meta"))
    with pytest.raises(TypeError, match="to_dense"):
        foothill.log(torch.eye(2).to_sparse())
    with pytest.raises(ValueError, match="detach"):
        foothill.log(torch.ones(2), out=torch.ones(2, requires_grad=True))


def test_kernels_and_operators_take_tensors(torch, kernels, examples):
    x, z = torch.arange(16.0), torch.zeros(16, 2)
    kernels.add(2, x, torch.ones(1).expand(16), z[:, 1], 8)
    assert z.tolist() == [[0, i + 1] for i in range(16)]
    result = foothill.load_op(examples / "my_operator")(x.half(), x.half())
    assert torch.equal(result, 2 * x.half())


def test_bfloat16_has_the_same_bits_in_both(torch):
    array = foothill.logspace(-3, 3, 99, dtype=ml_dtypes.bfloat16)
    tensor = foothill.logspace(-3, 3, 99, dtype=torch.bfloat16)
    assert tensor.view(torch.int16).tolist() == array.view(np.int16).tolist()


def test_the_manuals_stand_in_for_torch_npu_works(torch, examples, tmp_path):
    page = (examples.parent / "docs/python.md").read_text()
    usage, *conftest = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    conftest = "\n".join(conftest).replace("path/to/AddCustom", str(examples / "my_operator"))
    script = [
        conftest.replace("library.add_custom", "library.my_operator"),
        "x, y = torch.arange(3.0), torch.ones(3)",
        usage,
        "print(z.tolist(), torch.ops.myops.add_custom(x, x).tolist())",
    ]
    output = subprocess.check_output([sys.executable, "-c", "\n".join(script)], cwd=tmp_path, text=True)
    assert output == "[1.0, 2.0, 3.0] [0.0, 2.0, 4.0]\n"
