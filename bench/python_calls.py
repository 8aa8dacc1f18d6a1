#!/usr/bin/env python3
"""Times small calls from Python beside the same calls from C++, and prints a Markdown table. Needs the package."""

import statistics
import subprocess
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import foothill

HERE = Path(__file__).resolve().parent
PEER = HERE / "c_calls.asc"
ROUNDS = 9
CALLS = 2000


def cases(kind: Any) -> dict[str, Callable[[], object]]:
    """The names and sizes are those in c_calls.asc."""
    x, out, matrices = (
        kind.ones(64, dtype=kind.float32),
        kind.ones(64, dtype=kind.float32),
        kind.eye(4, dtype=kind.float32)[None],
    )
    pair = out[:1], out[16:17]
    scale = foothill.compile(PEER).Scale
    return {
        "log": lambda: foothill.log(x),
        "logspace": lambda: foothill.logspace(0, 3, 64, dtype=kind.float32),
        "arange": lambda: foothill.arange(0, 64, 1, dtype=kind.float32),
        "zeros_like": lambda: foothill.zeros_like(x),
        "slogdet": lambda: foothill.slogdet(matrices),
        "log, out=": lambda: foothill.log(x, out=out),
        "logspace, out=": lambda: foothill.logspace(0, 3, 64, out=out),
        "arange, out=": lambda: foothill.arange(0, 64, 1, out=out),
        "zeros_like, out=": lambda: foothill.zeros_like(x, out=out),
        "slogdet, out=": lambda: foothill.slogdet(matrices, out=pair),
        "kernel": lambda: scale(1, x, out, 2.0),
    }


def from_c() -> dict[str, float]:
    command = [str(foothill.home() / "bin/foothill"), "run", str(PEER), "--cflags=-lopapi", "--", str(CALLS)]
    return {
        name: float(time) for name, time in map(str.split, subprocess.check_output(command, text=True).splitlines())
    }


def main() -> None:
    kinds = {"NumPy": cases(np)}
    try:
        import torch

        kinds["torch"] = cases(torch)
    except ImportError:
        pass
    times: dict[tuple[str, str], list[float]] = {}
    for _ in range(ROUNDS):
        for name, time in from_c().items():
            times.setdefault(("C", name), []).append(time)
        for kind, calls in kinds.items():
            for name, call in calls.items():
                times.setdefault((kind, name), []).append(timeit.timeit(call, number=CALLS) / CALLS * 1e6)

    print("| Call | C, us | " + " | ".join(f"{kind}, us more" for kind in kinds) + " |")
    print("|---|--:|" + "--:|" * len(kinds))
    for name in kinds["NumPy"]:
        base = statistics.median(times["C", name.split(",")[0]])
        extra = (f"{statistics.median(times[kind, name]) - base:.1f}" for kind in kinds)
        print(f"| `{name}` | {base:.1f} | {' | '.join(extra)} |")


if __name__ == "__main__":
    main()
