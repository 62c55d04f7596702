"""The report and the lesson on a PCA, with their English and Spanish."""
