"""Review by people: the shared queue, and how calls reach it."""
