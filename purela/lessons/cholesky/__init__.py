"""The report and the lesson on S = LLᵀ, with their English and Spanish."""
