"""Builds a call from successive choices among observed values. It does not need torch."""
