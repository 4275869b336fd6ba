"""Tier 2: a small BERT classifier. Only `network`, `export` and `training` need torch."""
