from pathlib import Path

import pytest

import foothill

HERE = Path(__file__).parent
EXAMPLES = HERE.parent.parent / "examples"


@pytest.fixture(scope="session")
def examples():
    return EXAMPLES


@pytest.fixture(scope="session")
def kernels():
    return foothill.compile(HERE / "kernels.asc")


@pytest.fixture(scope="session")
def racy():
    return foothill.compile(EXAMPLES / "missing_wait.asc").Square


@pytest.fixture(scope="session")
def torch():
    return pytest.importorskip("torch")
