"""A job is a series of requests that share a cassette: a chain's labels, or one judgement."""

import contextlib
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

import msgspec
from msgspec.structs import replace

from ..checks.base import Batch
from ..suite import Chain, Judge, Model
from ..suite import judge_prompt as judge_prompt
from ..suite.exam import ExamLabel, exam_labels
from ..suite.judge_answer import Judgement, read_answer
from ..suite.judge_prompt import BUILT_IN
from ..support import digest, file_name
from .apis import api_of
from .apis.interface import LIMIT_NAMES, Reply, Request, limit_name, may_think, over_limit
from .cassettes import Exchange, Stamp

THINKING_ROOM = 4096  # tokens that a judge may use beyond those for its answer
JUDGE_FOLDER = "_judge"  # no model's folder starts with an underscore
EXAM_FOLDER = "exam"


class Job(Protocol):
    @property
    def model(self) -> Model: ...

    @property
    def cassette(self) -> str:
        """The path of its cassette, relative to the folder of cassettes."""

    @property
    def size(self) -> int:
        """How many requests it makes."""

    @property
    def reply_tokens(self) -> int:
        """The likely number of tokens in a reply, without thinking."""

    def request(self, index: int, answers: Sequence[str]) -> Request:
        """Builds the next request from the answers so far. It identifies the recording."""

    def extras(self, request: Request) -> Request:
        """Returns the fields that are sent on top of the request, and aren't recorded with it."""

    def answer(self, exchange: Exchange) -> str:
        """Returns the text that later requests may show. Raises ValueError if there is none."""

    def is_worth_repeating(self, recorded: Sequence[Exchange]) -> bool:
        """Tells whether `new_episodes` should replace a recording although it is current."""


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
        return api_of(self.model).label_request(self.model, instruction, prompt)

    def extras(self, request: Request) -> Request:
        return {}

    def answer(self, exchange: Exchange) -> str:
        return read_label(self.chain, exchange)

    def is_worth_repeating(self, recorded: Sequence[Exchange]) -> bool:
        """An empty or slow label is a result, as in production. A server's fault is not."""
        return any(exchange.reply.ending == "broke off" for exchange in recorded)


class JudgeJob(msgspec.Struct, frozen=True):
    judge: Judge
    message: str
    name: str  # of its cassette
    with_grade: bool = True  # an older judgement has none, and still counts for its flags
    size: int = 1

    @classmethod
    def of(cls, judge: Judge, batch: Batch, earlier: Sequence[str], label: str) -> "JudgeJob":
        """The name is a hash of the message, so one label on one batch is judged only once."""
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
        return 40 * (len(self.judge.questions) + 1)

    def request(self, index: int, answers: Sequence[str]) -> Request:
        # Stored judgements have this limit in their requests. `extras` has the one that is sent.
        limit = 120 * len(self.judge.questions) + (THINKING_ROOM if may_think(self.model) else 0)
        instruction = judge_prompt.instruction(self.judge.questions, with_grade=self.with_grade)
        return api_of(self.model).build_request(self.model, instruction, self.message, limit)

    @property
    def without_grade(self) -> "JudgeJob":
        return replace(self, with_grade=False)

    def lacks_grade(self, exchange: Exchange) -> bool:
        """Whether this answers the request that was sent before there were grades."""
        older = judge_prompt.instruction(self.judge.questions, with_grade=False)
        return exchange.instruction == older

    def extras(self, request: Request) -> Request:
        schema = judge_prompt.answer_schema(self.judge.questions)
        return api_of(self.model).judge_extras(request, schema) | self._higher_limit(request)

    def answer(self, exchange: Exchange) -> str:
        return exchange.reply.text

    def is_worth_repeating(self, recorded: Sequence[Exchange]) -> bool:
        """A label needs a judgement that can be read. In the exam, a judge gets one fair try."""
        [exchange] = recorded
        if self.name.startswith(EXAM_FOLDER) or exchange.reply.ending == "refused":
            return exchange.reply.ending == "broke off"
        try:
            self.read(exchange)
        except ValueError:
            return True
        return False

    def read(self, exchange: Exchange) -> Judgement:
        """Raises ValueError if the answer can't be read."""
        reply = _require_answer(exchange, "answer")
        if reply.is_cut_short:  # any answer in it may be a draft
            raise ValueError(over_limit(limit_name(exchange.request)))
        with_grade = not self.lacks_grade(exchange)
        return read_answer(reply.text, self.judge.questions, with_grade=with_grade)

    def _higher_limit(self, request: Request) -> Request:
        """Any model may think, so every judge gets room for it unless the suite sets a limit."""
        name, limit = limit_name(request), 3 * self.reply_tokens + THINKING_ROOM
        has_own_limit = (self.model.settings.parameters or {}).keys() & LIMIT_NAMES
        return {} if has_own_limit or request[name] >= limit else {name: limit}


class Playback:
    """Walks through a job, answering each request with a recording of the same request."""

    def __init__(self, job: Job, recorded: Iterable[Exchange]) -> None:
        self._job = job
        self.played: list[Exchange] = []
        self._answers: list[str] = []
        self._position = 0
        self._unused: dict[str, list[Exchange]] = {}  # by prompt; each is used once
        for exchange in recorded:
            self._unused.setdefault(exchange.prompt, []).append(exchange)

    def advance(self) -> Request | None:
        """Plays as far as the recordings go. Returns the first request that has no recording."""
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
        """Goes on as if the request had got this answer, to see which requests would follow."""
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
    label = chain.variant.label(_require_answer(exchange, "label").text)
    if not label:
        raise ValueError("empty label")
    deadline = chain.model.deadline
    if deadline and (exchange.latency_ms or 0) / 1000 > deadline:
        raise ValueError(f"too slow: the label came after the deadline of {deadline:g} s")
    return label


def labels_in(chain: Chain, exchanges: Iterable[Exchange]) -> Iterator[str | None]:
    for exchange in exchanges:
        try:
            yield read_label(chain, exchange)
        except ValueError:
            yield None


def judge_jobs(
    judge: Judge, batches: Iterable[Batch], labels: Iterable[str | None]
) -> Iterator[JudgeJob | None]:
    """Yields the job that judges each label of a chain, or None for a step with no label."""
    earlier: list[str] = []
    for batch, label in zip(batches, labels, strict=False):
        yield JudgeJob.of(judge, batch, earlier, label) if label else None
        if label:
            earlier.append(label)


def exam_jobs(judge: Judge) -> Iterator[tuple[ExamLabel, JudgeJob]]:
    """The exam has only the built-in questions, so adding a question needs no new exam."""
    examined = Judge(judge.model, BUILT_IN)
    for label in exam_labels():
        message = judge_prompt.message(label.batch, label.earlier, label.text)
        yield label, JudgeJob(examined, message, f"{EXAM_FOLDER}/{label.id}")


def _require_answer(exchange: Exchange, wanted: str) -> Reply:
    reply = exchange.reply
    if not reply.is_answer:
        raise ValueError(reply.why_no_answer(wanted, limit_name(exchange.request)))
    return reply
