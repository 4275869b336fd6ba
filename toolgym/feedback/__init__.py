"""What learns from episodes: step labels, and preference pairs."""
