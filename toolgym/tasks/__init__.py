"""Packs, the tasks that they generate, and the verifier that judges them."""
