"""Guards around a project's own checks, so that a mistake in one gives a message that names it."""

from functools import partial
from operator import index

from msgspec.structs import replace

from ..support.errors import UserError
from ..support.javascript import well_formed
from .base import Check, Finding, Label, NotApplicable


def guarded(check: Check) -> Check:
    return replace(check, find=partial(_run, check))


def _run(check: Check, label: Label) -> Finding | None:
    try:
        found = check.find(label)
    except (UserError, NotApplicable):
        raise
    except Exception as error:
        problem = f"the check `{check.name}` raised {error!r} on the label {label.text!r}"
        raise UserError(problem) from error
    if found is None or found is False or (isinstance(found, str) and not found):
        return None
    if found is True:
        return Finding()
    return _with_plain_strings(Finding(found) if isinstance(found, str) else found, check)


def _with_plain_strings(found: object, check: Check) -> Finding:
    """Validates the finding, and converts subclasses of str, which msgspec can't encode."""
    try:
        if not isinstance(found, Finding) or isinstance(found.words, str):
            raise TypeError
        texts = (well_formed(str.__str__(t)) for t in (found.detail, found.source, *found.words))
        detail, source, *words = texts
        spans = tuple((index(start), index(end)) for start, end in found.spans)
        return Finding(detail, tuple(words), source, spans)
    except (TypeError, ValueError):
        raise UserError(
            f"the check `{check.name}` returned {found!r}. It must return None, True, False, a "
            "string or a Finding, whose `words` are strings and whose `spans` are pairs of numbers."
        ) from None
