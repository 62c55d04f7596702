"""Lessons and reports as data, and the writers that turn them into text, Markdown and HTML."""
