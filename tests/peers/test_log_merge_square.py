"""log, merge and a square, against statsmodels with the same model as a formula."""

import json
from io import StringIO

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from pytest import approx
from scipy import stats
from scipy.special import expit

OPTIONS = ["--log", "pay", "--merge", "ward=b,d", "--interact", "age:age"]
PARTS = {"log(pay)": "np.log(pay)", "ward": "ward", "age": "age + I(age**2)"}
NAMES = {
    "(intercept)": "Intercept",
    "log(pay)": "np.log(pay)",
    "ward=b": "ward[T.b]",
    "ward=c": "ward[T.c]",
    "age": "age",
    "age^2": "I(age ** 2)",
}


def people(seed, m):
    draw = np.random.default_rng(seed)
    frame = pd.DataFrame({"pay": draw.lognormal(3, 1, m).round(2)})
    frame["ward"], frame["age"] = draw.choice([*"abcd"], m), draw.integers(20, 70, m)
    t = np.log(frame.pay) / 2 - (frame.age - 45) ** 2 / 200 - (frame.ward == "c")
    frame["y"] = (draw.random(m) < expit(t)).astype(int)
    return frame


def merged(frame):
    return frame.replace({"ward": {"d": "b"}})


def logit(frame, parts):
    return smf.logit(f"y ~ {' + '.join(parts)}", merged(frame)).fit(disp=0, tol=1e-12)


@pytest.fixture(params=range(3))
def frame(request, write):
    frame = people(request.param, 400)
    write("t.csv", frame.to_csv(index=False))
    return frame


def test_fit(run, frame):
    ours, theirs = (
        json.loads(run("fit", "t.csv", *OPTIONS, "--json").out),
        logit(frame, PARTS.values()),
    )
    for key, values in [("weights", theirs.params), ("standard_errors", theirs.bse)]:
        assert ours[key] == approx({name: values[NAMES[name]] for name in NAMES})
    assert (ours["aic"], ours["pseudo_r_squared"]) == approx(
        (theirs.aic, theirs.prsquared)
    )


def test_predict(run, write, frame):
    new = people(9, 25).drop(columns="y")
    write("new.csv", new.to_csv(index=False))
    out = run("predict", "t.csv", "new.csv", *OPTIONS, "--interval").out
    theirs = logit(frame, PARTS.values()).get_prediction(merged(new)).summary_frame()
    ours = pd.read_csv(StringIO(out))[["probability", "low", "high"]]
    assert ours.to_numpy() == approx(
        theirs[["predicted", "ci_lower", "ci_upper"]].to_numpy()
    )


def test_explain(run, frame):
    ours = json.loads(run("explain", "t.csv", *OPTIONS, "--per", "age=5", "--json").out)
    theirs, effects = logit(frame, PARTS.values()), ours["effects"]
    X, w = theirs.model.exog, theirs.params

    def check(ratio, contrast):
        """The ratio is e^(a·w), and holding a·w at either end costs 1.92."""
        a = np.array([contrast.get(name, 0) for name in w.index])
        assert ratio["odds_ratio"] == approx(np.exp(a @ w))
        model = sm.GLM(frame.y, X, family=sm.families.Binomial())
        for end in ratio["interval"]:
            held = model.fit_constrained((a[None], np.log([end])))
            assert 2 * (theirs.llf - held.llf) == approx(
                stats.chi2.ppf(0.95, 1), abs=2e-4
            )

    check(effects["log(pay)"], {"np.log(pay)": np.log(2)})
    check(effects["ward=b"], {"ward[T.b]": 1})
    for age in frame.age.quantile([0.25, 0.5, 0.75]):
        contrast = {"age": 5, "I(age ** 2)": (age + 5) ** 2 - age**2}
        check(effects["age"]["within"][f"age={age:g}"], contrast)

    smaller = {name: [x for own, x in PARTS.items() if own != name] for name in PARTS}
    smaller["age^2"] = [*smaller["age"], "age"]
    for name, parts in smaller.items():
        lost = theirs.llf - logit(frame, parts).llf
        assert ours["chi_squares"][name]["statistic"] == approx(2 * lost, abs=1e-5)

    slope = theirs.predict() * (1 - theirs.predict())
    by_age = 5 * slope * (w["age"] + 2 * frame.age * w["I(age ** 2)"])
    assert effects["age"]["average_effect"] == approx(by_age.mean(), rel=1e-5)
    doubling = slope.mean() * w["np.log(pay)"] * np.log(2)
    assert effects["log(pay)"]["average_effect"] == approx(doubling, rel=1e-5)
