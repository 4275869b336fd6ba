"""Users' own task files: the format, its reading and writing, and the tasks that it gives."""
