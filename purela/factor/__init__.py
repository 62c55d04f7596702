"""The textbook, part 2: ways of writing a matrix as a product of simpler ones.

docs/study-guide.md takes them in the order of a course: row reduction, Gram-Schmidt, eigenvalues.
"""
