"""What the prose says that a figure will show is what it shows."""

from statistics import NormalDist

from pytest import approx

from docs.hooks.drawings import (
    _cakes,
    _tumours,
    categories,
    features,
    home,
    network,
    origins,
    penalty,
    residuals,
    softmax,
    stochastic,
    uncertainty,
    validation,
)
from purelogreg import LogisticRegression
from purelogreg.evaluation import calibration_curve
from purelogreg.loss import cross_entropy
from purelogreg.origins import bayes_probability, weights_from_bells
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
    best = min(
        penalty.LAMS, key=lambda lam: cross_entropy(penalty.fit(lam), *penalty.NEW)
    )
    seen, new = len(penalty.SEEN[1]), len(penalty.NEW[1])
    says(
        "steps/09-penalty",
        rf"About $\lambda = {best}$",
        f"only {seen} pen",
        f"on {new} pen",
    )


def test_chapter_11():
    seven, few, many = (uncertainty.refits(rows).numbers for rows in (7, 70, 280))
    assert int(seven["separated"]) > uncertainty.TRIALS / 2
    assert float(few["spread"]) / float(many["spread"]) == approx(2, abs=0.15)
    assert 1.79 <= float(many["mean"]) < float(few["mean"])
    says("steps/11-uncertainty", "over half of the trials", f"average {few['mean']}")
    says("steps/11-uncertainty", f"trials of {uncertainty.COPIES * 7} patients")
    for inside, outside in [(-0.51, -0.52), (-0.065, -0.055)]:
        assert uncertainty.fall_at(inside) < 1.92 < uncertainty.fall_at(outside)
    for extra in uncertainty.CUTOFFS:
        numbers = uncertainty.useless(extra).numbers
        assert float(numbers["mean"]) == approx(extra, rel=0.11)
        assert numbers["beyond"] in ("4%", "5%", "6%")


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
    )


def test_chapter_15():
    turns = [validation.folds(k).numbers for k in range(1, 6)]
    held = [turn["held"] for turn in turns]
    assert all(turn["held"] > turn["seen"] for turn in turns)
    losses = {C: validation.choosing(C).numbers for C in _cakes.CS}
    chosen = min(losses, key=lambda C: losses[C]["validated"])
    seen, new = _cakes.losses(6, _cakes.CS[-1])
    assert max(losses, key=lambda C: losses[C]["new"]) == _cakes.CS[-1]
    says(
        "steps/15-validation",
        f"a loss of {seen:.2f} on its own 80",
        f"its loss was {new:.2f}",
        f"runs from {min(held)} to {max(held)}",
        f"The mean of all five, {losses[100]['validated']}",
        f"picks $C = {chosen}$, which gets {losses[chosen]['new']} on new cakes",
        f"would have got {min(each['new'] for each in losses.values())}",
        f"these six, which gets {losses[_cakes.CS[-1]]['new']} on new cakes",
        f"it promised {losses[chosen]['validated']}",
    )


def test_chapter_16():
    noise = [stochastic.guesses(size).numbers["noise"] for size in (1, 4, 16)]
    whole, twenty = (stochastic.noisy_path(size, 1).numbers for size in (700, 20))
    says(
        "steps/16-stochastic",
        "a noise of {}, {} and {}".format(*noise),
        f"gets only to {whole['J']}",
        f"take {twenty['steps']} rough steps, and reach {twenty['J']}",
    )


def test_chapter_17():
    says(
        "steps/17-softmax", f"already gets {softmax.regions(1).numbers['right']} right"
    )


def test_chapter_18():
    one, lifted = (categories.slopes(m).numbers["Gentoo"] for m in ("one", "lifted"))
    says("steps/18-categories", f"gentle slope, {one}", f"jumps to {lifted}")
    for first in categories.LEVELS:
        shown = categories.reference(first).numbers
        value = {
            k: float(text.strip("()").replace("−", "-")) for k, text in shown.items()
        }
        for level in categories.LEVELS:
            assert value["w0"] + value[level] == approx(value[f"t_{level}"])


def test_chapter_21():
    frames = {
        degrees: residuals.one_flight(degrees).numbers for degrees in range(60, 92)
    }
    flatter = [d for d, shown in frames.items() if shown["with"] < shown["without"]]
    assert flatter == list(range(68, 92))
    says("steps/21-residuals", "From 68 °F up it flattens")


def test_chapter_22():
    females, males = origins.MASSES
    y = [0] * len(females) + [1] * len(males)
    bells = *origins.MEANS, origins.SD, len(males) / len(y)
    fitted = LogisticRegression().fit([[x] for x in females + males], y).weights_
    assert bayes_probability(origins.NEW_BIRD, *bells) == approx(3 / 4, abs=0.02)
    probit = NormalDist(0, origins.PROBIT_SCALE).cdf
    assert max(abs(sigmoid(t / 50) - probit(t / 50)) for t in range(400)) < 0.01
    says(
        "steps/22-origins",
        f"Here are {len(y)} Gentoo",
        "average {:.2f} kg, and the males {:.2f} kg".format(*origins.MEANS),
        f"of about {origins.SD:.2f} kg",
        f"a weight of {weights_from_bells(*bells)[1]:.1f} per kilogram",
        f"usual fit gives {fitted[1]:.1f}",
    )


def test_chapter_23():
    lucky, unlucky, zeros = (network.learning(s, 400).numbers for s in network.SEEDS)
    assert [round(float(lucky[f"h{i}{k}"])) for i in "1234" for k in "12"] == [
        0,
        0,
        1,
        0,
        1,
        0,
        1,
        1,
    ]
    assert (float(lucky["J"]) < 0.02, zeros["J"]) == (True, "0.693")
    says("steps/23-network", f"sticks at about {float(unlucky['J']):.2f}")
