"""One file a topic: a result in, a Document out."""
