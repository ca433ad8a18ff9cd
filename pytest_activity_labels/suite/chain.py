"""A chain: one variant on one case, for one sample."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..corpus.batch import Batch
from ..corpus.cases import Case
from ..corpus.prompt import Request, build_request
from .variants import Variant

ChainKey = tuple[str, str, int]


@dataclass(frozen=True, eq=False, repr=False)
class Chain:
    model: str
    variant: Variant
    case: Case
    sample: int
    batches: Sequence[Batch]  # one for each step

    def __repr__(self) -> str:
        return f"{self.variant.name}/{self.case.id}/{self.sample}"

    @property
    def key(self) -> ChainKey:
        return self.variant.name, self.case.id, self.sample

    def request(self, index: int, earlier: Sequence[str]) -> Request:
        prompt = self.variant.prompt(self.case.steps[index], self.batches[index], earlier)
        return build_request(self.model, self.variant.instruction, prompt)
