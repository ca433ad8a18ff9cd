"""What a run covers: variants × models × cases × samples, with the checks and the gates."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace

from ..checks import Check
from ..checks.base import RESERVED, Batch
from ..checks.settings import all_checks
from ..support import UserError, first_few
from .cases import Case
from .chain import Arm, Chain, ChainKey, arm_names
from .judge_prompt import Question
from .models import Model, ModelSettings
from .suite import Suite
from .variants import BASELINE, PRODUCTION, Tuning, Variant, added_wording

MAX_CHAINS = 1_000_000
MOST_LISTED = 50

T = TypeVar("T")


class Judge(msgspec.Struct, frozen=True, eq=False):
    model: Model
    questions: tuple[Question, ...]

    @classmethod
    def of(cls, suite: Suite) -> "Judge | None":
        settings = suite.settings.judge
        return cls(suite.model(settings.model), settings.all_questions()) if settings else None


class Sweep(msgspec.Struct, frozen=True, eq=False, dict=True, weakref=True):
    suite: Suite
    model_names: Sequence[str]  # those that variants run on, unless they pin their own
    variants: dict[str, Variant]
    cases: dict[str, Case]
    samples: int
    checks: list[Check]
    always: frozenset[str]
    limits: dict[str, dict[str, Fraction]]
    # Samples past `samples` that are already recorded, and so are graded too.
    further_samples: dict[Arm, list[int]] = {}
    # The labels that shipped are graded beside a full run. They get test items only if named.
    production: Literal["named", "beside", "unjudged"] = "unjudged"

    @classmethod
    def select(
        cls,
        suite: Suite,
        own_checks: Iterable[object] = (),
        *,
        models: Sequence[str] | None = None,
        variants: Sequence[str | Variant] | None = None,
        cases: Sequence[str] | None = None,
        samples: int | None = None,
    ) -> "Sweep":
        checks = suite_checks(suite, own_checks)
        flags = [check.name for check in checks]
        given = {v.name: v for v in variants or () if isinstance(v, Variant)}
        names = None if variants is None else [str(variant) for variant in variants]
        is_named = PRODUCTION in (names or ())
        names = names and [name for name in names if name != PRODUCTION]
        chosen = choose(suite.variants | given, names, "variant")
        sweep = cls(
            suite=suite,
            model_names=[suite.model(name).name for name in models or [suite.settings.model]],
            variants=chosen,
            cases=choose_cases(suite.cases, cases),
            samples=samples or suite.settings.samples,
            checks=checks,
            always=suite.always(flags),
            limits=suite.limits([*RESERVED, *flags], suite.variants | given),
            production="named" if is_named else "beside" if variants is None else "unjudged",
        )
        if is_named and not sweep.shipped:
            raise UserError(f"no selected step has a `productionLabel`, so {PRODUCTION} is empty")
        if len(sweep.arms) * len(sweep.cases) * sweep.samples > MAX_CHAINS:
            raise UserError(f"this run would have more than the limit of {MAX_CHAINS:,} chains")
        return sweep

    @classmethod
    def of_one(cls, suite: Suite, variant: Variant, model: str) -> "Sweep":
        """Covers the whole corpus for one variant on this model, with no checks or gates."""
        variants = {variant.name: replace(variant, model=None)}
        return cls(suite, [model], variants, suite.cases, 1, [], frozenset(), {})

    @cached_property
    def arms(self) -> dict[Arm, str]:
        """Each arm, with its name in item ids and reports."""
        return arm_names(
            Arm(variant.name, model)
            for variant in self.variants.values()
            for model in ([variant.model] if variant.model else self.model_names)
        )

    @cached_property
    def models(self) -> dict[str, Model]:
        used = {arm.model: None for arm in self.arms}
        names = {name: None for name in self.model_names if name in used} | used
        return {name: self.suite.model(name) for name in names}

    @cached_property
    def judge(self) -> Judge | None:
        return Judge.of(self.suite)

    @cached_property
    def batches(self) -> dict[str, list[Batch]]:
        return {name: self.suite.batches(name) for name in self.cases}

    @cached_property
    def chains(self) -> dict[ChainKey, Chain]:
        """Every chain that gets a test item, in the order of the records."""
        chains = [
            chain
            for arm in self.arms
            for sample in self.samples_of(arm)
            for chain in self.sample(arm, sample)
        ]
        named = self.shipped if self.production == "named" else []
        return {chain.key: chain for chain in [*chains, *named]}

    @cached_property
    def shipped(self) -> list[Chain]:
        """For each case, a chain of those steps that have a production label."""
        model, variant, chains = Model.named("", ModelSettings(), {}), Variant(PRODUCTION, ""), []
        for case in self.cases.values():
            steps = zip(case.steps, self.batches[case.id], strict=True)
            if labelled := [(step, batch) for step, batch in steps if step.production_label]:
                own_steps, batches = zip(*labelled, strict=True)
                chains.append(Chain(model, variant, replace(case, steps=own_steps), 1, batches))
        return chains

    @cached_property
    def tunings(self) -> dict[str, Tuning]:
        """Each variant's own, and that of any whose added text it has mostly copied."""
        every = self.suite.variants | self.variants
        start = every.get(BASELINE, Variant("", "")).instruction
        tunings: dict[str, Tuning] = {}
        for source in (variant for variant in every.values() if variant.tuning.cases):
            # An older variant doesn't say what was added, so it is compared with the baseline.
            wording = source.tuning.wording or added_wording(start, source.instruction)
            tuning = replace(source.tuning, wording=wording)
            for name, variant in self.variants.items():
                text = variant.instruction
                if text == source.instruction or tuning.is_copied_by(text):
                    tunings[name] = tunings.get(name, tuning) | tuning
        return tunings

    @cached_property
    def tuned_on(self) -> dict[str, list[str]]:
        """The cases that each variant was tuned on, whatever they are called today."""
        return {
            name: cases
            for name, tuning in self.tunings.items()
            if (cases := [case.id for case in self.cases.values() if tuning.covers(case)])
        }

    @cached_property
    def same_requests(self) -> list[list[Arm]]:
        """Groups of arms that ask one model the very same, so that only chance can part them."""
        instructions = Counter(variant.instruction for variant in self.variants.values())
        groups: dict[tuple[str, ...], list[Arm]] = {}
        for arm in self.arms:
            variant = self.variants[arm.variant]
            if instructions[variant.instruction] > 1:
                prompts = (p for chain in self.sample(arm, 1) for p in chain.trial_prompts())
                key = arm.model, variant.instruction, variant.json_field, *prompts
                groups.setdefault(key, []).append(arm)
        return [arms for arms in groups.values() if len(arms) > 1]

    def samples_of(self, arm: Arm) -> list[int]:
        return [*range(1, self.samples + 1), *self.further_samples.get(arm, ())]

    def sample(self, arm: Arm, number: int) -> Iterator[Chain]:
        """Yields one chain for each case."""
        model, variant = self.models[arm.model], self.variants[arm.variant]
        for case in self.cases.values():
            yield Chain(model, variant, case, number, self.batches[case.id])


