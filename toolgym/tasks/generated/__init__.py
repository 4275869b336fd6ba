"""Tasks generated from a spec alone. Each is played through on the host before it is set."""
