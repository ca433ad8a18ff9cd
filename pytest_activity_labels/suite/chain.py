"""A chain: one variant on one case, for one sample."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..corpus.batch import Batch
from ..corpus.cases import Case
from ..corpus.prompt import Request, build_prompt, build_request, prompt_of
from ..recording.cassettes import Exchange
from ..support.files import file_name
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

    def cassette(self, folder: Path) -> Path:
        name = f"{file_name(self.case.id)}.{self.sample}.yaml"
        return folder.joinpath(file_name(self.model), file_name(self.variant.name), name)

    def request(self, index: int, earlier: Sequence[str]) -> Request:
        prompt = build_prompt(self.variant, self.case.steps[index], self.batches[index], earlier)
        return build_request(self.model, self.variant.instruction, prompt)


class Playback:
    """Walks a chain, answering each request from a recording of that very request, used once."""

    def __init__(self, chain: Chain, recorded: Iterable[Exchange]) -> None:
        self.chain = chain
        self.played: list[Exchange] = []
        self.labels: list[str] = []
        self._unused: dict[str, list[Exchange]] = {}
        for exchange in recorded:
            self._unused.setdefault(prompt_of(exchange.request), []).append(exchange)

    def advance(self) -> Request | None:
        """Play as far as the recordings go. Returns the request that has none, if there is one."""
        while len(self.played) < len(self.chain.batches):
            request = self.chain.request(len(self.played), self.labels)
            alike = self._unused.get(prompt_of(request), [])
            match = next((exchange for exchange in alike if exchange.request == request), None)
            if match is None:
                return request
            alike.remove(match)
            self.add(match)
        return None

    def add(self, exchange: Exchange) -> None:
        self.played.append(exchange)
        if label := exchange.reply.label:
            self.labels.append(label)

    @property
    def unused(self) -> list[Exchange]:
        return [exchange for alike in self._unused.values() for exchange in alike]
