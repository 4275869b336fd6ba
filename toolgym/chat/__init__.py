"""Asks a language model, on a server or in this process, with a cache and a spending cap."""
