"""The run that a git commit holds, replayed by the same rules of staleness as today's.

None of the commit's Python or JavaScript is run. What only that code could tell is read from the
cassettes: the instruction that it gave, and the prompts that its builder made.
"""

import ast
import contextlib
import os
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import asdict, replace

from ..checks.base import Batch
from ..suite import BASELINE, Arm, Chain, Judge, Step, Suite, Sweep, Variant
from ..suite.sources import DIST_VARIABLE
from ..suite.templates import load_template
from ..suite.variants import Definition
from ..support import UserError, file_name, javascript, read_text
from ..support.git import Commit
from .cassettes import Exchange
from .jobs import ChainJob, batches_digest, labels_in
from .replay import Replayer
from .run import Run, Standards, StoredCase
from .store import Store

_Prompt = tuple[Batch, tuple[str, ...], str]  # a batch, the earlier labels, and the prompt of both


def run_at(revision: str, today: Sweep, *, on_same_models: bool) -> Run:
    """Replays all the commit's variants.

    They are on the model that the suite named then. With `on_same_models`, they are on today's
    models wherever the commit has recordings of those.
    """
    root = today.suite.root.resolve()
    commit = Commit.named(revision, root)
    suite_file = root / os.path.relpath(today.suite.path, today.suite.root)
    with tempfile.TemporaryDirectory(prefix="activity-labels-") as name:
        folder = Path(name)
        then = Suite(commit.place(root, folder), commit.export(suite_file, folder))
        if not then.path.exists():
            raise UserError(f"{revision} has no {suite_file.relative_to(commit.top)}")
        for path in (then.variants_path, then.corpus_folder, then.cassette_folder):
            commit.export(commit.top / path.relative_to(folder), folder)
        try:
            return _Snapshot(commit, folder, then, today).run(on_same_models)
        except UserError as error:
            problem = str(error).replace(f"{folder}{os.sep}", "")
            raise UserError(f"in {revision}: {problem}") from None


class _BuiltVariant(Variant, frozen=True, kw_only=True):
    """A variant whose builder isn't run. Its prompts are looked up in its cassettes instead."""

    builder: str
    prompts: dict[Batch, dict[tuple[str, ...], str]]  # by the batch, then by the earlier labels

    def prompt(self, step: Step, batch: Batch, earlier: Sequence[str]) -> str:
        """Returns "" for an unknown prompt, which matches no recording."""
        if batch in self.prompts:
            return self.prompts[batch].get(tuple(earlier), "")
        # No stamp fits a case that was edited only where the builder doesn't look, though its
        # cassette is still current. Today's builder, which is in `own_prompt`, can confirm that.
        with contextlib.suppress(UserError):
            return Variant.prompt(self, step, batch, earlier) if self.own_prompt else ""
        return ""


