"""The textbook, part 3: least squares, circles and principal components."""
