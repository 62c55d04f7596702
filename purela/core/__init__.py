"""The textbook, part 1: vectors, matrices, and what every algorithm shares.

Read vector, matrix, kernels and steps. The files lazy and tall make long tables cheap, and a first
reading can skip them. The others hold no mathematics.
"""
