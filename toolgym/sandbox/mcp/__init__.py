"""Runs calls on an existing MCP server, and reads its state for the verifier."""
