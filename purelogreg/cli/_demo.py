"""What the program prints when it is given no command."""

from argparse import Namespace
from math import exp

from ..data import load_dataset
from ..fitting import LogisticRegression
from ..gradient import gradient
from ..probability import add_intercept

_SCREEN = """\
Cold launches and O-ring damage, on the shuttle flights before Challenger's last
(data: Dalal, Fowlkes and Hoadley, 1989). The gradient of the loss is
    ∂J/∂wⱼ = (1/m) Σᵢ (σ(tᵢ) − yᵢ) xⱼ⁽ⁱ⁾      at w = 0: ({g[0]:.4f}, {g[1]:.2f})
{summary}

The slope is {w1:.3f}: each extra degree multiplies the odds of damage by {ratio:.2f}.
At 31 °F, the forecast for Challenger's launch, P(damage) = {p:.4f}.
That is far outside the data: the coldest of these launches was at {coldest:.0f} °F.

Next:  python3 -m purelogreg trace              the sum above, row by row
       python3 -m purelogreg exercise mine.py   write it yourself
       python3 -m purelogreg fit YOURS.csv      fit your own data (see --help)"""


def demo(args: Namespace) -> int:
    data = load_dataset("challenger")
    model = LogisticRegression().fit(data)
    slope = model.weights_[1]
    print(
        _SCREEN.format(
            g=gradient([0, 0], add_intercept(data.X), data.y),
            summary=model.summary(),
            w1=slope,
            ratio=exp(slope),
            p=model.predict_proba([[31]])[0][1],
            coldest=min(data.X)[0],
        )
    )
    return 0
