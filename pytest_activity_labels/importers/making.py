"""Makes cases from parts of runs."""

from collections import Counter
from collections.abc import Container, Iterable

import msgspec

from ..suite.cases import Case, Step
from ..support.text import digest, unique
from . import naming
from .candidates import MAX_STEPS, Candidate, Part
from .privacy.masker import Masker
from .privacy.stand_ins import MASK, SECRET
from .spool import Spool
from .steps import StepMaker
from .traits import tags_of

_RUN_DIGITS = 12


class _MaskedRun(msgspec.Struct):
    """Up to MAX_STEPS steps of a run, as numbers in the spool."""

    steps: list[int]
    stand_ins: int
    origin: str


class CaseMaker:
    """Masks a whole run even for a window of it, since any step may show what is private."""

    def __init__(self, spool: Spool, limit: int, mask: bool, mask_personal: bool) -> None:
        self.limit = limit
        self._spool, self._masks, self._masks_personal = spool, mask, mask_personal
        self._runs: dict[tuple[int, int], _MaskedRun] = {}

    def origin(self, candidate: Candidate) -> str:
        """A digest of the run, made from masked text so that it confirms no guessed secret."""
        return self._masked(candidate, 0).origin

    def steps(self, part: Part) -> tuple[Step, ...]:
        first = part.start - part.start % MAX_STEPS
        numbers = self._masked(part.candidate, first).steps[part.start - first : part.end - first]
        return tuple(map(self._spool.get, numbers))

    def case(self, part: Part, run: str, taken: Container[str]) -> tuple[Case, Counter[str]]:
        """Returns the case, and how many values of each kind are masked in it."""
        masked = self._masked(part.candidate, part.start - part.start % MAX_STEPS)
        steps, identifier = self.steps(part), self._step_maker().identifier
        traits = [step.traits for step in part.steps]
        tools = unique(tool for step in traits for tool in step.tools)[:3]
        origin = self.origin(part.candidate)
        description = identifier(part.candidate.run.description)
        case = Case(
            id=naming.case_id(steps, list(map(identifier, tools)), origin, taken),
            notes=naming.notes(description, part.start + 1, part.end),
            run=run,
            tags=tuple(tag for tag in tags_of(traits) if identifier(tag) == tag),
            steps=steps,
        )
        text, stand_ins = msgspec.json.encode(case).decode(), self._spool.get(masked.stand_ins)
        used = sorted({value for new, value in stand_ins.items() if new != MASK and new in text})
        return case, Counter({SECRET: text.count(MASK)}) + Counter(kind for kind, _ in used)

    def _masked(self, candidate: Candidate, first: int) -> _MaskedRun:
        if (key := (id(candidate), first)) not in self._runs:
            maker, wanted = self._step_maker(), candidate.steps[first : first + MAX_STEPS]
            steps = maker.steps(self._spool.get(step.number) for step in wanted)
            # A run with a key keeps its digest as it grows. The key of captured prompts is a digest
            # of their unmasked text, so it is left out.
            name = "" if candidate.run.kind == "captured" else candidate.run.key
            origin = digest((name, candidate.first_ids, calls_digest(steps[:1] if name else steps)))
            stand_ins = self._spool.add(maker.masker.stand_ins if maker.masker else {})
            numbers = list(map(self._spool.add, steps))
            self._runs[key] = _MaskedRun(numbers, stand_ins, origin[:_RUN_DIGITS])
        return self._runs[key]

    def _step_maker(self) -> StepMaker:
        return StepMaker(self.limit, Masker(self._masks_personal) if self._masks else None)


def calls_digest(steps: Iterable[Step]) -> str:
    calls = [step.payload.entries if step.payload else step.verbatim for step in steps]
    return digest(msgspec.to_builtins(calls))
