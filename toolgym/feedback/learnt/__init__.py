"""The small models that give rewards: one of steps, and one distilled from a judge."""
