"""A job is a series of requests that share a cassette: a chain's labels, or one judgement."""

import contextlib
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

import msgspec

from ..corpus.batch import Batch
from ..judge import prompt as judge_prompt
from ..judge.exam import ExamLabel, exam_labels
from ..judge.questions import BUILT_IN
from ..providers.api import Request, limit_name, may_think
from ..providers.apis import api_of
from ..providers.reply import Reply, over_limit
from ..suite.chain import Chain
from ..suite.models import Model
from ..suite.sweep import Judge
from ..support.files import file_name
from ..support.text import digest
from .cassettes import Exchange, Stamp

LABEL_TOKEN_LIMIT = 256  # LibreChat's
JUDGE_FOLDER = "_judge"  # no model's folder starts with an underscore
EXAM_FOLDER = "exam"


class Job(Protocol):
    @property
    def model(self) -> Model: ...

    @property
    def cassette(self) -> str:
        """Its path in the folder of cassettes."""

    @property
    def size(self) -> int:
        """How many requests it makes."""

    @property
    def reply_tokens(self) -> int:
        """About how long a reply is, without thinking."""

    def request(self, index: int, answers: Sequence[str]) -> Request:
        """The next request, given the answers so far."""

    def answer(self, exchange: Exchange) -> str:
        """What later requests may show of a reply. Raises ValueError if it holds no answer."""

    def is_worth_repeating(self, recorded: Sequence[Exchange]) -> bool:
        """Whether a recording is of so little use that `new_episodes` should replace it."""


class ChainJob(msgspec.Struct, frozen=True):
    chain: Chain
    reply_tokens: int = 20

    @property
    def model(self) -> Model:
        return self.chain.model

    @property
    def cassette(self) -> str:
        chain = self.chain
        return chain_cassette(chain.model.name, chain.variant.name, chain.case.id, chain.sample)

    @property
    def size(self) -> int:
        return len(self.chain.batches)

    @property
    def stamp(self) -> Stamp | None:
        own = self.chain.variant.own_prompt
        if not (own and own.setting == "builder"):
            return None
        return Stamp(batches_digest(self.chain.batches), digest(self.chain.trial_prompts())[:16])

    def request(self, index: int, answers: Sequence[str]) -> Request:
        instruction, prompt = self.chain.variant.instruction, self.chain.prompt(index, answers)
        return api_of(self.model).build_request(self.model, instruction, prompt, LABEL_TOKEN_LIMIT)

    def answer(self, exchange: Exchange) -> str:
        return read_label(self.chain, exchange)

    def is_worth_repeating(self, recorded: Sequence[Exchange]) -> bool:
        return False  # an empty label is a result: production would have got it too


class JudgeJob(msgspec.Struct, frozen=True):
    judge: Judge
    message: str
    name: str  # of its cassette
    size: int = 1

    @classmethod
    def of(cls, judge: Judge, batch: Batch, earlier: Sequence[str], label: str) -> "JudgeJob":
        """Named by what is judged, so that the same label on the same batch is judged once."""
        message = judge_prompt.message(batch, earlier, label)
        return cls(judge, message, hashlib.sha256(message.encode()).hexdigest()[:20])

    @property
    def model(self) -> Model:
        return self.judge.model

    @property
    def cassette(self) -> str:
        return f"{judge_folder(self.judge)}/{self.name}.yaml"

    @property
    def reply_tokens(self) -> int:
        return 40 * len(self.judge.questions)

    def request(self, index: int, answers: Sequence[str]) -> Request:
        limit = 3 * self.reply_tokens + 4096 * may_think(self.model)
        instruction = judge_prompt.instruction(self.judge.questions)
        return api_of(self.model).build_request(self.model, instruction, self.message, limit)

    def answer(self, exchange: Exchange) -> str:
        return exchange.reply.text

    def is_worth_repeating(self, recorded: Sequence[Exchange]) -> bool:
        """A label needs a judgement that can be read. In the exam, the first answer stands."""
        try:
            self.flags(recorded[0])
        except ValueError:
            return not self.name.startswith(EXAM_FOLDER)
        return False

    def flags(self, exchange: Exchange) -> dict[str, str]:
        """The reason for each flag that the judge raised. Raises ValueError if it can't be read."""
        reply = _require_answer(exchange, "answer")
        try:
            return judge_prompt.read_answer(reply.text_after_thinking, self.judge.questions)
        except ValueError:
            if reply.is_cut_short:
                raise ValueError(over_limit(limit_name(exchange.request))) from None
            raise


