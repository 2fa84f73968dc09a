"""Step 9. A price on large weights. The intercept, w[0], goes free."""

from math import inf

from .gradient import gradient
from .linalg import Matrix, Vector, dot, pairs
from .loss import cross_entropy
from .margin import margin_loss


def l2_penalty(w: Vector, lam: float) -> float:
    """λ‖w‖² = λ Σⱼ wⱼ², over j ≥ 1.

    >>> l2_penalty([100, 3, 4], lam=2)
    50.0
    """
    return lam * dot(w[1:], w[1:])


def l2_gradient(w: Vector, lam: float) -> Vector:
    """The gradient of λ‖w‖²: 0 for the intercept, then 2λwⱼ.

    >>> l2_gradient([100, 3, 4], lam=0.5)
    [0.0, 3.0, 4.0]
    """
    return [0.0] + [2 * lam * w_j for w_j in w[1:]]


def penalized_total(w: Vector, X: Matrix, y: Vector, lam: float) -> float:
    """R = mJ + λ‖w‖²: the sum of the rows' losses, plus the penalty.

    >>> round(penalized_total([-2, 1], [[1, 2]], [1], lam=3), 4)  # log 2 + 3
    3.6931
    """
    m = len(X)
    return m * cross_entropy(w, X, y) + l2_penalty(w, lam)


def penalized_total_gradient(w: Vector, X: Matrix, y: Vector, lam: float) -> Vector:
    """∇R = m∇J + ∇(λ‖w‖²)

    >>> penalized_total_gradient([-2, 1], [[1, 2]], [1], lam=3)
    [-0.5, 5.0]
    """
    m = len(X)
    g, pull = gradient(w, X, y), l2_gradient(w, lam)
    return [m * g_j + pull_j for g_j, pull_j in pairs(g, pull)]


def sklearn_objective(w: Vector, X: Matrix, s: Vector, C: float) -> float:
    """½‖w‖² + C Σᵢ log(1 + e^(−sᵢtᵢ))

    >>> round(sklearn_objective([-2, 1], [[1, 2]], [1], C=1), 4)  # ½ + log 2
    1.1931
    """
    m = len(X)
    return dot(w[1:], w[1:]) / 2 + C * m * margin_loss(w, X, s)


def lam_from_C(C: float) -> float:
    """λ = 1 / 2C. An infinite C means no penalty.

    >>> lam_from_C(1)
    0.5
    """
    return 1 / (2 * C)


def C_from_lam(lam: float) -> float:
    """C = 1 / 2λ, which is infinite when there is no penalty.

    >>> C_from_lam(0.5)
    1.0
    """
    if lam == 0:
        return inf
    return 1 / (2 * lam)
