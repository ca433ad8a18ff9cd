"""The ids and notes of imported cases, and what they say about where a case came from."""

import itertools
import re
from collections.abc import Container, Sequence

from ..corpus.cases import Case, Step
from ..support.text import digest
from .events import AgentRun
from .privacy.stand_ins import MASK

_ORIGIN_DIGITS = 8
_ORIGIN = re.compile(rf"-([\da-f]{{{_ORIGIN_DIGITS}}})(?:-\d+)?\Z")
_LAST_STEP = re.compile(r"steps? (?:\d+ to )?(\d{1,9})\.")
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


class Origins:
    """Reads from ids and notes which steps were imported, so that edited cases are still known."""

    def __init__(self) -> None:
        self.sizes: dict[str, int] = {}  # the number of steps, by id
        self._last_steps: dict[str, tuple[int, str]] = {}  # step number and case id, by origin

    def add(self, case: Case) -> Case:
        self.sizes[case.id] = len(case.steps)
        if origin := _ORIGIN.search(case.id):
            noted = _LAST_STEP.search(case.notes or "")
            last = int(noted[1]) if noted else len(case.steps), case.id
            self._last_steps[origin[1]] = max(last, self._last_steps.get(origin[1], last))
        return case

    def last_step(self, origin: str) -> tuple[int, str]:
        """The last step of a run that was imported, and the id of its case."""
        return self._last_steps.get(origin[:_ORIGIN_DIGITS], (0, ""))

    def first_release_id(self, run: AgentRun) -> str | None:
        """The id of the case that version 0.1 made of a run, if the corpus has it."""
        name = f"{run.kind}-{digest(run.key)[:10]}"
        return name if name in self.sizes else None
