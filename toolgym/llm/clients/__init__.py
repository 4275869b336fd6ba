"""Servers and local models, with their retries, caches and spending."""
