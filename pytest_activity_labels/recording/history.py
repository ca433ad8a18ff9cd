"""The run that a git commit's corpus and cassettes hold. None of the commit's code is run."""

import contextlib
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..results.records import Record
from ..results.run import Run, StoredCase
from ..suite.chain import Arm, Chain
from ..suite.suite import Suite
from ..suite.sweep import Sweep
from ..suite.variants import BASELINE, Definition, Variant
from ..support.errors import UserError
from ..support.files import file_name, read_text
from ..support.git import Commit
from .cassettes import Exchange
from .jobs import ChainJob
from .outcome import Outcome
from .replay import Replayer, label_record, unanswered_records
from .store import Store


def run_at(revision: str, today: Sweep, *, on_same_models: bool) -> Run:
    """Today's variants as they were recorded then.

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
            raise UserError(
                f"{revision} has no {suite_file.relative_to(commit.top)} to compare with"
            )
        for path in (then.variants_path, then.corpus_folder, then.cassette_folder):
            commit.export(commit.top / path.relative_to(folder), folder)
        try:
            snapshot = _Snapshot(commit, folder, then, Store(then.cassette_folder))
            return snapshot.run(today, on_same_models)
        except UserError as error:
            problem = str(error).replace(f"{folder}{os.sep}", "")
            raise UserError(f"in {revision}: {problem}") from None


class _Snapshot(msgspec.Struct, frozen=True):
    commit: Commit
    folder: Path
    suite: Suite
    store: Store

    def run(self, today: Sweep, on_same_models: bool) -> Run:
        cases = Sweep.of_cases(self.suite)
        judge = Replayer(today.judge, Outcome(self.store.folder), self.store)
        run = Run(args={"model": self.suite.settings.model}, records=[], judge=judge.exam)
        for arm in self._arms(today, on_same_models):
            lineage = self._lineage(arm.variant)
            source = self._prompt_source(lineage)
            has_own_prompt = source != ""
            # Its instruction may have been edited or moved after it was recorded.
            sweeps = [cases.of_one(variant, arm.model) for variant in self._guesses(arm, lineage)]
            recorded = [dict(self._recorded(sweep, arm, has_own_prompt)) for sweep in sweeps]
            sweep, answers = max(zip(sweeps, recorded, strict=True), key=lambda pair: len(pair[1]))
            for chain, records in _records(sweep, arm, answers):
                run.records.extend(judge.judge(records, chain.batches).records)
            variant = sweep.variants[arm.variant]
            if answers:
                run.instructions[arm.variant] = variant.instruction
                run.prompt_sources[arm.variant] = source
            if answers and not has_own_prompt:
                run.prompt_settings[arm.variant] = variant.prompt_settings
        for name, case in cases.cases.items():
            run.cases[name] = StoredCase.of(case, cases.batches[name])
        return run

    def _arms(self, today: Sweep, on_same_models: bool) -> list[Arm]:
        arms = []
        for arm in today.arms:
            if on_same_models and self._own_cassettes(arm):
                arms.append(arm)
            elif lineage := self._lineage(arm.variant):
                pinned = (definition.model for definition in lineage if definition.model)
                model = next(pinned, self.suite.settings.model)
                arms.append(Arm(arm.variant, model))
            elif arm.variant == BASELINE and self._own_cassettes(arm):  # from LABEL_EVAL_DIST
                arms.append(arm)
        return list(dict.fromkeys(arms))

    def _lineage(self, name: str | None) -> list[Definition]:
        """A variant's definition, then those of its ancestors."""
        definitions, lineage = self.suite.variants_file.definitions, {}
        while name and name in definitions and name not in lineage:
            lineage[name] = definitions[name]
            name = definitions[name].parent
        return list(lineage.values())

    def _guesses(self, arm: Arm, lineage: list[Definition]) -> Iterator[Variant]:
        """The variant with the instruction that its definition gives, and with the recorded one."""
        variant = Variant(arm.variant, "")
        for definition in reversed(lineage):
            variant = definition.with_plain_settings(variant)
        with contextlib.suppress(UserError, ValueError):
            variant = replace(variant, instruction=self._written_instruction(lineage))
        yield variant
        firsts = (self.store.load_if_whole(path)[:1] for path in self._own_cassettes(arm))
        for recorded, _ in Counter(e.instruction for first in firsts for e in first).most_common(1):
            yield replace(variant, instruction=recorded)

    def _written_instruction(self, lineage: list[Definition]) -> str:
        """Empty where it comes from code."""
        source = lineage[-1] if lineage else None
        text = self._read(source.file) if source and source.file else source and source.instruction
        text = (text or "").strip()
        for edit in (edit for definition in reversed(lineage) for edit in definition.edits):
            text = edit.apply(text)
        return text

    def _prompt_source(self, lineage: list[Definition]) -> str:
        """As `Variant.shareable_prompt_source` had it."""
        own = next((d for d in lineage if (d.template, d.builder) != (None, None)), None)
        if own and own.template:
            with contextlib.suppress(UserError):  # it may lie outside the repository
                return f"{own.template}\n\n{self._read(own.template)}"
        return (own.template or own.builder or "") if own else ""

    def _read(self, file: str) -> str:
        inside = os.path.relpath(self.suite.path.parent / file, self.folder)
        return read_text(self.commit.export(self.commit.top / inside, self.folder))

    def _own_cassettes(self, arm: Arm) -> list[str]:
        """Of its first sample."""
        prefix = f"{file_name(arm.model)}/{file_name(arm.variant)}/"
        return [c for c in self.store.chain_cassettes(arm.model).get(1, ()) if c.startswith(prefix)]

    def _recorded(
        self, sweep: Sweep, arm: Arm, has_own_prompt: bool
    ) -> Iterator[tuple[tuple[str, int], list[Exchange]]]:
        """The answers of each chain that has them all, by case and sample."""
        for sample in self.store.chain_cassettes(arm.model):
            for chain in sweep.sample(arm, sample):
                if not has_own_prompt:
                    found = self.store.find_further(chain)
                    exchanges = found[1] if found else []
                else:  # building its prompts would run code, so its cassette is taken on trust
                    exchanges = self.store.load_if_whole(ChainJob(chain).cassette)
                instructions = {exchange.instruction for exchange in exchanges}
                if len(exchanges) == len(chain.batches) and instructions == {
                    chain.variant.instruction
                }:
                    yield (chain.case.id, sample), exchanges


def _records(
    sweep: Sweep, arm: Arm, answers: dict[tuple[str, int], list[Exchange]]
) -> Iterator[tuple[Chain, list[Record]]]:
    """Of the first sample, and of each further one that has answers wherever the first does."""
    cases = [case for case, sample in answers if sample == 1]
    for sample in sorted({1, *(sample for _, sample in answers)}):
        if sample == 1 or (cases and all((case, sample) in answers for case in cases)):
            for chain in sweep.sample(arm, sample):
                played = answers.get((chain.case.id, sample), [])
                records = [label_record(chain, *numbered) for numbered in enumerate(played)]
                yield chain, records + unanswered_records(chain, len(played), "not recorded")
