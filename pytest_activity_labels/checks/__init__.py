"""One small function per flag. A project imports these names to add checks of its own."""

from .base import Check, Finding, Label, NotApplicable

__all__ = ["Check", "Finding", "Label", "NotApplicable"]
