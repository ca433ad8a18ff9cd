"""The user's settings and variants, and the plan of a run: which chains it has."""
