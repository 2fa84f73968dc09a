"""Correct answers to the exercises, in unlike styles."""

LOOPS = """
import math

def sigmoid(t):
    if t < 0:
        return math.exp(t) / (1 + math.exp(t))
    return 1 / (1 + math.exp(-t))

def score(w, row):
    return sum(a * b for a, b in zip(w, row))

def softplus(t):
    return max(t, 0) + math.log1p(math.exp(-abs(t)))

def cross_entropy(w, X, y):
    total = 0
    for row, label in zip(X, y):
        t = score(w, row)
        p = sigmoid(t)
        total += label * softplus(-t) + (1 - label) * softplus(t)
    return total / len(y)

def gradient(w, X, y):
    g = [0] * len(w)
    for row, label in zip(X, y):
        p = sigmoid(score(w, row))
        for j in range(len(w)):
            g[j] += (p - label) * row[j]
    return [entry / len(X) for entry in g]

def descent_step(w, g, learning_rate):
    return [w[j] - learning_rate * g[j] for j in range(len(w))]

def l2_gradient(w, lam):
    return [0] + [2 * lam * weight for weight in w[1:]]
"""

ONE_LINERS = """
from math import exp, log, tanh
from operator import mul
from statistics import fmean

sigmoid = lambda t: (1 + tanh(t / 2)) / 2
scores = lambda w, X: [sum(map(mul, w, x)) for x in X]
cross_entropy = lambda w, X, y: fmean(
    max(t, 0) - b * t + log(1 + exp(-abs(t))) for t, b in zip(scores(w, X), y))
gradient = lambda w, X, y: tuple(
    fmean((sigmoid(t) - b) * x for t, b, x in zip(scores(w, X), y, column))
    for column in zip(*X))
descent_step = lambda w, g, rate: tuple(a - rate * b for a, b in zip(w, g))
l2_gradient = lambda w, lam: [2 * lam * a * (j > 0) for j, a in enumerate(w)]
"""

DECIMALS_AND_DIFFERENCES = """
from decimal import Decimal

def sigmoid(t):
    return 1 / (1 + Decimal(-t).exp())

def cross_entropy(w, X, y):
    margins = [(2 * b - 1) * sum(a * c for a, c in zip(w, x)) for x, b in zip(X, y)]
    return -sum(Decimal(sigmoid(margin)).ln() for margin in margins) / len(y)

def gradient(w, X, y):
    def moved(j, h):
        return cross_entropy(w[:j] + [w[j] + h] + w[j + 1:], X, y)
    return [float(moved(j, 1e-5) - moved(j, -1e-5)) / 2e-5 for j in range(len(w))]

def descent_step(w, g, learning_rate):
    w = w[:]
    for j, slope in enumerate(g):
        w[j] -= learning_rate * slope
    return w

def l2_gradient(w, lam):
    pull = [lam * (a + a) for a in w]
    pull[0] = 0
    return pull
"""

NUMPY = """
import numpy as np

def sigmoid(t):
    return 1 / (1 + np.exp(-t))

def cross_entropy(w, X, y):
    t = np.array(X) @ w
    return np.mean(np.logaddexp(0, t) - y * t)

def gradient(w, X, y):
    X = np.array(X)
    return X.T @ (sigmoid(X @ w) - y) / len(y)

def descent_step(w, g, learning_rate):
    return np.array(w) - learning_rate * np.array(g)

def l2_gradient(w, lam):
    return np.r_[0, 2 * lam * np.array(w[1:])]
"""
