"""One file a scene. Each has `start`, which gives its first state, and `show`."""
