"""The estimator: it checks the input, runs the steps and judges the result."""
