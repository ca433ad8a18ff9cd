"""What `improve` fitted a variant to, so that no verdict counts those cases in its favour."""

import re
from collections.abc import Mapping

import msgspec

from ..support.text import UNSPACED, digest
from .cases import Case

_WRITTEN = re.compile(r"finalist (\d{1,6}); cases ([\da-f ]+); wording([\da-f ]*)")
_MOST_PHRASES = 24


class Tuning(msgspec.Struct, frozen=True):
    cases: frozenset[str] = frozenset()  # a mark for each case's id, and one for its content
    wording: frozenset[str] = frozenset()  # marks for some of the phrases that the search added
    finalist: int = 1  # how many finalists have met the held-out cases, with this one

    @classmethod
    def read(cls, written: str | Mapping[str, str]) -> "Tuning":
        """A mapping has the content id of each case, by its id."""
        if not isinstance(written, str):
            return cls(marks_of(written))
        if not (found := _WRITTEN.fullmatch(" ".join(written.split()))):
            raise ValueError("`tuned_on` isn't as `improve` wrote it. Restore it")
        return cls(frozenset(found[2].split()), frozenset(found[3].split()), int(found[1]))

    def __str__(self) -> str:
        cases, wording = (" ".join(sorted(marks)) for marks in (self.cases, self.wording))
        return f"finalist {self.finalist}; cases {cases}; wording {wording}".strip()

    def as_setting(self) -> dict[str, str]:
        return {"tuned_on": str(self)} if self.cases else {}

    def __or__(self, later: "Tuning") -> "Tuning":
        finalist = max(self.finalist, later.finalist)
        return Tuning(self.cases | later.cases, later.wording or self.wording, finalist)

    def covers(self, case: Case) -> bool:
        """A case that was renamed, or else edited, is still known."""
        return bool(self.cases and self.cases & marks_of({case.id: case.content_id()}))

    def is_copied_by(self, instruction: str) -> bool:
        return 2 * len(self.wording & _phrases(instruction)) > len(self.wording)


def marks_of(content_ids: Mapping[str, str]) -> frozenset[str]:
    marks = (mark for name, own in content_ids.items() for mark in (digest(name)[:7], own[:7]))
    return frozenset(mark for mark in marks if re.fullmatch(r"[\da-f]+", mark))


def added_wording(start: str, result: str) -> frozenset[str]:
    return frozenset(sorted(_phrases(result) - _phrases(start))[:_MOST_PHRASES])


def _phrases(text: str) -> set[str]:
    """Returns a mark for each three words in a row, whatever their case and punctuation."""
    words = re.findall(rf"[{UNSPACED}]|[^\W{UNSPACED}]+", text.casefold())
    return {digest(words[start : start + 3])[:5] for start in range(len(words) - 2)}
