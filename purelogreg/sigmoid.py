"""Step 1. The sigmoid σ turns any number into a probability."""

from math import exp, log1p


def sigmoid(t: float) -> float:
    """σ(t) = 1 / (1 + e⁻ᵗ) = eᵗ / (1 + eᵗ)

    >>> sigmoid(0)
    0.5
    """
    # Of the two forms, use the one whose exp cannot overflow.
    if t >= 0:
        return 1 / (1 + exp(-t))
    return exp(t) / (1 + exp(t))


def sigmoid_derivative(t: float) -> float:
    """σ′(t) = σ(t)(1 − σ(t)) = σ(t)σ(−t)

    >>> sigmoid_derivative(0)
    0.25
    """
    # σ(−t) is 1 − σ(t), with no digits lost in subtracting.
    return sigmoid(t) * sigmoid(-t)


def log_sigmoid(t: float) -> float:
    """log σ(t) = −log(1 + e⁻ᵗ) = t − log(1 + eᵗ)

    >>> log_sigmoid(-1000)
    -1000.0
    """
    # log1p(u) is log(1 + u), accurate even for a tiny u.
    if t >= 0:
        return -log1p(exp(-t))
    return t - log1p(exp(t))


def logistic_cdf(x: float, mu: float, gamma: float) -> float:
    """F(x) = σ((x − μ) / γ), the logistic distribution with location μ and scale γ.

    >>> logistic_cdf(3, mu=3, gamma=2)
    0.5
    """
    return sigmoid((x - mu) / gamma)


def logistic_pdf(x: float, mu: float, gamma: float) -> float:
    """f(x) = F′(x) = σ′((x − μ) / γ) / γ, the density of that distribution.

    >>> logistic_pdf(3, mu=3, gamma=2)
    0.125
    """
    return sigmoid_derivative((x - mu) / gamma) / gamma
