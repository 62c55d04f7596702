"""The report and the lesson on a determinant, with their English and Spanish."""
