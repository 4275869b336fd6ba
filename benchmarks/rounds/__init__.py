"""Times a round of RL, against the first release and against other trainers."""
