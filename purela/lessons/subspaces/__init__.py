"""The report and the lesson on the four subspaces, with their English and Spanish."""
