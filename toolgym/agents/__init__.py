"""Reference agents. They need the `train` extra."""
