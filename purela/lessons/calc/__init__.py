"""The calculator: sums and products of matrices and vectors."""
