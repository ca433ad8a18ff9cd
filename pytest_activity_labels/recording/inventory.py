"""Everything that a suite has recorded: what it needs, what it doesn't, and what is in conflict."""

import contextlib
import itertools
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

import msgspec

from ..suite import BASELINE, Chain, ChainKey, Judge, Suite, Variant
from ..support import file_name, read_text
from ..support.file_changes import Changes, content_of
from . import cassettes, jobs
from .cassettes import DamagedCassette, Exchange
from .jobs import JUDGE_FOLDER, ChainJob, JudgeJob, judge_folder, judge_jobs, labels_in
from .store import CHAIN_CASSETTE, Found, Store

# One of git's conflicts: our lines, perhaps those of the common ancestor, and their lines.
_CONFLICT = re.compile(
    r"^<{7}[^\n]*\n(?P<ours>.*?)(?:^\|{7}[^\n]*\n.*?)?^={7}\n(?P<theirs>.*?)^>{7}[^\n]*\n?",
    re.MULTILINE | re.DOTALL,
)


class Borrowed(msgspec.Struct, frozen=True):
    """A chain that is replayed from another chain's cassette, as it is after a rename."""

    source: Path
    own: Path  # where the chain's cassette belongs
    exchanges: list[Exchange]


def recorded_models(suite: Suite, store: Store) -> Iterator[str]:
    """A folder's name may be a digest, so the model's name is also read from a cassette in it."""
    names = [suite.settings.model, *(suite.settings.models or ())]
    names += filter(None, (variant.model for variant in suite.variants.values()))
    for folder in sorted(store.folder.glob("[!_]*/")):
        paths = (str(path.relative_to(store.folder)) for path in folder.glob("*/*.yaml"))
        first = next(filter(None, map(store.load_if_whole, paths)), None)
        asked = [first[0].request["model"]] if first else []
        spelled = [f"{api}:{name}" for name in asked for api in ("openai", "anthropic")]
        for name in [*names, *asked, *spelled, folder.name]:
            if file_name(name) == folder.name:
                yield name
                break


def every_chain(suite: Suite, store: Store, models: Iterable[str] | None = None) -> Iterator[Chain]:
    """Yields the suite's chains, for each model and sample that has any cassette."""
    for name in recorded_models(suite, store) if models is None else models:
        model = suite.model(name)
        for variant in suite.variants.values():
            for sample in store.chain_cassettes(name) if variant.model in (None, name) else ():
                for case in suite.cases.values():
                    yield Chain(model, variant, case, sample, suite.batches(case.id))


def current_answers(suite: Suite) -> dict[ChainKey, Found]:
    return {chain.key: found for chain, found in _current(suite, Store(suite.cassette_folder))}


def needed_cassettes(suite: Suite, folder: Path) -> set[str]:
    """Returns the names of the chains' cassettes, and those of their current labels' judgements."""
    store, judge = Store(folder), Judge.of(suite)
    needed = {ChainJob(chain).cassette for chain in every_chain(suite, store)}
    if judge:
        for chain, found in _current(suite, store):
            judging = judge_jobs(judge, chain.batches, labels_in(chain, found.exchanges))
            needed.update(job.cassette for job in judging if job)
    return needed


def borrowed(suite: Suite, model: str, samples: int = 1) -> list[Borrowed]:
    """Lists the model's chains that have no current cassette of their own, and replay another."""
    store = Store(suite.cassette_folder)
    return [
        Borrowed(store.folder / found.cassette, store.folder / own, found.exchanges)
        for chain, found in _current(suite, store, [model], samples)
        if found.cassette != (own := ChainJob(chain).cassette)
    ]


def give_own_cassettes(chains: Iterable[Borrowed]) -> None:
    """Give it all of a model's chains, since saving one may replace the source of another."""
    for chain in chains:
        cassettes.save(chain.own, chain.exchanges)


def _current(
    suite: Suite, store: Store, models: Iterable[str] | None = None, samples: int = 1
) -> Iterator[tuple[Chain, Found]]:
    required = max(samples, suite.settings.samples)
    for chain in every_chain(suite, store, models):
        with contextlib.suppress(DamagedCassette):
            is_required = chain.sample <= required
            if found := store.find(ChainJob(chain)) if is_required else store.find_further(chain):
                yield chain, found


def cassettes_of(suite: Suite, variant: str) -> list[Path]:
    """Lists them on every model, with the checkpoints of unfinished chains."""
    return sorted(
        path
        for path in suite.cassette_folder.glob(f"*/{file_name(variant)}/*")
        if path.parts[-3] != JUDGE_FOLDER
        and CHAIN_CASSETTE.fullmatch(path.name.removesuffix(".partial"))
    )


