"""Tier 2: a small BERT classifier. Only training and export need torch."""
