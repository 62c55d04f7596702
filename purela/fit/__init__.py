"""The textbook, part 3: least squares, circles and principal components. Matrices go in.

Read least_squares, algebraic_circle, pca, scaling and components, in that order.
"""
