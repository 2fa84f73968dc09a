"""What the prose says that a figure will show is what it shows."""

from docs.hooks.drawings import (
    _cakes,
    _tumours,
    features,
    home,
    penalty,
    softmax,
    stochastic,
    uncertainty,
    validation,
)
from purelogreg.evaluation import calibration_curve
from purelogreg.loss import cross_entropy
from purelogreg.sigmoid import sigmoid
from tests.prose.pages import says


def test_the_home_page():
    middles, steepnesses = (
        slider.values for slider in home.fit_by_hand.sliders.values()
    )
    tries = [(m, s) for m in middles for s in steepnesses]
    middle, steepness = min(
        tries, key=lambda at: float(home.fit_by_hand(*at).numbers["loss"])
    )
    says("index", f"middle at {middle:g} °F and a steepness of {steepness:g}")


def test_chapter_9():
    best = min(penalty.CS, key=lambda C: cross_entropy(penalty.fit(C), *penalty.NEW))
    seen, new = len(penalty.SEEN[1]), len(penalty.NEW[1])
    says("steps/09-penalty", f"About $C = {best}$", f"only {seen} pen", f"on {new} pen")


def test_chapter_11():
    seven, few, many = (uncertainty.refits(rows).numbers for rows in (7, 70, 280))
    assert int(seven["separated"]) > uncertainty.TRIALS / 2
    assert round(float(few["spread"]) / float(many["spread"]), 1) == 2
    says("steps/11-uncertainty", "In over half of the trials", "It halves.")


def test_chapter_13():
    timid, fitted, bold = (
        calibration_curve(_tumours.y, [sigmoid(factor * t) for t in _tumours.SCORES], 5)
        for factor in (0.1, 1, 5)
    )
    said, found, count = max(fitted, key=lambda b: b[0] - b[1])
    says(
        "steps/13-evaluation",
        f"it says {next(p for p, share, _ in timid if share == 1):.2f} of tumours",
        f"it says {bold[-1][0]:.2f} of a bin where only {bold[-1][1]:.0%} are",
        f"probability of {said:.2f} and a share of only {found:.2f}. It holds {count}",
    )


def test_chapter_14():
    twisted, calmed = features.bend(4, 10000).numbers, features.bend(6, 1).numbers
    dials, y = _cakes.NEW
    truth = cross_entropy(_cakes.TRUTH, _cakes.columns(dials, 2), y)
    says(
        "steps/14-features",
        f"falls to {twisted['seen']} on those that it saw",
        f"and soars to {twisted['new']}",
        f"even degree 6 gets {calmed['new']}",
        f"themselves get {truth:.2f}",
        f"good cakes, {sum(_cakes.SEEN[1])} in 80",
    )


def test_chapter_15():
    turns = [validation.folds(k).numbers for k in range(1, 6)]
    held = [turn["held"] for turn in turns]
    assert all(turn["held"] > turn["seen"] for turn in turns)
    losses = {C: validation.choosing(C).numbers for C in _cakes.CS}
    chosen = min(losses, key=lambda C: losses[C]["validated"])
    seen, new = _cakes.losses(6, _cakes.CS[-1])
    says(
        "steps/15-validation",
        f"a loss of {seen:.2f} on its own 80",
        f"its loss was {new:.2f}",
        f"runs from {min(held)} to {max(held)}",
        f"The mean of all five, {losses[100]['validated']}",
        f"picks $C = {chosen}$, which gets {losses[chosen]['new']} on new cakes",
        f"would have got {min(each['new'] for each in losses.values())}",
        f"it promised {losses[chosen]['validated']}",
    )


def test_chapter_16():
    gaps = [stochastic.guesses(size).numbers["gap"] for size in (1, 4, 16)]
    whole, twenty = (stochastic.noisy_path(size, 1).numbers for size in (700, 20))
    says(
        "steps/16-stochastic",
        "gaps of {}, {} and {}".format(*gaps),
        f"gets only to {whole['J']}",
        f"take {twenty['steps']} rough steps, and reach {twenty['J']}",
    )


def test_chapter_17():
    says(
        "steps/17-softmax", f"already gets {softmax.regions(1).numbers['right']} right"
    )
