"""Figures as data, their layout, and the painters that turn them into SVG and terminal text."""
