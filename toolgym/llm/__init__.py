"""Asking a language model, and reading its replies."""
