"""What the prose says that a figure will show is what it shows."""

from docs.hooks.drawings import _cakes, uncertainty, validation
from tests.prose.pages import says


def test_chapter_11():
    seven, few, many = (uncertainty.refits(rows).numbers for rows in (7, 70, 280))
    assert int(seven["separated"]) > uncertainty.TRIALS / 2
    assert round(float(few["spread"]) / float(many["spread"]), 1) == 2
    says("steps/11-uncertainty", "In over half of the trials", "It halves.")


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
