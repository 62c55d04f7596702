"""The textbook, part 2: ways of writing a matrix as a product of simpler ones.

Read triangular, row_operations, elimination, systems, cholesky, gram_schmidt, householder, eigen
and jacobi, in that order. A first reading can skip false_pivots, conditioning and tridiagonal.
"""
