"""Workflows: long tasks from a spec alone. Start reading at `plan.py`, then `source.py`."""
