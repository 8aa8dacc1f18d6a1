#!/usr/bin/env python3
"""Measures each operator by the upstream precision standard, against NumPy in double. Needs the package and SciPy."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.linalg.lapack import sgetrf

import foothill
from foothill.testing import precision

COUNT = 1_000_000
TYPES = ("float32", "float16", "bfloat16")


def cases() -> Iterator[tuple[str, Any, Any]]:
    random = np.random.default_rng(1)
    for dtype in TYPES:
        yield f"LogSpace, {dtype}", foothill.logspace(-4, 4, COUNT, dtype=dtype), np.logspace(-4, 4, COUNT)
    for name in ("log", "log2", "log10"):
        for dtype in TYPES:
            x = (10 ** random.uniform(-4, 4, COUNT)).astype(dtype)
            yield f"{name.capitalize()}, {dtype}", getattr(foothill, name)(x), getattr(np, name)(x.astype(np.float64))
    for start in (1, -500):
        for dtype in TYPES:
            golden = start + 0.001 * np.arange(COUNT)
            yield f"Arange from {start}, {dtype}", foothill.arange(start, start + 999.9995, 0.001, dtype), golden
    for batch, n in ((10_000, 4), (1000, 32), (10, 512)):
        matrices = random.normal(size=(batch, n, n)).astype(np.float32)
        golden = np.linalg.slogdet(matrices.astype(np.float64))[1]
        yield f"Slogdet, {batch:,} of {n} x {n}", foothill.slogdet(matrices).logabsdet, golden
        yield "The same by LAPACK in float32", lapack_in_float32(matrices), golden


def lapack_in_float32(matrices: Any) -> Any:
    """NumPy's own slogdet works in double whatever it is given."""
    return np.array([np.log(np.abs(np.diag(sgetrf(matrix)[0]))).sum() for matrix in matrices], np.float32)


def main() -> None:
    print("| Case | MERE | MARE | Threshold | Passes |\n|---|--:|--:|--:|---|")
    for name, actual, golden in cases():
        result = precision(actual, golden)
        verdict = "Yes" if result.passes else "No"
        print(f"| {name} | {result.mere:.1e} | {result.mare:.1e} | {result.threshold:.1e} | {verdict} |")


if __name__ == "__main__":
    main()
