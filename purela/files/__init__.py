"""Tables and typed matrices in; results out."""
