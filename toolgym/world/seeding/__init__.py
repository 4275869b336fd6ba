"""Makes the records that an episode starts with."""
