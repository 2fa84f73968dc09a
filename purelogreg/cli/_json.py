"""Results as strict JSON: a number that is not finite becomes null."""

from __future__ import annotations

import json
from math import isfinite
from typing import TYPE_CHECKING, Sequence

from ..data import Dataset
from ..fitting import LogisticRegression, result_of

if TYPE_CHECKING:
    from ..explaining import Explanation
    from ..held_out import Evaluation


def _finite(value: float | None) -> float | None:
    return value if value is not None and isfinite(value) else None


def of_fit(model: LogisticRegression, data: Dataset) -> str:
    def by_name(
        values: Sequence[float | None] | None,
    ) -> dict[str, float | None] | None:
        names = model.weight_names_
        return None if values is None else dict(zip(names, map(_finite, values)))

    fields = {
        "status": model.status_,
        "separated_by": model.separated_by_,
        "rows_used": data.rows_used,
        "rows_dropped": data.rows_dropped,
        "observations": data.observations,
        "target": data.target,
        "positive": data.labels[1],
        "references": data.references,
        "iterations": model.n_iter_,
        "weights": by_name(result_of(model).estimates),
        "standard_errors": by_name(model.standard_errors_),
        "p_values": by_name(model.p_values_),
        "log_likelihood": _finite(model.log_likelihood_),
        "null_log_likelihood": model.null_log_likelihood_,
        "aic": model.aic_,
        "pseudo_r_squared": model.pseudo_r_squared_,
    }
    return json.dumps(fields, indent=2, allow_nan=False)


def of_evaluation(result: Evaluation) -> str:
    names = ["rows", "threshold", "C", "confusion", "accuracy", "baseline_accuracy"]
    names += ["precision", "recall", "specificity", "f1", "auc", "log_loss"]
    fields = {name: getattr(result, name) for name in names}
    fields["confusion"] = dict(zip(["tp", "fp", "fn", "tn"], result.confusion))
    if result.losses_by_C:
        fields["losses_by_C"] = [
            {"C": _finite(C), "log_loss": _finite(loss)}
            for C, loss in result.losses_by_C.items()
        ]
    return json.dumps(fields, indent=2, allow_nan=False)


def of_explanation(result: Explanation) -> str:
    names = [
        "status",
        "separated_by",
        "effects",
        "tests",
        "chi_squares",
        "per",
        "one_outcome",
        "influential_rows",
        "references",
    ]
    fields = {name: getattr(result, name) for name in names}
    return json.dumps(fields, indent=2, allow_nan=False)
