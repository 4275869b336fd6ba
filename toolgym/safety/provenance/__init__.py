"""Where a call's values came from, and whether it goes beyond the request. No model is used."""
