"""Answers calls from the world's tables, by a typed model that the host drew from the spec."""
