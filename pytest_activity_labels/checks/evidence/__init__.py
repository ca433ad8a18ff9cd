"""Checks that hold a label against its batch. A false alarm costs more than a miss."""

from .example_leak import ExampleLeak
from .masked_failure import MaskedFailure
from .ungrounded import Ungrounded

__all__ = ["ExampleLeak", "MaskedFailure", "Ungrounded"]
