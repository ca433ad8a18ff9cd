"""Pure functions from records to flags, rates, comparisons and gates."""
