"""The report and the lesson on a circle fit, with their English and Spanish."""
