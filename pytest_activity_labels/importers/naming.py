"""The ids and notes of imported cases, and what they say about where a case came from."""

import itertools
import re
from collections.abc import Container, Sequence

from msgspec import Struct

from ..suite.cases import Case, Step
from ..support.text import digest
from .events import AgentRun
from .privacy.stand_ins import MASK

_ORIGIN_DIGITS = 8
_ORIGIN = re.compile(rf"-([\da-f]{{{_ORIGIN_DIGITS}}})(?:-\d+)?\Z")
_STEPS = re.compile(r"steps? (?:(\d{1,6}) to )?(\d{1,6})\.")
_MOST_WORDS = 4


def case_id(steps: Sequence[Step], tools: Sequence[str], origin: str, taken: Container[str]) -> str:
    """Joins the first tool, a few words and the run's digest: `bash-checking-stock-3fa9c1d2`."""
    said = steps[0].production_label or (steps[0].payload and steps[0].payload.last_assistant_text)
    plain = (word.strip(".,:!?") for word in (said or "").replace(MASK, "").split())
    words = [word for word in plain if word.isascii() and word.isalpha()][:_MOST_WORDS]
    parts = [*tools[:1], *words] if words else tools[:3]
    slug = re.sub(r"[^a-z\d_]+", "-", "-".join(parts).lower())[:60].strip("-_") or "case"
    name = f"{slug}-{origin[:_ORIGIN_DIGITS]}"
    names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)


def notes(description: str, first: int, last: int) -> str:
    steps = f"step {first}" if first == last else f"steps {first} to {last}"
    return f"Imported from {description[:200]}, {steps}."


class CaseSource(Struct):
    """Where a stored case came from."""

    steps: range  # of its run, counted from 0
    run: str


class Origins:
    """Reads from ids and notes which steps were imported, so that edited cases are still known."""

    def __init__(self) -> None:
        self.cases: dict[str, CaseSource] = {}  # by id
        self.has_windows = self.has_digests = False
        self._by_origin: dict[str, list[str]] = {}

    def add(self, case: Case) -> Case:
        noted = _STEPS.search(case.notes or "")
        first, last = (noted[1] or noted[2], noted[2]) if noted else (1, len(case.steps))
        self.cases[case.id] = CaseSource(range(int(first) - 1, int(last)), case.run)
        self.has_windows |= bool(case.run)
        if origin := _ORIGIN.search(case.id):
            self._by_origin.setdefault(origin[1], []).append(case.id)
            self.has_digests = True
        return case

    def made_from(self, origin: str) -> list[tuple[str, CaseSource]]:
        return [
            (name, self.cases[name]) for name in self._by_origin.get(origin[:_ORIGIN_DIGITS], ())
        ]

    def first_release_id(self, run: AgentRun) -> str | None:
        """The id of the case that version 0.1 made of a run, if the corpus has it."""
        name = f"{run.kind}-{digest(run.key)[:10]}"
        return name if name in self.cases else None
