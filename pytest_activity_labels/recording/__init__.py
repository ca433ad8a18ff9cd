"""Cassettes: finding out which answers are missing, recording them, and replaying them."""
