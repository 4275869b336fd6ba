"""From a rubric to a judge that agrees with people. docs/how-to/learnt-rewards.md walks through it."""
