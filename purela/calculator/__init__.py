"""A calculator for matrices and vectors, which keeps its working."""
