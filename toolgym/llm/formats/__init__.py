"""Chat messages, and the forms in which models write tool calls."""
