"""The textbook, part 1: vectors, matrices, and what every algorithm shares.

Read vector, matrix, kernels and steps. operands.py only checks what an algorithm is given.
"""
