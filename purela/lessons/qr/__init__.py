"""The report and the lesson on A = QR, with their English and Spanish."""
