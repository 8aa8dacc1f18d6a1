"""A software Ascend device: run, check and time Ascend C kernels on NumPy arrays and torch tensors."""

from . import testing
from ._device import get_chip, get_threads, home, set_chip, set_threads
from ._errors import CheckError, CheckWarning, CompileError, Error, Finding, KernelError, OperatorError, Party
from ._kernels import NULL, Kernel, KernelFile, KernelTemplate, compile
from ._math import SlogdetResult, arange, log, log2, log10, logspace, slogdet, zeros_like
from ._modes import CheckReport, SimReport, Timing, check, sim
from ._native import VERSION as __version__
from ._operators import Operator, OperatorLibrary, load_op
from ._structs import Struct

__all__ = [
    "NULL",
    "CheckError",
    "CheckReport",
    "CheckWarning",
    "CompileError",
    "Error",
    "Finding",
    "Kernel",
    "KernelError",
    "KernelFile",
    "KernelTemplate",
    "Operator",
    "OperatorError",
    "OperatorLibrary",
    "Party",
    "SimReport",
    "SlogdetResult",
    "Struct",
    "Timing",
    "__version__",
    "arange",
    "check",
    "compile",
    "get_chip",
    "get_threads",
    "home",
    "load_op",
    "log",
    "log2",
    "log10",
    "logspace",
    "set_chip",
    "set_threads",
    "sim",
    "slogdet",
    "testing",
    "zeros_like",
]