class Playback:
    """Walks through a job, answering each request with a recording of that very request."""

    def __init__(self, job: Job, recorded: Iterable[Exchange]) -> None:
        self._job = job
        self.played: list[Exchange] = []
        self._answers: list[str] = []
        self._position = 0
        self._unused: dict[str, list[Exchange]] = {}  # by prompt; each is used once
        for exchange in recorded:
            self._unused.setdefault(exchange.prompt, []).append(exchange)

    def advance(self) -> Request | None:
        """Play as far as the recordings go. Returns the request that has none, if there is one."""
        while self._position < self._job.size:
            request = self._job.request(self._position, self._answers)
            alike = self._unused.get(api_of(self._job.model).texts(request)[1], [])
            match = next((exchange for exchange in alike if exchange.request == request), None)
            if match is None:
                return request
            alike.remove(match)
            self.add(match)
        return None

    def add(self, exchange: Exchange) -> None:
        self.played.append(exchange)
        self._position += 1
        if self._position < self._job.size:  # no request shows the last answer
            with contextlib.suppress(ValueError):
                self._answers.append(self._job.answer(exchange))

    def skip(self, answer: str) -> None:
        """Go on as if the request had got this answer, to see which requests would follow."""
        self._position += 1
        self._answers.append(answer)

    @property
    def unused(self) -> list[Exchange]:
        return [exchange for alike in self._unused.values() for exchange in alike]


def chain_cassette(model: str, variant: str, case: str, sample: int) -> str:
    return f"{file_name(model)}/{file_name(variant)}/{file_name(case)}.{sample}.yaml"


def batches_digest(batches: Sequence[Batch]) -> str:
    return digest(msgspec.json.encode(batches))[:16]


def judge_folder(judge: Judge) -> str:
    return f"{JUDGE_FOLDER}/{file_name(judge.model.name)}"


def read_label(chain: Chain, exchange: Exchange) -> str:
    """Raises ValueError, with the cause, if the reply holds no label."""
    if label := chain.variant.label(_require_answer(exchange, "label").text):
        return label
    raise ValueError("empty label")


def labels_in(chain: Chain, exchanges: Iterable[Exchange]) -> Iterator[str | None]:
    for exchange in exchanges:
        try:
            yield read_label(chain, exchange)
        except ValueError:
            yield None


def judge_jobs(
    judge: Judge, batches: Iterable[Batch], labels: Iterable[str | None]
) -> Iterator[JudgeJob | None]:
    """For each step of a chain, as far as it has labels. A step without one gets None."""
    earlier: list[str] = []
    for batch, label in zip(batches, labels, strict=False):
        yield JudgeJob.of(judge, batch, earlier, label) if label else None
        if label:
            earlier.append(label)


def exam_jobs(judge: Judge) -> Iterator[tuple[ExamLabel, JudgeJob]]:
    """With the built-in questions alone, so that the suite's own need no new exam."""
    examined = Judge(judge.model, BUILT_IN)
    for label in exam_labels():
        message = judge_prompt.message(label.batch, label.earlier, label.text)
        yield label, JudgeJob(examined, message, f"{EXAM_FOLDER}/{label.id}")


def _require_answer(exchange: Exchange, wanted: str) -> Reply:
    reply = exchange.reply
    if not reply.is_answer:
        raise ValueError(reply.why_no_answer(wanted, limit_name(exchange.request)))
    return reply
