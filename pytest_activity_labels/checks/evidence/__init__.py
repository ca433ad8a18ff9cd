"""Checks that compare a label with its batch. They prefer a miss to a false alarm."""

from .attempt import Attempt
from .example_leak import ExampleLeak
from .masked_failure import MaskedFailure
from .ungrounded import Ungrounded
from .vague import Vague

__all__ = ["Attempt", "ExampleLeak", "MaskedFailure", "Ungrounded", "Vague"]
