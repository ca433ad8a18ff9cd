"""A person's votes on pairs of labels, as votes.yaml holds them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr

from ..checks.base import Batch
from ..recording.run import MAX_BYTES
from ..suite import Arm
from ..suite.chain import arm_names
from ..support import UserError, digest, listed, read_text, relative_path
from ..support.documents import Document, Strict

FIRST, SECOND, TIE, BOTH_BAD = CHOICES = ("first", "second", "tie", "both-bad")

_CONFLICT = re.compile(r"^(<{7} |={7}$|>{7} )", re.MULTILINE)


class PairKey(NamedTuple):
    """The batch and two labels of a vote. Renaming a variant or a case doesn't change it."""

    batch: str
    labels: frozenset[str]


class Vote(Strict, frozen=True, kw_only=True, omit_defaults=True):
    case: str = ""  # this and `step` are for people who read the file
    step: str = ""
    vote: str
    first: str
    second: str
    batch: str
    review: str = ""  # the two sides that were reviewed, as `review_name` gives them
    # Release 0.2.0 wrote these two. They are kept in the file, and not used.
    round: str = ""
    pairs: Annotated[int, Meta(ge=0, le=10**9)] = 0

    def __post_init__(self) -> None:
        choice = re.sub("[ _]", "-", self.vote.strip().lower())
        if choice not in CHOICES:
            raise ValueError(f"`vote` is one of {listed(CHOICES)}, not `{self.vote}`")
        force_setattr(self, "vote", choice)
        force_setattr(self, "batch", self.batch.strip().lower())
        for label in (FIRST, SECOND):  # YAML's `>` and `|` add a line break
            force_setattr(self, label, getattr(self, label).strip("\n"))

    @property
    def key(self) -> PairKey:
        return PairKey(self.batch, frozenset((self.first, self.second)))

    @property
    def winner(self) -> str | None:
        return {FIRST: self.first, SECOND: self.second}.get(self.vote)


class _Results(msgspec.Struct):
    votes: list[Vote] = []


def review_name(arms: Iterable[Arm]) -> str:
    """Names two sides in alphabetical order, which doesn't tell who wrote which label."""
    return listed(sorted(arm_names(arms).values()))


@lru_cache(maxsize=65536)
def batch_id(batch: Batch) -> str:
    """Digests all that a voter sees of a batch. Changing the formula would orphan stored votes."""
    calls = [(call.name, call.input, call.output, call.failed) for call in batch.calls]
    return digest((batch.context, calls, batch.omitted))[:12]


def load_votes(path: Path) -> list[Vote]:
    return votes_in(vote_file(path)) if path.exists() else []


def stored_votes(results: Path) -> list[Vote]:
    """Returns the votes that a results file holds."""
    try:
        return msgspec.json.decode(read_text(results, MAX_BYTES), type=_Results).votes
    except msgspec.DecodeError as error:
        raise UserError(f"{relative_path(results)}: not a results file: {error}") from None


def vote_file(path: Path) -> Document:
    text = read_text(path)
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        raise UserError(
            f"{relative_path(path)}:{line}: a merge conflict. To keep the votes of both sides, "
            "delete just the lines that start with <<<<<<<, |||||||, ======= and >>>>>>>"
        )
    return Document.read(path)


def votes_in(document: Document) -> list[Vote]:
    if not isinstance(document.data, list | None):
        raise document.error("expected a list of votes, each starting with `- `")
    return [document.convert(Vote, i) for i, item in enumerate(document.data or ()) if item]


def by_pair(votes: Sequence[Vote]) -> dict[PairKey, list[Vote]]:
    """Groups the votes. A pair can have several, as after merging branches that both voted."""
    pairs: dict[PairKey, list[Vote]] = {}
    for vote in votes:
        pairs.setdefault(vote.key, []).append(vote)
    return pairs
