"""Reads shell, Python and SQL as what would be executed, for the hard rules to match."""
