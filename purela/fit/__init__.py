"""The textbook, part 3: least squares, circles and principal components.

Read least_squares, algebraic_circle, geometric_circle, circle, scaling, covariance, components and
pca, in that order. The other files are asides, each of which stands alone.
"""
