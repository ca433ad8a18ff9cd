"""Helpers that know nothing about labels: errors, files, text, YAML and JSON."""
