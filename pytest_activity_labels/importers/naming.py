"""The ids and notes of imported cases, and what they say about where a case came from."""

import re
from collections.abc import Container, Sequence

from ..suite.cases import Case, Step
from ..support.text import numbered
from .privacy.stand_ins import MASK

ORIGIN_DIGITS = 8
_ORIGIN = re.compile(rf"-([\da-f]{{{ORIGIN_DIGITS}}})(?:-\d+)?\Z")
_STEPS = re.compile(r"steps? (?:(\d{1,6}) to )?(\d{1,6})\.")
_MOST_WORDS = 4


def case_id(steps: Sequence[Step], tools: Sequence[str], origin: str, taken: Container[str]) -> str:
    """Joins the first tool, a few words and the run's digest: `bash-checking-stock-3fa9c1d2`."""
    said = steps[0].production_label or (steps[0].payload and steps[0].payload.last_assistant_text)
    plain = (word.strip(".,:!?") for word in (said or "").replace(MASK, "").split())
    words = [word for word in plain if word.isascii() and word.isalpha()][:_MOST_WORDS]
    parts = [*tools[:1], *words] if words else tools[:3]
    slug = re.sub(r"[^a-z\d_]+", "-", "-".join(parts).lower())[:60].strip("-_") or "case"
    return next(name for name in numbered(f"{slug}-{origin[:ORIGIN_DIGITS]}") if name not in taken)


def notes(description: str, first: int, last: int) -> str:
    steps = f"step {first}" if first == last else f"steps {first} to {last}"
    return f"Imported from {description[:200]}, {steps}."


def source_of(case: Case) -> tuple[str, range]:
    """Reads the run's digest from a case's id, and its steps from its notes, counted from 0."""
    origin, noted = _ORIGIN.search(case.id), _STEPS.search(case.notes or "")
    first, last = (noted[1] or noted[2], noted[2]) if noted else (1, len(case.steps))
    return origin[1] if origin else "", range(int(first) - 1, int(last))
