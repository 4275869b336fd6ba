"""Data for training and testing: demonstrations, and tasks from production logs."""
