"""El catálogo en español, un archivo por tema."""
