"""Prints polynomials.h: python3 fit_polynomials.py | clang-format --assume-filename=polynomials.h"""

import math
from collections.abc import Callable

import numpy as np

Function = Callable[[float], float]
DIGAMMA_ROOT = 1.4616321449683622


def digamma(x: float) -> float:
    far = x + 40
    series = math.log(far) - 1 / (2 * far) - 1 / (12 * far**2) + 1 / (120 * far**4) - 1 / (252 * far**6)
    return series - math.fsum(1 / (x + step) for step in range(40))


def fit(name: str, formula: str, span: tuple[float, float], terms: int, value: Function, weight: Function) -> None:
    """Minimises the largest weighted error by Lawson's method, rounding each coefficient before the next is fitted."""
    nodes = span[0] + (span[1] - span[0]) * (1 - np.cos(np.pi * (np.arange(400) + 0.5) / 400)) / 2
    weights = np.array([abs(weight(t)) for t in nodes])
    rest = np.array([value(t) for t in nodes]) * weights
    basis = np.vander(nodes, terms, increasing=True) * weights[:, None]
    texts = []
    for term in range(terms):
        emphasis = np.ones(len(nodes))
        for _ in range(60):
            root = np.sqrt(emphasis)
            solution = np.linalg.lstsq(basis[:, term:] * root[:, None], rest * root, rcond=None)[0]
            emphasis *= np.abs(basis[:, term:] @ solution - rest) + 1e-30
            emphasis /= emphasis.sum()
        rounded = float(np.float32(solution[0]))
        rest -= rounded * basis[:, term]
        texts.append(rounded.hex().replace("0000000p", "p") + "F")
    print(f"/// {formula} Error {np.abs(rest).max():.1e}.")
    print(f"constexpr float {name}[] = {{{', '.join(texts)}}};")


def fit_odd(name: str, function: Function, end: float, terms: int) -> None:
    fit(
        name,
        f"{name.lower()} x = x + x³·P(x²), up to {end:.3g}.",
        (0, end * end),
        terms,
        lambda z: (function(z**0.5) / z**0.5 - 1) / z,
        lambda z: z**1.5 / function(z**0.5),
    )


def fit_mapped(name: str, formula: str, span: tuple[float, float], pivot: float, terms: int, value: Function) -> None:
    def of_q(q: float) -> float:
        return value(pivot * (1 + q) / (1 - q))

    text = f"{formula}, q = (x - {pivot})/(x + {pivot}), from {span[0]} to {span[1]}."
    ends = ((span[0] - pivot) / (span[0] + pivot), (span[1] - pivot) / (span[1] + pivot))
    fit(name, text, ends, terms, of_q, lambda q: 1 / of_q(q))


def main() -> None:
    print(
        "// Minimax polynomials, lowest power first, with their relative errors. fit_polynomials.py prints this file."
    )
    print("#pragma once\n\nnamespace foothill::high_level::polynomials {\n")
    fit_odd("SIN", math.sin, 1.58, 5)
    fit_odd("TAN", math.tan, 0.795, 7)
    fit_odd("ASIN", math.asin, 0.5, 5)
    fit_odd("ATAN", math.atan, 1, 9)
    fit_odd("SINH", math.sinh, 1, 4)
    fit_odd("TANH", math.tanh, 0.625, 5)
    fit_odd("ATANH", math.atanh, 0.172, 4)
    fit(
        "ERF",
        "erf x = x + x·P(x²), up to 1.",
        (0, 1),
        7,
        lambda z: math.erf(z**0.5) / z**0.5 - 1,
        lambda z: z**0.5 / math.erf(z**0.5),
    )
    fit(
        "ERF_TAIL",
        "erf x = 1 - exp P(x - 1), from 1 to 4.",
        (0, 3),
        7,
        lambda t: math.log(math.erfc(t + 1)),
        lambda t: math.erfc(t + 1) / math.erf(t + 1),
    )
    fit_mapped(
        "ERFC",
        "erfc x = exp(-x²)·P(q)/(1 + 2x)",
        (0, 11),
        2,
        11,
        lambda x: math.erfc(x) * math.exp(x * x) * (1 + 2 * x),
    )
    fit_mapped("LGAMMA", "ln Γ(x) = (x - 1)(x - 2)·P(q)", (0.5, 8), 2, 15, lambda x: math.lgamma(x) / (x - 1) / (x - 2))
    fit_mapped("DIGAMMA", "ψ(x) = (x - root)·P(q)/x", (0, 8), 3, 14, lambda x: digamma(x) * x / (x - DIGAMMA_ROOT))
    print("\n}  // namespace foothill::high_level::polynomials")


if __name__ == "__main__":
    main()
