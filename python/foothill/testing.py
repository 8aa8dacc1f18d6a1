"""The precision standard that CANN sets for contributed operators."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ._arrays import to_numpy

__all__ = ["THRESHOLDS", "Precision", "assert_precision", "precision"]

THRESHOLDS = {
    "float32": 2.0**-13,
    "hifloat32": 2.0**-11,
    "float16": 2.0**-10,
    "bfloat16": 2.0**-7,
    "float8_e4m3fn": 2.0**-3,
    "float8_e5m2": 2.0**-2,
}


@dataclass(frozen=True)
class Precision:
    """The mean (MERE) and the largest (MARE) of |actual - golden| / (|golden| + 1e-7), and where the largest is."""

    mere: float
    mare: float
    threshold: float
    worst: tuple[int, ...]

    @property
    def passes(self) -> bool:
        """MERE is under the threshold and MARE under ten times it, or nothing differs."""
        return self.mare == 0 or (self.mere < self.threshold and self.mare < 10 * self.threshold)


def precision(actual: Any, golden: Any, *, threshold: float | str | None = None) -> Precision:
    """Measures a result against a more precise one of the same shape.

    The threshold is by default that of the result's type, and may be a number or a key of THRESHOLDS. Where the
    standard is silent, this is strict: integers must be equal, and NaN and infinity must be where the golden values,
    rounded to the result's type, have them.
    """
    actual, golden = to_numpy(actual), to_numpy(golden)
    if actual.shape != golden.shape:
        raise AssertionError(f"the result has the shape {actual.shape}, but the golden values have {golden.shape}")
    is_exact = actual.dtype.kind in "biu"
    if threshold is None:
        threshold = 0.0 if is_exact else actual.dtype.name
    if isinstance(threshold, str):
        if threshold not in THRESHOLDS:
            raise TypeError(
                f"the standard has no threshold for {threshold}, only for {', '.join(THRESHOLDS)}; pass one"
            )
        threshold = THRESHOLDS[threshold]
    if actual.size == 0:
        return Precision(0.0, 0.0, threshold, ())

    wide = np.complex128 if "c" in (actual.dtype.kind, golden.dtype.kind) else np.float64
    with np.errstate(all="ignore"):
        got, wanted = actual.astype(wide), golden.astype(wide)
        errors = np.abs(got - wanted) / (np.abs(wanted) + 1e-7)
        if is_exact:
            # A double cannot tell all 64-bit integers apart.
            errors = np.where(actual == golden, 0.0, np.maximum(errors, np.finfo(np.float64).eps))
        else:
            rounded = golden.astype(actual.dtype).astype(wide)
            agree = ~np.isfinite(got) & ((got == rounded) | (np.isnan(got) & np.isnan(rounded)))
            errors = np.where(agree, 0.0, errors)
        errors = np.where(np.isnan(errors), np.inf, errors)
    worst = tuple(int(index) for index in np.unravel_index(np.argmax(errors), errors.shape))
    return Precision(float(errors.mean()), float(errors.max()), threshold, worst)


def assert_precision(actual: Any, golden: Any, *, threshold: float | str | None = None) -> Precision:
    """Raises AssertionError unless `precision` passes."""
    __tracebackhide__ = True
    result = precision(actual, golden, threshold=threshold)
    if not result.passes:
        raise AssertionError(
            f"MERE is {result.mere:.3g} and MARE {result.mare:.3g}, but they must be under {result.threshold:.3g} and "
            f"{10 * result.threshold:.3g}; the worst element, at {result.worst}, is {to_numpy(actual)[result.worst]} "
            f"for {to_numpy(golden)[result.worst]}"
        )
    return result
