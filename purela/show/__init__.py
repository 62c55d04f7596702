"""Figures and documents as data, and the painters that turn them into text, SVG and HTML."""
