"""What scikit-learn asks of an estimator. It is imported only if it calls us."""

from __future__ import annotations

import sys
from typing import Any

from ..text import DataError, listed


class InsideScikitLearn:
    _is_clone = False
    _requests: dict[str, bool | str | None] = {"fit": None, "score": None}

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

    def _returned(self, values: list[Any], X: Any, kind: type | None = None) -> Any:
        """The values as a NumPy array if X is one or this is a clone; else a list."""
        numpy = sys.modules.get("numpy")
        if numpy and (self._is_clone or hasattr(X, "shape")):
            return numpy.array(values, dtype=kind)
        return values

    def set_fit_request(self, *, sample_weight: bool | str | None) -> Any:
        """Tell scikit-learn's metadata routing whether fit takes the weights."""
        self._requests = {**self._requests, "fit": sample_weight}
        return self

    def set_score_request(self, *, sample_weight: bool | str | None) -> Any:
        """Tell scikit-learn's metadata routing whether score takes the weights."""
        self._requests = {**self._requests, "score": sample_weight}
        return self

    def get_metadata_routing(self) -> Any:
        from sklearn.utils.metadata_routing import MetadataRequest

        request = MetadataRequest(owner=self)
        for method, alias in self._requests.items():
            getattr(request, method).add_request(param="sample_weight", alias=alias)
        return request

    def __sklearn_clone__(self) -> Any:
        copy = type(self)(**self.get_params())
        copy._is_clone, copy._requests = True, self._requests
        return copy

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, InputTags, Tags, TargetTags

        return Tags(
            estimator_type="classifier",
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags(multi_class=False),
            input_tags=InputTags(sparse=True),
        )
