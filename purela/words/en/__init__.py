"""The English catalogue, a file a topic."""
