"""A result in rounded arithmetic, set beside the exact one. Any exercise may have this part."""
