"""What a test receives from the `label_chain` fixture."""

import msgspec

from ..corpus.cases import Case
from ..results.records import Record
from ..suite.variants import Variant


class LabelChain(msgspec.Struct, frozen=True):
    variant: Variant
    case: Case
    sample: int
    model: str
    records: tuple[Record, ...]  # one for each step
    violations: tuple[str, ...]  # flags of the checks that the suite lists under `always`

    @property
    def labels(self) -> list[str]:
        """Without the steps that gave none: an empty reply or a refusal."""
        return [record.label for record in self.records if record.label]

    @property
    def flags(self) -> list[str]:
        return [flag for record in self.records for flag in record.flags]

    def __repr__(self) -> str:
        return f"<{self.variant.name}/{self.case.id}/{self.sample} {self.labels!r}>"
