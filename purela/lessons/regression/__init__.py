"""The report and the lesson on a regression, with their English and Spanish."""
