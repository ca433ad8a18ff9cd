"""Turns other systems' files into cases.

files → rows → events (formats/) → batches → candidates → chosen → masked (privacy/) → cases
"""
