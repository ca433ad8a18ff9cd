"""The record of each step, and the JSON file that holds a run's records."""
