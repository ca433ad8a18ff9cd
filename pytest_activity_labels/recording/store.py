"""The folder of cassettes, and finding the recording that answers a job."""

import contextlib
import re
from pathlib import Path

from msgspec.structs import replace

from ..providers.apis import api_of
from ..suite.chain import Arm, Chain
from ..suite.sweep import Sweep
from ..support.files import file_name
from . import cassettes
from .cassettes import DamagedCassette, Exchange
from .jobs import ChainJob, Job, Playback

CHAIN_CASSETTE = re.compile(r"(?P<case>.+)\.(?P<sample>[1-9][0-9]{0,6})\.yaml")


class Store:
    """It remembers what it has searched, so make a new one after recording."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._kept: dict[str, list[Exchange]] = {}
        self._listings: dict[str, dict[int, list[str]]] = {}
        self._indexes: dict[tuple[str, int], dict[tuple[str, str], list[str]]] = {}

    def load(self, cassette: str) -> list[Exchange] | None:
        """None if there is no such file. Raises DamagedCassette."""
        return self._kept.get(cassette) or cassettes.load(self.folder / cassette)

    def load_if_whole(self, cassette: str) -> list[Exchange]:
        """Searches use this, and meet a file several times, so the result is kept."""
        if cassette not in self._kept:
            self._kept[cassette] = []
            with contextlib.suppress(DamagedCassette):
                self._kept[cassette] = cassettes.load(self.folder / cassette) or []
        return self._kept[cassette]

    def find(self, job: Job) -> tuple[str, list[Exchange]] | None:
        """A cassette that answers all the job's requests, and those answers.

        It is the job's own, or else any of the same model and sample. That is why renaming a
        variant or a case costs nothing. Raises DamagedCassette if the job's own is damaged.
        """
        if played := _play(job, self.load(job.cassette) or []):
            return job.cassette, played
        return self._find_elsewhere(job)

    def _find_elsewhere(self, job: Job) -> tuple[str, list[Exchange]] | None:
        if not isinstance(job, ChainJob):
            return None
        first = api_of(job.model).texts(job.request(0, []))
        for cassette in self._index(job.model.name, job.chain.sample).get(first, ()):
            if played := _play(job, self.load_if_whole(cassette)):
                return cassette, played
        return None

    def chain_cassettes(self, model: str) -> dict[int, list[str]]:
        """By sample."""
        if model not in self._listings:
            samples: dict[int, list[str]] = {}
            for path in sorted((self.folder / file_name(model)).glob("*/*.yaml")):
                if name := CHAIN_CASSETTE.fullmatch(path.name):
                    samples.setdefault(int(name["sample"]), []).append("/".join(path.parts[-3:]))
            self._listings[model] = dict(sorted(samples.items()))
        return self._listings[model]

    def further_samples(self, sweep: Sweep) -> tuple[dict[Arm, list[int]], dict[Arm, list[int]]]:
        """Each arm's samples past the sweep's: those that are whole and current, and the others."""
        whole: dict[Arm, list[int]] = {}
        others: dict[Arm, list[int]] = {}
        for arm in sweep.arms:
            own_folder = f"{file_name(arm.model)}/{file_name(arm.variant)}/"
            for sample, recorded in self.chain_cassettes(arm.model).items():
                if sample <= sweep.samples:
                    continue
                if all(
                    self.find_further(c) or self._is_damaged(c) for c in sweep.sample(arm, sample)
                ):
                    whole.setdefault(arm, []).append(sample)
                elif any(cassette.startswith(own_folder) for cassette in recorded):
                    others.setdefault(arm, []).append(sample)
        return whole, others

    def find_further(self, chain: Chain) -> tuple[str, list[Exchange]] | None:
        """As `find`, but another's cassette counts only if the first sample is shared with it too.

        Two variants may have the same words and recordings of their own. Neither then takes on the
        other's further samples, while a renamed variant keeps all of its own.
        """
        with contextlib.suppress(DamagedCassette):
            job = ChainJob(chain)
            self.load_if_whole(job.cassette)  # so that replaying it needn't read it again
            found = self.find(job)
            if not found or found[0] == job.cassette or chain.sample == 1:
                return found
            first = self.find(ChainJob(replace(chain, sample=1)))
            theirs = self.load_if_whole(f"{found[0].rsplit('.', 2)[0]}.1.yaml")
            if first and first[1] == theirs[: len(first[1])]:
                return found
        return None

    def _is_damaged(self, chain: Chain) -> bool:
        """Such a chain is left in, so that its item fails and the sample doesn't drop out."""
        try:
            self.load(ChainJob(chain).cassette)
        except DamagedCassette:
            return True
        return False

    def _index(self, model: str, sample: int) -> dict[tuple[str, str], list[str]]:
        """The cassettes of a model and sample, by their first instruction and prompt."""
        if (model, sample) not in self._indexes:
            index = self._indexes[model, sample] = {}
            for cassette in self.chain_cassettes(model).get(sample, ()):
                for first in self.load_if_whole(cassette)[:1]:
                    index.setdefault((first.instruction, first.prompt), []).append(cassette)
        return self._indexes[model, sample]


def _play(job: Job, recorded: list[Exchange]) -> list[Exchange] | None:
    playback = Playback(job, recorded)
    return playback.played if recorded and playback.advance() is None else None
