"""Check mode and sim mode, and the one way into the device, which honours them."""

import os
import sys
import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._errors import CheckError, CheckWarning, Finding, KernelError, OperatorError, read_finding


@dataclass(frozen=True)
class Timing:
    """One launch. Its times are modelled; those of the pipes are for the slowest core. `text` is a summary."""

    kernel: str
    chip: str
    blocks: int
    l2: str
    microseconds: float
    scalar_microseconds: float
    vector_microseconds: float
    mte2_microseconds: float
    mte3_microseconds: float
    l2_load: float
    memory_load: float
    bound: str
    advice: tuple[str, ...]
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass
class SimReport:
    """The launches of a `sim` block so far, oldest first."""

    launches: list[Timing] = field(default_factory=list)

    @property
    def microseconds(self) -> float:
        """The sum of their modelled times."""
        return sum(launch.microseconds for launch in self.launches)

    def __len__(self) -> int:
        return len(self.launches)

    def __getitem__(self, index: int) -> Timing:
        return self.launches[index]

    def __iter__(self) -> Iterator[Timing]:
        return iter(self.launches)

    def __str__(self) -> str:
        return "\n".join(launch.text for launch in self.launches)


@dataclass
class CheckReport:
    """The errors and warnings of a `check` block so far."""

    findings: list[Finding] = field(default_factory=list)


@dataclass(eq=False)
class _Block:
    settings: _native.Settings
    report: CheckReport | SimReport
    thread: int = field(default_factory=threading.get_ident)


# The open blocks of all threads, oldest first.
_blocks: list[_Block] = []


@contextmanager
def _opened(block: _Block) -> Iterator[None]:
    block.settings.validate()
    _blocks.append(block)
    try:
        yield
    finally:
        _blocks.remove(block)


def _current_block() -> _Block | None:
    """A thread that has none of its own, such as a worker that a block has started, is in the newest."""
    blocks = _blocks[::-1]
    thread = threading.get_ident()
    return next((block for block in blocks if block.thread == thread), blocks[0] if blocks else None)


@contextmanager
def check(*, disable: str | Iterable[str] = ()) -> Iterator[CheckReport]:
    """Checks the calls in the block. One with an error raises CheckError, and a warning becomes a CheckWarning.

    `disable` names rules to switch off, beside those in FOOTHILL_DISABLE.
    """
    rules = set((disable if isinstance(disable, str) else " ".join(disable)).replace(",", " ").split())
    rules -= set(os.environ.get("FOOTHILL_DISABLE", "").replace(",", " ").split())
    report = CheckReport()
    with _opened(_Block(_native.Settings(True, sorted(rules), "", ""), report)):
        yield report


@contextmanager
def sim(
    *, l2: Literal["cold", "warm"] | None = None, parameters: Mapping[str, float] | None = None
) -> Iterator[SimReport]:
    """Models the time that each launch in the block would take on the chip.

    The arguments stand in for FOOTHILL_SIM_L2 and FOOTHILL_SIM_PARAMETERS.
    """
    overrides = ",".join(f"{name}={value}" for name, value in (parameters or {}).items())
    report = SimReport()
    with _opened(_Block(_native.Settings(False, [], l2 or "", overrides), report)):
        yield report


def call(function: _native.Function, values: tuple[object, ...], blocks: int = 0) -> _native.Outcome | None:
    """Raises what went wrong, apart from a write to a read-only array, which only the caller can name."""
    block = _current_block() if _blocks else None
    outcome = _native.call(function, values, blocks, block.settings if block else None)
    if outcome is not None:
        _conclude(outcome, block.report if block else None)
    return outcome


def call_on_arrays(function: _native.Function, values: tuple[object, ...], outputs: int) -> bool:
    """For a built-in operator. False, with no call, unless the device can use each array where it is."""
    block = _current_block() if _blocks else None
    outcome = _native.call_on_arrays(function, values, outputs, block.settings if block else None)
    if outcome is None or outcome is False:
        return outcome is None
    _conclude(outcome, block.report if block else None)
    return True


def _conclude(outcome: _native.Outcome, report: CheckReport | SimReport | None) -> None:
    findings = tuple(read_finding(*finding) for finding in outcome.findings)
    if isinstance(report, SimReport):
        report.launches += (Timing(**fields) for fields in outcome.timings)
    elif report is not None:
        report.findings += findings
    if any(finding.is_error for finding in findings):
        raise CheckError("\n".join(finding.text for finding in findings), outcome.status, findings)
    if outcome.status != 0:
        raise (KernelError if outcome.is_fault else OperatorError)(outcome.message, outcome.status)
    for finding in findings:
        warnings.warn(finding.text, CheckWarning, stacklevel=_depth_of_caller())


def _depth_of_caller() -> int:
    depth = 1
    while sys._getframe(depth).f_globals.get("__package__") == __package__:
        depth += 1
    return depth
