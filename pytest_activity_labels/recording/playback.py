"""Matches a chain's requests with recorded exchanges."""

from collections.abc import Iterable

from ..corpus.prompt import Request, prompt_of
from ..suite.chain import Chain
from .cassettes import Exchange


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
