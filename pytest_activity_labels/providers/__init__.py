"""Talking to a model's API: requests, replies, credentials, failures and prices."""
