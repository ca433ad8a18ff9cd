"""A chain: one variant on one model and one case, for one sample."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from ..checks.base import Batch
from .cases import Case
from .models import Model
from .variants import PRODUCTION, Variant

UNKNOWN_LABEL = "(a label of about this length, not yet written)"


class Arm(NamedTuple):
    """A variant on a model. Arms are what is gated and compared."""

    variant: str
    model: str


class ChainKey(NamedTuple):
    arm: Arm
    case: str
    sample: int


class Chain(msgspec.Struct, frozen=True, eq=False):
    model: Model
    variant: Variant
    case: Case
    sample: int
    batches: Sequence[Batch]  # one for each step

    @property
    def key(self) -> ChainKey:
        return ChainKey(Arm(self.variant.name, self.model.name), self.case.id, self.sample)

    @property
    def is_shipped(self) -> bool:
        """Whether this is a chain of production labels, which the corpus holds already."""
        return self.variant.name == PRODUCTION

    def __repr__(self) -> str:
        return f"<{self.variant.name}/{self.case.id}/{self.sample}>"

    def prompt(self, index: int, earlier: Sequence[str]) -> str:
        return self.variant.prompt(self.case.steps[index], self.batches[index], earlier)

    def trial_prompts(self) -> list[str]:
        """Returns the prompt of each step, with a placeholder for each earlier label."""
        return [self.prompt(index, [UNKNOWN_LABEL] * index) for index in range(len(self.batches))]


def arm_names(arms: Iterable[Arm]) -> dict[Arm, str]:
    """Names each arm by its variant, with the model added where the variant runs on several."""
    distinct = dict.fromkeys(arms)
    models = Counter(arm.variant for arm in distinct)
    return {arm: "@".join(arm) if models[arm.variant] > 1 else arm.variant for arm in distinct}
