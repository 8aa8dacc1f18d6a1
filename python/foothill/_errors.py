"""What can go wrong, and what the checker finds."""

import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Party:
    """A line of the program that has a part in a finding. What is unknown is None."""

    file: str | None
    line: int | None
    core: int | None
    pipe: str | None
    text: str


@dataclass(frozen=True)
class Finding:
    """One report of the checker. `text` is all of it, as it is printed."""

    rule: str
    is_error: bool
    message: str
    kernel: str | None
    count: int
    fix: str | None
    parties: tuple[Party, ...]
    text: str

    def __str__(self) -> str:
        return self.text


def read_finding(record: str, text: str) -> Finding:
    fields = json.loads(record)
    parties = (Party(*(party[key] for key in ("file", "line", "core", "pipe", "text"))) for party in fields["parties"])
    return Finding(
        rule=fields["rule"],
        is_error=fields["severity"] == "error",
        message=fields["message"],
        kernel=fields["kernel"],
        count=fields["count"],
        fix=fields["fix"],
        parties=tuple(parties),
        text=text.rstrip("\n"),
    )


class Error(RuntimeError):
    """The base of Foothill's exceptions. `status` is the aclError or aclnnStatus, or 0 if there is none."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class CompileError(Error):
    """A file or a project did not build. The message has the compiler's."""


class OperatorError(Error, ValueError):
    """An operator refused a call."""


class KernelError(Error):
    """A kernel did something that would trap or hang on a chip, or that Foothill lacks."""


class CheckError(KernelError):
    """The checker found an error. `findings` has all that it found in the call, warnings too."""

    def __init__(self, message: str, status: int = 0, findings: tuple[Finding, ...] = ()) -> None:
        super().__init__(message, status)
        self.findings = findings


class CheckWarning(UserWarning):
    """The checker found something that is likely, but not certain, to be a fault."""
