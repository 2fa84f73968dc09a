"""Binary logistic regression, derived step by step in plain Python."""

__version__ = "0.1.0"
