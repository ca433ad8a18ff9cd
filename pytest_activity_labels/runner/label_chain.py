"""What a test receives from the `label_chain` fixture."""

from collections.abc import Collection, Sequence

import msgspec

from ..corpus.cases import Case
from ..results.records import Record
from ..suite.chain import Chain
from ..suite.variants import Variant


class LabelChain(msgspec.Struct, frozen=True):
    variant: Variant
    case: Case
    sample: int
    model: str
    records: tuple[Record, ...]  # one for each step
    violations: tuple[str, ...]  # flags of the checks that the suite lists under `always`

    @classmethod
    def of(cls, chain: Chain, records: Sequence[Record], always: Collection[str]) -> "LabelChain":
        violations = tuple(
            f"{record.step_id}: {flag} in {record.label!r}"
            for record in records
            for flag in record.flags
            if flag.partition(":")[0] in always and not chain.is_shipped
        )
        model = chain.model.name
        return cls(chain.variant, chain.case, chain.sample, model, tuple(records), violations)

    @property
    def labels(self) -> list[str]:
        """Leaves out the steps that gave no label: an empty reply or a refusal."""
        return [record.label for record in self.records if record.label]

    @property
    def flags(self) -> list[str]:
        return [flag for record in self.records for flag in record.flags]

    def __repr__(self) -> str:
        return f"<{self.variant.name}/{self.case.id}/{self.sample} {self.labels!r}>"
