"""The numbers in the prose of chapters 1 to 9 that come from a fit."""

from math import inf, log

from pytest import approx

from purelogreg import LogisticRegression, load_dataset
from purelogreg.gradient import gradient
from purelogreg.likelihood import likelihood
from purelogreg.loss import cross_entropy, row_loss
from purelogreg.optimizer import gradient_descent
from purelogreg.penalty import lam_from_C, penalized_total_gradient
from tests.prose.pages import printed_by, says
from tests.tables import BEST, X, y


def test_the_shuttle_and_the_penguins():
    w0, w1 = LogisticRegression().fit(load_dataset("challenger")).weights_
    says("index", f"the middle at {-w0 / w1:.0f} °F")
    says(
        "steps/02-probability",
        f"about ${w0:.2f}$ and ${w1:.3f}$",
        f"which is {-w0 / w1:.1f}",
        f"of {len(load_dataset('penguins').X)} penguins",
    )


def test_likelihoods_and_losses():
    lucky = [likelihood([-0.693, w1], X, [*y[:6], 1]) for w1 in (2, 5, 10)]
    says(
        "steps/03-likelihood",
        f"$L = {likelihood([-0.7, 1.8], X, y):.5f}$",
        "from {:.3f} to {:.3f} to {:.3f}".format(*lucky),
    )
    says(
        "steps/04-loss",
        f"rises to {row_loss(-0.7 + 10, 0):.1f}",
        f"$J$ rises to {cross_entropy([-0.7, 10], X, y):.1f}",
    )
    fall = cross_entropy([0, 0], X, y) - cross_entropy([0, 0.01], X, y)
    says(
        "steps/05-gradient",
        f"falls by about {fall:.4f}",
        f"until $w_1$ is about {log(3):.1f}",
    )
    assert gradient([0, log(3)], X, y)[1] == approx(0)


def test_descent():
    lines = printed_by("steps/07-optimizer", "loss_after_200_steps").splitlines()
    _, raw, scaled = (line.split()[-1] for line in lines)
    says(
        "steps/07-optimizer",
        f"from 0.693 to {cross_entropy([0.5, 1], X, y):.3f}",
        f"far from $({BEST[0]:.3f}, {BEST[1]:.3f})$",
        f"never nears {cross_entropy(BEST, X, y):.5f}",
        f"goes flat at {float(raw):.3f}",
        f"down to {float(scaled):.2f}",
    )


def test_the_penalty():
    w1 = LogisticRegression(C=1).fit([x_i[1:] for x_i in X], y).weights_[1]
    split, lam = [0, 0, 0, 1, 1, 1, 1], lam_from_C(inf)
    path = gradient_descent(
        lambda w: penalized_total_gradient(w, X, split, lam), [0, 0], 1 / 3, 10_000
    )
    says(
        "steps/09-penalty",
        f"at about {w1:.2f} in place of {BEST[1]:.2f}",
        f"grows by about {path[10_000][1] - path[1000][1]:.1f} each time",
    )
