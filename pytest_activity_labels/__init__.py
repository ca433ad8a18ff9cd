"""Find out whether a changed instruction gives an agent UI better activity labels."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import Evaluation, UserError, evaluate, evaluate_async

__all__ = ["Evaluation", "UserError", "evaluate", "evaluate_async"]


def __getattr__(name: str) -> object:
    """Imports the API when it is first used, since every pytest run imports this package."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)