def handed_over(suite: Suite, variant: str, answers: Mapping[ChainKey, Found]) -> Changes:
    """The baseline's cassettes go, and the variant's take their place."""
    changes: Changes = dict.fromkeys(cassettes_of(suite, BASELINE))
    for path in cassettes_of(suite, variant):
        changes[path] = None
        changes[path.parent.with_name(BASELINE) / path.name] = content_of(path)
    # A chain may be replayed from another's cassette. It gets a copy if either of them moves.
    moved = set(changes)
    for (arm, case, sample), found in answers.items():
        source = suite.cassette_folder / found.cassette
        if arm.variant == variant or (arm.variant != BASELINE and source in moved):
            owner = BASELINE if arm.variant == variant else arm.variant
            own = suite.cassette_folder / jobs.chain_cassette(arm.model, owner, case, sample)
            changes[own] = content_of(source)
    return changes


def orphans(suite: Suite, model: str) -> list[Path]:
    """Lists the model's cassettes and checkpoints whose variant or case has left the suite."""
    names = _file_names(suite)
    return sorted(
        path
        for folder in (suite.cassette_folder / file_name(model)).glob("*")
        if folder.is_dir() and not folder.is_symlink()
        for path in folder.iterdir()
        if _is_orphan(folder.name, path.name.removesuffix(".partial"), *names) and path.is_file()
    )


def sample_of(path: Path) -> int:
    """Returns the sample in the name of a cassette or a checkpoint, or 0 for any other file."""
    name = CHAIN_CASSETTE.fullmatch(path.name.removesuffix(".partial"))
    return int(name["sample"]) if name else 0


def _is_orphan(folder: str, file: str, variants: set[str], cases: set[str]) -> bool:
    name = CHAIN_CASSETTE.fullmatch(file)
    return name is not None and (folder not in variants or name["case"] not in cases)


def _file_names(suite: Suite) -> tuple[set[str], set[str]]:
    return set(map(file_name, suite.variant_names)), set(map(file_name, suite.cases))


def unused_judgements(suite: Suite, judge: Judge, leaving: Collection[Path]) -> list[Path]:
    """Lists this judge's judgements whose label didn't ship and is in no cassette that stays.

    Only the label's text counts, so a judgement outlives an edit of its case that is put back.
    """
    labels = set(_recorded_labels(suite, set(leaving)))
    store = Store(suite.cassette_folder)
    return [
        path
        for path in sorted((store.folder / judge_folder(judge)).glob("*.yaml"))
        if re.fullmatch("[0-9a-f]{20}", path.stem)
        for judgement in store.load_if_whole(str(path.relative_to(store.folder)))[:1]
        if json.loads(judgement.prompt)["label"] not in labels
    ]


def _recorded_labels(suite: Suite, leaving: set[Path]) -> Iterator[str]:
    """A cassette may be replayed for any variant, so each reply is read in every variant's way."""
    yield from (step.production_label or "" for c in suite.cases.values() for step in c.steps)
    readers = {v.json_field: v for v in (Variant("", ""), *suite.variants.values())}.values()
    for path in suite.cassette_folder.glob("[!_]*/*/*.yaml"):
        if CHAIN_CASSETTE.fullmatch(path.name) and path not in leaving:
            for exchange, variant in itertools.product(cassettes.load(path) or [], readers):
                with contextlib.suppress(ValueError):
                    yield variant.label(exchange.reply.text)


def resolved_judgements(suite: Suite) -> dict[Path, str | None]:
    """Returns the text to keep of each conflicted judgement, or None if neither side is whole."""
    judge, resolved = Judge.of(suite), {}
    for path in sorted((suite.cassette_folder / JUDGE_FOLDER).rglob("*.yaml")):
        if _CONFLICT.search(text := read_text(path)):
            sides = (_CONFLICT.sub(rf"\g<{side}>", text) for side in ("ours", "theirs"))
            whole = {side: found[0] for side in sides if (found := cassettes.parse(side))}
            ranks = {side: _rank(judge, path, answer) for side, answer in whole.items()}
            resolved[path] = max(ranks, key=ranks.__getitem__, default=None)
    return resolved


def conflicted_labels(suite: Suite) -> list[Path]:
    """Lists the chains' cassettes that hold a conflict. Which side to keep is the user's choice."""
    paths = sorted(suite.cassette_folder.glob("[!_]*/*/*.yaml"))
    return [path for path in paths if _CONFLICT.search(read_text(path))]


def _rank(judge: Judge | None, path: Path, answer: Exchange) -> int:
    """Prefers a readable answer to today's questions, then one with a grade, then the sterner."""
    if judge and path.parent.name == jobs.EXAM_FOLDER:
        judge = next(jobs.exam_jobs(judge))[1].judge
    job = JudgeJob(judge, answer.prompt, path.stem) if judge else None
    with contextlib.suppress(ValueError):
        if job and answer.request in (job.request(0, []), job.without_grade.request(0, [])):
            found = job.read(answer)
            return 1 + len(found.flags) + (100 - found.grade if found.grade else 0)
    return 0
