#!/usr/bin/env python3
"""Times each operator beside its peers, and prints a Markdown table. Needs PyTorch, NumPy and SciPy."""

import argparse
import statistics
import time
import timeit
from collections.abc import Callable, Iterator
from ctypes import c_double, c_int64
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from scipy.linalg.lapack import sgetrf

from device import Device

Work = Callable[[], object]


@dataclass
class Case:
    label: str
    ours: Work
    peers: dict[str, Work]


def torch_logspace(floats: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    return torch.logspace(-3, 4, floats.numel(), out=floats).to(dtype)


def logspace(device: Device) -> Iterator[Case]:
    lengths = [(torch.float32, steps) for steps in (100, 10_000, 2**20, 2**24)]
    for dtype, steps in [*lengths, (torch.float16, 2**20), (torch.int8, 2**20)]:
        result = device.tensor(torch.empty(steps, dtype=dtype))
        ours = device.operator("LogSpace", device.scalar(-3), device.scalar(4), c_int64(steps), c_double(10), result)
        peer = partial(torch_logspace, torch.empty(steps), dtype)
        yield Case(f"LogSpace, {steps:,} {str(dtype).removeprefix('torch.')}", ours, {"PyTorch": peer})


def zeros_like(device: Device) -> Iterator[Case]:
    for length in (2**20, 2**24):
        tensor = torch.ones(length)
        peers: dict[str, Work] = {"PyTorch": tensor.zero_, "NumPy": partial(tensor.numpy().fill, 0)}
        yield Case(f"ZerosLike, {length:,} float32", device.operator("InplaceZero", device.tensor(tensor)), peers)


def slogdet(device: Device) -> Iterator[Case]:
    for batch, n in [(65536, 4), (16384, 8), (4096, 16), (1024, 32), (256, 64), (1, 512), (1, 2048)]:
        matrices = torch.randn(batch, n, n)
        results = [device.tensor(torch.empty(batch)) for _ in range(2)]
        peers: dict[str, Work] = {"PyTorch": partial(torch.linalg.slogdet, matrices)}
        if batch == 1:
            peers["SciPy's LU alone"] = partial(sgetrf, matrices[0].numpy().T)
        ours = device.operator("Slogdet", device.tensor(matrices), *results)
        yield Case(f"Slogdet, {batch:,} of {n} x {n}", ours, peers)


def log(device: Device) -> Iterator[Case]:
    for name, length in [("Log", 2**20), ("Log", 2**24), ("Log2", 2**20), ("Log10", 2**20)]:
        values, out = torch.rand(length) + 0.1, torch.empty(length)
        peers: dict[str, Work] = {
            "PyTorch": partial(getattr(torch, name.lower()), values, out=out),
            "NumPy": partial(getattr(np, name.lower()), values.numpy(), out=out.numpy()),
        }
        ours = device.operator(name, device.tensor(values), device.tensor(out))
        yield Case(f"{name}, {length:,} float32", ours, peers)


def arange(device: Device) -> Iterator[Case]:
    length = 2**20
    for dtype in (torch.float32, torch.int32, torch.int64):
        out = torch.empty(length, dtype=dtype)
        ours = device.operator("Arange", *map(device.scalar, (0, length, 1)), device.tensor(out))
        peer = partial(torch.arange, length, out=out)
        yield Case(f"Arange, {length:,} {str(dtype).removeprefix('torch.')}", ours, {"PyTorch": peer})


SUITES = {"logspace": logspace, "zeros-like": zeros_like, "slogdet": slogdet, "log": log, "arange": arange}


def median_time(work: Work) -> float:
    time.sleep(0.25)  # The last contender's threads stop spinning.
    once = timeit.timeit(work, number=2) / 2
    return statistics.median(timeit.repeat(work, number=1, repeat=max(5, int(0.15 / once))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"of {', '.join(SUITES)}; by default all")
    parser.add_argument("--library", type=Path, default=Path(__file__).parent.parent / "build/lib/libopapi.so")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"there is no suite {unknown.pop()}")
    device = Device(arguments.library.resolve())
    torch.manual_seed(0)
    print("| Case | Foothill, µs | Fastest peer | Peer, µs | Peer / Foothill |\n|---|--:|---|--:|--:|")
    for suite in arguments.suites or SUITES:
        for case in SUITES[suite](device):
            contenders = {"Foothill": case.ours, **case.peers}
            rounds = [{name: median_time(work) for name, work in contenders.items()} for _ in range(3)]
            micros = {name: 1e6 * min(times[name] for times in rounds) for name in contenders}
            ours = micros.pop("Foothill")
            peer = min(micros, key=micros.__getitem__)
            print(
                f"| {case.label} | {ours:,.1f} | {peer} | {micros[peer]:,.1f} | {micros[peer] / ours:.1f} |", flush=True
            )
            device.take_back()


if __name__ == "__main__":
    main()