def suite_checks(suite: Suite, own_checks: Iterable[object]) -> list[Check]:
    """The built-in checks that are on, the project's own, and the judge's."""
    checks = all_checks(suite.settings.checks, own_checks)
    for question in suite.settings.judge.all_questions() if suite.settings.judge else ():
        if question.flag in (*RESERVED, *(check.name for check in checks)):
            problem = f"the judge's flag `{question.flag}` has the name of a check or a measure"
            raise suite.document.error(f"{problem}. Rename one of them", "judge")
        checks.append(question.check())
    return checks


def choose(available: Mapping[str, T], names: Sequence[str] | None, kind: str) -> dict[str, T]:
    """The named items in the suite's order, or all of them if `names` is None."""
    if names is None:
        return dict(available)
    wanted = set()
    for name in names:
        if name not in available or name in wanted:
            problem = "repeated" if name in wanted else "unknown"
            known = first_few(available, MOST_LISTED)
            raise UserError(f"{problem} {kind} `{name}`. The {kind}s are: {known}")
        wanted.add(name)
    return {name: value for name, value in available.items() if name in wanted}


def choose_cases(cases: Mapping[str, Case], names: Sequence[str] | None) -> dict[str, Case]:
    """Each name is a case's id, a tag or a glob over ids. `tag:NAME` is always a tag."""
    if names is None:
        return dict(cases)
    wanted = set(choose(cases, [name for name in names if name in cases], "case"))
    for name in names:
        if name in cases:
            continue
        matches = [case.id for case in cases.values() if _matches(case, name)]
        if not matches:
            tags = sorted({tag for case in cases.values() for tag in case.tags})
            hint = f". The tags are: {first_few(tags, MOST_LISTED)}" if tags else ""
            known = first_few(cases, MOST_LISTED)
            raise UserError(f"unknown case `{name}`. The cases are: {known}{hint}")
        wanted.update(matches)
    return {name: case for name, case in cases.items() if name in wanted}


def _matches(case: Case, name: str) -> bool:
    if name.casefold() in map(str.casefold, case.tags):
        return True
    if name.startswith("tag:"):
        pattern = name.removeprefix("tag:").casefold()
        return any(fnmatchcase(tag.casefold(), pattern) for tag in case.tags)
    return fnmatchcase(case.id, name)
