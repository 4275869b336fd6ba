"""Reads from a spec's paths and schemas which resources it has, and what each operation does."""
