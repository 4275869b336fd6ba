"""The people in a task: its customer and its reviewer."""
