"""Turns other systems' files into cases.

Files are read as rows, which `formats/` reduces to events. The events are grouped into batches, and
repeated steps are dropped. The steps that are chosen are masked by `privacy/` and written as cases.
"""
