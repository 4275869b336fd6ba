"""From a rubric to a judge that agrees with people. docs/judge.md walks through it."""
