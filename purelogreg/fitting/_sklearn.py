"""What scikit-learn asks of an estimator. It is imported only if it calls us."""

from __future__ import annotations

from typing import Any, List

from ..text import DataError, listed


class ListOrArray(List[Any]):
    """A list that also answers as an array does: to [:, 1], .shape and == 1.

    Someone who gives us arrays may be a script that expects lists back, or one of
    scikit-learn's tools, which expect arrays.
    """

    def __getitem__(self, place: Any) -> Any:
        if hasattr(place, "start") or isinstance(place, int):
            return super().__getitem__(place)
        if getattr(place, "ndim", None) == 0:  # NumPy's own integers
            return super().__getitem__(int(place))
        return _array(self)[place]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(_array(self), name)

    def __eq__(self, other: Any) -> Any:
        is_label = isinstance(other, (str, int, float))
        return _array(self) == other if is_label else super().__eq__(other)


def _array(values: list[Any]) -> Any:
    import numpy

    return numpy.array(values)


def list_like(values: list[Any], X: Any) -> Any:
    return ListOrArray(values) if hasattr(X, "shape") else values


class InsideScikitLearn:
    _is_clone = False

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings, by name."""
        from inspect import signature  # slow to import

        return {name: getattr(self, name) for name in signature(type(self)).parameters}

    def set_params(self, **settings: Any) -> Any:
        """Change settings for the next fit."""
        unknown = settings.keys() - self.get_params()
        if unknown:
            raise DataError(
                f"there is no setting {listed(unknown)}. There are: "
                f"{listed(self.get_params(), most=30)}."
            )
        vars(self).update(settings)
        return self

    def _returned(self, values: list[Any], X: Any) -> Any:
        """The copies that scikit-learn makes answer with real arrays."""
        return _array(values) if self._is_clone else list_like(values, X)

    def __sklearn_clone__(self) -> Any:
        copy = type(self)(**self.get_params())
        copy._is_clone = True
        return copy

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, InputTags, Tags, TargetTags

        return Tags(
            estimator_type="classifier",
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags(multi_class=False),
            input_tags=InputTags(sparse=True),
        )
