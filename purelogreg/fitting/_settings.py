"""The options of a fit, and the values that each may take."""

from __future__ import annotations

from math import inf
from numbers import Integral, Real
from typing import Any, Callable, Mapping, NamedTuple

from ..penalty import lam_from_C
from ..text import DataError

Progress = Callable[[str], None]


def ignore_progress(status: str) -> None:
    pass


class Settings(NamedTuple):
    C: float = inf
    solver: str = "newton"
    tol: float = 1e-7
    learning_rate: float | None = None
    max_iter: int | None = None
    degree: int = 1
    standardize: bool = False
    class_weight: Any = None

    def checked(self) -> Settings:
        lam_for(self.C)
        solver, rate, steps = self.solver, self.learning_rate, self.max_iter
        if not isinstance(solver, str) or solver not in ("newton", "gd"):
            raise DataError(f'the solver must be "newton" or "gd", not {solver!r}.')
        _check_positive("tol", self.tol)
        _check_positive("learning_rate", 1 if rate is None else rate)
        _check_whole("max_iter", 1 if steps is None else steps)
        _check_whole("degree", self.degree)
        if self.standardize not in (True, False):
            raise DataError(
                f"`standardize=` must be True or False, not {self.standardize!r}."
            )
        if isinstance(self.class_weight, Mapping):
            for factor in self.class_weight.values():
                _check_positive("class_weight", factor)
        elif str(self.class_weight) != "balanced" and self.class_weight is not None:
            raise DataError(
                f'`class_weight=` must be "balanced", not {self.class_weight!r}. In '
                "Python it may also be a dictionary from labels to factors."
            )
        # A looser tolerance would take separated data for a converged fit.
        return self._replace(tol=min(self.tol, 0.01))


def lam_for(C: float) -> float:
    if not (isinstance(C, Real) and float(C) > 0):
        raise DataError(
            f"C must be a positive number, not {C!r}. A smaller C is a stronger "
            "penalty; leave C out for none."
        )
    if float(C) <= 1e-300:
        raise DataError(f"C = {C!r} is too small for floating point. Use over 1e-300.")
    return lam_from_C(float(C))


def check_threshold(threshold: float) -> None:
    if not (isinstance(threshold, Real) and 0 <= float(threshold) <= 1):
        raise DataError(
            f"`threshold=` must be a probability from 0 to 1, not {threshold!r}."
        )


def _check_positive(name: str, value: object) -> None:
    if not (isinstance(value, Real) and 0 < float(value) < inf):
        raise DataError(f"`{name}=` must be a positive number, not {value!r}.")


def _check_whole(name: str, value: object) -> None:
    if not (isinstance(value, Integral) and int(value) > 0):
        raise DataError(f"`{name}=` must be a whole number above 0, not {value!r}.")
