"""What the tasks of the `files`, `shell` and `python` packs share: a seeded workspace."""
