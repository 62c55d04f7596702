"""The report and the lesson on least squares, with their English and Spanish."""
