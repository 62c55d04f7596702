"""The report and the lesson on eigenvalues, with their English and Spanish."""
