"""Turns resources, routes and rules into the typed model that the simulator runs."""
