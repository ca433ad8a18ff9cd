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
    """Validate the finding, and convert subclasses of str, which msgspec can't encode as JSON."""
    if not isinstance(found, Finding):
        raise UserError(
            f"the check `{check.name}` returned a value of the type {type(found).__name__}. "
            "It must return None, True, False, a string or a Finding."
        )
    if not isinstance(found.words, tuple | list):
        raise _wrong_type(check, "words", found.words, "a tuple of strings")

    def plain(field: str, text: object) -> str:
        if not isinstance(text, str):
            raise _wrong_type(check, field, text, "a string")
        return well_formed(str.__str__(text))

    marked = tuple(plain("words", word) for word in found.words)
    try:
        spans = tuple((index(start), index(end)) for start, end in found.spans)
    except (TypeError, ValueError):
        raise _wrong_type(check, "spans", found.spans, "a tuple of (start, end) pairs") from None
    return Finding(plain("detail", found.detail), marked, plain("source", found.source), spans)


def _wrong_type(check: Check, field: str, value: object, expected: str) -> UserError:
    return UserError(
        f"the check `{check.name}` returned a Finding with a value of the type "
        f"{type(value).__name__} in `{field}`, where {expected} belongs."
    )
