"""Finds what lost an episode, from the verifier alone."""
