"""What learns from episodes: step labels, preference pairs, judges and reward models."""
