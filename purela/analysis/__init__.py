"""A user's table in; the book's answer out, with names, notes, interpretation and checks."""
