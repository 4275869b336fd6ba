"""Judges an episode against its task's goal, and knows what is left to do."""
