"""Lessons and reports as data, and their writers: text, Markdown, HTML and LaTeX."""
