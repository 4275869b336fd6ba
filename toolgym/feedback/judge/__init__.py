"""From a rubric to a judge that agrees with people. See docs/how-to/learnt-rewards.md."""
