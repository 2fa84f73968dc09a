"""Step 1, worked by hand."""

from math import exp, log

from pytest import approx

from purelogreg.sigmoid import (
    log_sigmoid,
    logistic_cdf,
    logistic_pdf,
    sigmoid,
    sigmoid_derivative,
)


def test_a_score_of_zero_is_an_even_chance():
    """σ(0) = 1 / (1 + e⁰) = 1 / (1 + 1) = 1/2"""
    assert sigmoid(0) == 1 / 2


def test_a_positive_score():
    """At t = log 3, e⁻ᵗ = 1/3, so σ = 1 / (1 + 1/3) = 3/4."""
    assert sigmoid(log(3)) == approx(3 / 4)


def test_the_opposite_score_gives_the_rest_of_the_probability():
    """At t = -log 3, e⁻ᵗ = 3, so σ = 1 / (1 + 3) = 1/4, which is 1 - 3/4."""
    assert sigmoid(-log(3)) == approx(1 / 4)


def test_huge_scores_do_not_overflow():
    """e¹⁰⁰⁰ is too large for a float, but e⁻¹⁰⁰⁰ just rounds to 0.

    σ(1000)  = 1 / (1 + e⁻¹⁰⁰⁰)      = 1 / (1 + 0) = 1
    σ(-1000) = e⁻¹⁰⁰⁰ / (1 + e⁻¹⁰⁰⁰) = 0 / (1 + 0) = 0
    """
    assert sigmoid(1000) == 1
    assert sigmoid(-1000) == 0


def test_the_slope():
    """σ′ = σ(1 - σ).

    t = 0:      1/2 · 1/2 = 1/4
    t = log 3:  3/4 · 1/4 = 3/16
    """
    assert sigmoid_derivative(0) == 1 / 4
    assert sigmoid_derivative(log(3)) == approx(3 / 16)


def test_the_slope_is_tiny_but_not_zero_far_out():
    """σ′(50) = e⁻⁵⁰ / (1 + e⁻⁵⁰)², and the denominator is 1 to 21 places."""
    assert sigmoid_derivative(50) / exp(-50) == approx(1)


def test_the_log_of_the_sigmoid():
    """σ(log 3) = 3/4 and σ(-log 3) = 1/4, as above."""
    assert log_sigmoid(log(3)) == approx(log(3 / 4))
    assert log_sigmoid(-log(3)) == approx(log(1 / 4))


def test_the_log_survives_where_the_sigmoid_rounds_to_zero():
    """log σ(-1000) = -1000 - log(1 + e⁻¹⁰⁰⁰) = -1000 - log 1 = -1000"""
    assert log_sigmoid(-1000) == -1000
    assert log_sigmoid(1000) == 0


def test_location_and_scale():
    """With μ = 5 and γ = 2, the point x = 5 + 2 log 3 has (x - μ)/γ = log 3.

    F(x) = σ(log 3)      = 3/4
    f(x) = σ′(log 3) / γ = (3/16) / 2 = 3/32
    """
    x = 5 + 2 * log(3)
    assert logistic_cdf(x, mu=5, gamma=2) == approx(3 / 4)
    assert logistic_pdf(x, mu=5, gamma=2) == approx(3 / 32)
