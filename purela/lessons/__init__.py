"""A folder a topic: a result in, a Document out. Its words are beside it, in en.py and es.py."""
