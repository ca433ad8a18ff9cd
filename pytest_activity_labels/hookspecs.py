"""Hooks that a project can implement in its conftest.py."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .checks import Check


def pytest_activity_labels_checks() -> "Iterable[Check] | None":
    """Return the project's own checks. Each gets a column and can be gated."""
