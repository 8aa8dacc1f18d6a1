"""The process's settings."""

import operator
from pathlib import Path

from . import _native

_HOME = Path(_native.LIBRARY).resolve().parent.parent


def home() -> Path:
    """The toolkit's folder, with bin, include, lib and set_env.sh."""
    return _HOME


def get_chip() -> str:
    """The chip that the device stands in for, such as "Ascend910B3"."""
    return _native.get_chip()


def set_chip(name: str) -> None:
    """Overrides FOOTHILL_SOC for later calls."""
    _native.set_chip(name)


def get_threads() -> int:
    """How many host threads a launch may use."""
    return _native.get_threads()


def set_threads(threads: int) -> None:
    """Overrides FOOTHILL_THREADS for later calls."""
    if not 0 <= operator.index(threads) < 2**32:
        raise ValueError(f"threads must be a small positive number, but is {threads}")
    _native.set_threads(threads)
