"""Writes the .npy files in this folder, so that the tests' expected bytes are NumPy's. Needs numpy and ml_dtypes."""

from pathlib import Path

import ml_dtypes
import numpy as np

MATRIX = np.arange(1, 7).reshape(2, 3)
TYPES = "float16 float32 float64 int8 uint8 int16 uint16 int32 int64 bool complex64 complex128"


def save(name, array, version=None):
    with open(Path(__file__).with_name(f"{name}.npy"), "wb") as file:
        np.lib.format.write_array(file, array, version)


for dtype in [*map(np.dtype, TYPES.split()), np.dtype(ml_dtypes.bfloat16)]:
    save(dtype.name, MATRIX.astype(dtype))
save("version2", MATRIX.astype("f4"), (2, 0))
save("version3", MATRIX.astype("f4"), (3, 0))
save("fortran", np.asfortranarray(np.arange(12, dtype="i1").reshape(2, 3, 2)))
save("big_endian", np.array([1 - 2j, 0.1 + 4j], ">c8"))
save("scalar", np.array(2.5))
save("empty", np.empty((3, 0), "i4"))
save("records", np.zeros(1, [("x", "f4")]))
save("powers_of_ten", np.array([1, 10, 100, 1000], "f4"))
