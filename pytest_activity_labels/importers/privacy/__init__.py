"""Keeps a person's words, secrets and personal data out of the corpus."""
