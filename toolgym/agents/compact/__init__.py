"""A small hierarchical agent: it picks a tool, then points at a value for each argument."""
