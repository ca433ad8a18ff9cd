"""`activity-labels improve`: searches for a better instruction, and tests it on unseen cases."""
