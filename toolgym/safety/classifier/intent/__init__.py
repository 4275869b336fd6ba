"""The part of the classifier that reads a call beside the user's request."""
