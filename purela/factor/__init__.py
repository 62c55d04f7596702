"""The textbook, part 2: ways of writing a matrix as a product of simpler ones."""