class _Snapshot:
    def __init__(self, commit: Commit, folder: Path, suite: Suite, today: Sweep) -> None:
        self._commit = commit
        self._folder = folder
        self._suite = suite
        self._today = today
        self._store = Store(suite.cassette_folder)
        self._definitions = suite.variants_file.definitions

    def run(self, on_same_models: bool) -> Run:
        suite = self._suite
        replayer = Replayer(Judge.of(suite), self._store, {})
        names = [*self._definitions, *([BASELINE] if os.environ.get(DIST_VARIABLE) else [])]
        run = Run(
            args={"model": suite.settings.model},
            records=[],
            cases={name: StoredCase.of(c, suite.batches(name)) for name, c in suite.cases.items()},
            judge=replayer.exam,
            standards=Standards.of(suite, suite.limits(None, names), self._own_checks()),
        )
        for name in dict.fromkeys(names):
            for model in self._models(name, on_same_models):
                variant = self._variant(Arm(name, model))
                run.instructions[name] = variant.instruction
                if isinstance(variant, _BuiltVariant):
                    run.prompt_sources[name] = variant.builder
                else:
                    run.prompt_sources[name] = variant.prompt_source
                    run.prompt_settings[name] = variant.prompt_settings
                for chain in self._chains(variant, model):
                    run.records.extend(replayer.replay(chain).records)
        return run

    def _models(self, name: str, on_same_models: bool) -> list[str]:
        todays = self._today.models if on_same_models else ()
        if recorded := [model for model in todays if self._cassettes(Arm(name, model), 1)]:
            return recorded
        pinned = (definition.model for definition in self._lineage(name) if definition.model)
        return [self._suite.model(next(pinned, self._suite.settings.model)).name]

    def _chains(self, variant: Variant, model: str) -> Iterator[Chain]:
        """Yields the chains of each sample that has answers wherever the first has."""
        sweep, arm = Sweep.of_one(self._suite, variant, model), Arm(variant.name, model)
        answered = [c for c in sweep.sample(arm, 1) if self._store.find_further(c)]
        yield from sweep.sample(arm, 1)
        for sample in self._store.chain_cassettes(model):
            further = (replace(chain, sample=sample) for chain in answered)
            if sample > 1 and answered and all(map(self._is_current, further)):
                yield from sweep.sample(arm, sample)

    def _is_current(self, chain: Chain) -> bool:
        if chain.sample > self._suite.settings.samples:
            return bool(self._store.find_further(chain))
        with contextlib.suppress(UserError):
            return bool(self._store.find(ChainJob(chain)))
        return False

    def _lineage(self, name: str | None) -> list[Definition]:
        """Lists a variant's definition, then those of its ancestors."""
        lineage = {}
        while name and name in self._definitions and name not in lineage:
            lineage[name] = self._definitions[name]
            name = self._definitions[name].parent
        return list(lineage.values())

    def _variant(self, arm: Arm) -> Variant:
        lineage = self._lineage(arm.variant)
        variant = Variant(arm.variant, self._instruction(arm))
        for definition in reversed(lineage):
            variant = definition.with_plain_settings(variant)
        own = next((d for d in lineage if (d.template, d.builder) != (None, None)), None)
        if not (own and (own.template or own.builder)):
            return variant
        variant = replace(variant, heading=None, cue=None)
        if own.template and self._export(own.template):
            return replace(variant, own_prompt=load_template(own.template, self._suite.path.parent))
        prompts: dict[Batch, dict[tuple[str, ...], str]] = {}
        for batch, earlier, prompt in self._known_prompts(variant, arm):
            prompts.setdefault(batch, {})[earlier] = prompt
        todays = (v.own_prompt for v in self._today.suite.variants.values() if v.own_prompt)
        namesake = next((prompt for prompt in todays if prompt.name == own.builder), None)
        variant = replace(variant, own_prompt=namesake)
        return _BuiltVariant(**asdict(variant), builder=own.builder or "", prompts=prompts)

    def _instruction(self, arm: Arm) -> str:
        """Returns the text that the files give. Where code gave it, returns the recorded one."""
        if (written := self._written_instruction(arm.variant)) is not None:
            return javascript.well_formed(written)
        recorded = Counter(own[0].instruction for own in self._cassettes(arm, 1).values())
        if recorded:
            return recorded.most_common(1)[0][0]
        # A renamed variant has no cassettes of its own. Today's text may match its old ones.
        variant = self._today.suite.variants.get(arm.variant)
        return variant.instruction if variant else ""

    def _written_instruction(self, name: str) -> str | None:
        definition = self._definitions.get(name)
        if definition is None or (name == BASELINE and os.environ.get(DIST_VARIABLE)):
            return None
        text = definition.instruction
        if definition.parent and self._lineage(name)[-1].parent is None:
            text = self._written_instruction(definition.parent)
        elif definition.file and (path := self._export(definition.file)):
            text = read_text(path)
        if text is None:
            return None
        text = text.strip()
        for edit in definition.edits:
            with contextlib.suppress(ValueError):  # the text then matches no recording
                text = edit.apply(text)
        return text

    def _known_prompts(self, variant: Variant, arm: Arm) -> Iterator[_Prompt]:
        """Yields the prompts of sample 1, and of later samples made by the same builder."""
        firsts = self._cassettes(arm, 1)
        by_batches = {own[0].stamp.batches: name for name, own in firsts.items() if own[0].stamp}
        samples = [self._cassettes(arm, n) for n in self._store.chain_cassettes(arm.model)]
        for chain in Sweep.of_one(self._suite, variant, arm.model).sample(arm, 1):
            # A cassette from before there were stamps is taken to belong to the case of its name.
            name = by_batches.get(batches_digest(chain.batches), file_name(chain.case.id))
            first = firsts.get(name)
            for own in (sample[name] for sample in samples if first and name in sample):
                if first and _is_built_alike(own[0], first[0], chain):
                    yield from _prompts_in(chain, own)

    def _cassettes(self, arm: Arm, sample: int) -> Mapping[str, list[Exchange]]:
        """Returns the arm's own cassettes, by the case in their file names."""
        prefix = f"{file_name(arm.model)}/{file_name(arm.variant)}/"
        return {
            path.removeprefix(prefix).rsplit(".", 2)[0]: exchanges
            for path in self._store.chain_cassettes(arm.model).get(sample, ())
            if path.startswith(prefix) and (exchanges := self._store.load_if_whole(path))
        }

    def _own_checks(self) -> Iterator[str]:
        """Finds the names in `Check("name", ...)` in each conftest.py that has changed since."""
        today = self._today.suite
        for folder in (f for f in today.path.parents if f.is_relative_to(today.root)):
            now = folder / "conftest.py"
            then = self._export(os.path.relpath(now, today.path.parent))
            if then and not (now.is_file() and now.read_bytes() == then.read_bytes()):
                yield from _check_names(then.read_bytes())

    def _export(self, file: str) -> Path | None:
        """Copies a file that is named from the suite's folder. The commit may not have it."""
        inside = os.path.relpath(self._suite.path.parent / file, self._folder)
        if inside.startswith(os.pardir):
            return None
        path = self._commit.export(self._commit.top / inside, self._folder)
        return path if path.is_file() else None


def _is_built_alike(exchange: Exchange, first: Exchange, chain: Chain) -> bool:
    stamps = {one.stamp for one in (exchange, first) if one.stamp}
    fits_case = all(stamp.batches == batches_digest(chain.batches) for stamp in stamps)
    return exchange.request == first.request and len(stamps) <= 1 and fits_case


def _prompts_in(chain: Chain, exchanges: Sequence[Exchange]) -> Iterator[_Prompt]:
    earlier: tuple[str, ...] = ()
    labels = labels_in(chain, exchanges)
    for batch, exchange, label in zip(chain.batches, exchanges, labels, strict=False):
        yield batch, earlier, exchange.prompt
        earlier += (label,) if label else ()


def _check_names(source: bytes) -> Iterator[str]:
    with contextlib.suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Check":
                named = [*node.args[:1], *(k.value for k in node.keywords if k.arg == "name")]
                yield from (str(name.value) for name in named if isinstance(name, ast.Constant))
