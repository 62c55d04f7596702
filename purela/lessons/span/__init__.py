"""The span of a list of vectors."""
