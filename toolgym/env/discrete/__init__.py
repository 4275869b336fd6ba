"""A call as successive choices among what has been seen. It needs no torch."""
