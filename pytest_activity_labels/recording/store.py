"""The folder of cassettes, and finding the recording that answers a job."""

import contextlib
import re
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..suite import Arm, Chain, Judge, Sweep
from ..suite.exam import ExamLabel
from ..support import file_name
from . import cassettes
from .apis import api_of
from .cassettes import DamagedCassette, Exchange
from .jobs import ChainJob, Job, JudgeJob, Playback, exam_jobs

CHAIN_CASSETTE = re.compile(r"(?P<case>.+)\.(?P<sample>[1-9][0-9]{0,6})\.yaml")


class Found(msgspec.Struct, frozen=True):
    """A cassette that answers all of a job's requests, and those answers."""

    cassette: str
    exchanges: list[Exchange]


class FurtherSamples(msgspec.Struct):
    """The numbers of an arm's recorded samples, past those that the run requires."""

    whole: list[int] = []  # current for every case
    partial: list[int] = []  # current for some cases
    stale: list[int] = []  # current for none

    @property
    def highest(self) -> int:
        return max([*self.whole, *self.partial, *self.stale], default=0)


class Store:
    """A store caches what it has read, so make a new one after recording."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._kept: dict[str, list[Exchange]] = {}
        self._listings: dict[str, dict[int, list[str]]] = {}
        self._indexes: dict[tuple[str, int], dict[tuple[str, str], list[str]]] = {}

    def load(self, cassette: str) -> list[Exchange] | None:
        """Returns None if there is no such file. Raises DamagedCassette."""
        return self._kept.get(cassette) or cassettes.load(self.folder / cassette)

    def load_if_whole(self, cassette: str) -> list[Exchange]:
        """Returns an empty list for a damaged file. It caches, since searches reread files."""
        if cassette not in self._kept:
            self._kept[cassette] = []
            with contextlib.suppress(DamagedCassette):
                self._kept[cassette] = cassettes.load(self.folder / cassette) or []
        return self._kept[cassette]

    def find(self, job: Job) -> Found | None:
        """Looks in the job's own cassette, then in any of the same model and sample.

        That is why renaming a variant or a case costs nothing. Raises DamagedCassette if the job's
        own cassette is damaged.
        """
        own = self.load(job.cassette) or []
        if own and isinstance(job, JudgeJob) and job.lacks_grade(own[0]):
            job = job.without_grade
        if played := _play(job, own):
            return Found(job.cassette, played)
        if not isinstance(job, ChainJob):
            return None
        first = api_of(job.model).texts(job.request(0, []))
        for cassette in self._index(job.model.name, job.chain.sample).get(first, ()):
            if played := _play(job, self.load_if_whole(cassette)):
                return Found(cassette, played)
        return None

    def exam_of(self, judge: Judge) -> list[tuple[ExamLabel, JudgeJob]]:
        """An exam that was sat before there were grades has no weak labels until it is renewed."""
        jobs = list(exam_jobs(judge))
        answers = ((job, one) for _, job in jobs for one in self.load_if_whole(job.cassette))
        is_older = any(job.lacks_grade(answer) for job, answer in answers)
        return [(label, job) for label, job in jobs if not (is_older and label.kind == "weak")]

    def chain_cassettes(self, model: str) -> dict[int, list[str]]:
        """Lists a model's cassettes by sample."""
        if model not in self._listings:
            samples: dict[int, list[str]] = {}
            for path in sorted((self.folder / file_name(model)).glob("*/*.yaml")):
                if name := CHAIN_CASSETTE.fullmatch(path.name):
                    samples.setdefault(int(name["sample"]), []).append("/".join(path.parts[-3:]))
            self._listings[model] = dict(sorted(samples.items()))
        return self._listings[model]

    def further_samples(self, sweep: Sweep, arm: Arm) -> FurtherSamples:
        further, own_folder = FurtherSamples(), f"{file_name(arm.model)}/{file_name(arm.variant)}/"
        for sample, recorded in self.chain_cassettes(arm.model).items():
            if sample <= sweep.samples:
                continue
            found = [self.find_further(c) or self._is_damaged(c) for c in sweep.sample(arm, sample)]
            if all(found):
                further.whole.append(sample)
            elif any(found):
                further.partial.append(sample)
            elif any(cassette.startswith(own_folder) for cassette in recorded):
                further.stale.append(sample)
        return further

    def find_further(self, chain: Chain) -> Found | None:
        """Finds the recording of a further sample, which is one that the run doesn't require.

        Another chain's cassette counts only if both chains also share their first sample. So a
        renamed variant keeps its further samples, but a copy of a variant doesn't take them over.
        """
        with contextlib.suppress(DamagedCassette):
            job = ChainJob(chain)
            self.load_if_whole(job.cassette)  # so that replaying it needn't read it again
            found = self.find(job)
            if not found or found.cassette == job.cassette or chain.sample == 1:
                return found
            first = self.find(ChainJob(replace(chain, sample=1)))
            theirs = self.load_if_whole(f"{found.cassette.rsplit('.', 2)[0]}.1.yaml")
            if first and first.exchanges == theirs[: len(first.exchanges)]:
                return found
        return None

    def _is_damaged(self, chain: Chain) -> bool:
        """A damaged cassette counts as recorded, so its sample is graded and its test fails."""
        try:
            self.load(ChainJob(chain).cassette)
        except DamagedCassette:
            return True
        return False

    def _index(self, model: str, sample: int) -> dict[tuple[str, str], list[str]]:
        """Lists the cassettes of a model and sample, by their first instruction and prompt."""
        if (model, sample) not in self._indexes:
            index = self._indexes[model, sample] = {}
            for cassette in self.chain_cassettes(model).get(sample, ()):
                for first in self.load_if_whole(cassette)[:1]:
                    index.setdefault((first.instruction, first.prompt), []).append(cassette)
        return self._indexes[model, sample]


def _play(job: Job, recorded: list[Exchange]) -> list[Exchange] | None:
    playback = Playback(job, recorded)
    return playback.played if recorded and playback.advance() is None else None
