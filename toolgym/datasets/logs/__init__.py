"""Makes regression tasks of production logs."""
