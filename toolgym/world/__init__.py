"""From a spec to a world: its resources, the plans that simulate them, and seeded records."""
