"""The textbook, part 2: ways of writing a matrix as a product of simpler ones.

On the road to PCA, read triangular, householder and jacobi. For the work of a first course, read
row_operations, elimination, subspaces, lu, systems, gram_schmidt, cholesky, characteristic and svd.
The other files are footnotes to these.
"""
