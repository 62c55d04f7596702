"""The report and the lesson on PA = LU, with their English and Spanish."""
