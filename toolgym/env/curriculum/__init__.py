"""Stages, promotion and task samplers."""
