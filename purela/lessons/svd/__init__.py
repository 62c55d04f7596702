"""The report and the lesson on A = UΣVᵀ, with their English and Spanish."""
