"""The file that `exercise` writes."""

STARTER = '''\
"""Logistic regression, in your own code. Replace each `raise` with a formula.

Every argument is a number or a plain list. Return a number or a new list, and
leave the arguments as you found them.

    w   the n + 1 weights; w[0] is the intercept
    X   m rows of n + 1 numbers; each row already starts with a 1
    y   m labels, each 0 or 1

The score of row i is t_i = w[0] * X[i][0] + ... + w[n] * X[i][n].
"""

import math


def sigmoid(t):
    """Chapter 1.  1 / (1 + e^(-t))"""
    raise NotImplementedError


def cross_entropy(w, X, y):
    """Chapter 4.  With p_i = sigmoid(t_i), the mean over the rows of

    -y_i * log(p_i) - (1 - y_i) * log(1 - p_i)
    """
    raise NotImplementedError


def gradient(w, X, y):
    """Chapter 5.  A list whose entry j is the mean over the rows of

    (sigmoid(t_i) - y_i) * X[i][j]
    """
    raise NotImplementedError


def descent_step(w, g, learning_rate):
    """Chapter 7.  A list whose entry j is w[j] - learning_rate * g[j]"""
    raise NotImplementedError


def l2_gradient(w, lam):
    """Chapter 9.  The gradient of lam * (w[1]^2 + ... + w[n]^2), as long as w"""
    raise NotImplementedError
'''
