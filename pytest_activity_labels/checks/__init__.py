"""The checks. A project's own are `Check`s too, added through a hook."""

from .base import Check, Finding, Label

__all__ = ["Check", "Finding", "Label"]
