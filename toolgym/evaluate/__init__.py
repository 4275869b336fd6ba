"""Measures how well an agent does."""
