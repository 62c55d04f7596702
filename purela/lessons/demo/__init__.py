"""The circle and Iris, on the bundled data."""
