"""Texts to read: each file format becomes chapters of paragraphs."""
