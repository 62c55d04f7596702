"""The report and the lesson on row reduction, with their English and Spanish."""
