"""Finds tools by a request in plain text."""
