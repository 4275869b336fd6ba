"""Episodes as stored, replayed and shown."""
