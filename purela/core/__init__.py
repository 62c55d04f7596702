"""The textbook, part 1: vectors, matrices, and what every algorithm shares.

Read vector, matrix, kernels and steps. The other files hold no mathematics.
"""
