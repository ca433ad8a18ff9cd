"""What the user asked to improve. Every fault in that is found here, before any call."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from ..engine import Options, Plan, assess
from ..recording.apis import api_of
from ..recording.planner import NEW_EPISODES
from ..report.gate_details import require_whole
from ..suite import PRODUCTION, Chain, Model, Suite, Variant
from ..suite.promotion import settings_of
from ..suite.suite import Margins
from ..suite.sweep import choose
from ..suite.variants import Tuning, added_wording, marks_of
from ..support import UserError, digest, numbered, relative_path, yaml_edit
from ..support.documents import check_name
from .split import SearchHistory, Split, history_path, load_state, split_cases, working_folder

MakePlan = Callable[[Options, Suite, Path | None], Plan]


class Goal:
    def __init__(self, suite: Suite, options: Namespace, make_plan: MakePlan) -> None:
        self.suite, self.options, self.make_plan = suite, options, make_plan
        [self.start] = choose(suite.variants, [options.variant], "variant").values()
        self.proposer = _proposer(suite, options.proposer)
        self.start_model = suite.model(self.start.model or suite.settings.model)
        self.model = suite.model(options.model or self.start_model.name)
        _require_free_name(suite, options.name)
        for passage in options.keep:
            if not (passage.strip() and has_passage(self.start.instruction, passage)):
                raise UserError(
                    f"a passage of --keep isn't in the instruction of {self.start}. "
                    f"`activity-labels show {self.start}` prints that."
                )

        self.start_plan = self.plan(self.start)
        self.judge = self.start_plan.sweep.judge
        judges = [self.judge.model] if self.judge else []
        self.searching_models = [self.model, self.proposer, *judges]
        self.require_sound_suite(self.in_suite(self.start_plan))
        self.margins = (suite.settings.margins or Margins()).by_measure()
        self.tuning = self.start_plan.sweep.tunings.get(self.start.name, Tuning())
        self.history = load_state(history_path(suite), SearchHistory)
        tuned_on = set(self.start_plan.sweep.tuned_on.get(self.start.name, ()))
        self.split: Split = split_cases(suite.cases, tuned_on, self.history.was_held_out)
        self.split.require_enough()
        self.variants_file_with(self.finalist(self.start.instruction))  # so that a fault shows now

    @property
    def seed(self) -> Variant:
        """What proposals have to beat: the starting instruction, on the model to tune for."""
        is_same_model = self.model.name == self.start_model.name
        return self.start if is_same_model else self.candidate(self.start.instruction)

    @property
    def search_folder(self) -> Path:
        """The same search always gets the same folder, whatever its cap and its --name."""
        search = (
            self.start.instruction,
            settings_of(self.start),
            [api_of(model).build_request(model, "", "", 1) for model in self.searching_models],
            sorted(self.options.keep),
            list(self.split.tuning.values()),
        )
        return working_folder(self.suite) / "searches" / digest(search)[:16]

    def candidate(self, instruction: str) -> Variant:
        name = f"proposal-{digest((instruction, settings_of(self.start)))[:16]}"
        model = self.options.model or self.start.model
        return replace(self.start, name=name, instruction=instruction, model=model)

    def finalist(self, instruction: str) -> Variant:
        """The start's own instruction, on another model, wasn't fitted to any case."""
        variant, tuning = self.candidate(instruction), self.tuning
        if instruction != self.start.instruction:
            number = len(self.finalists_so_far() | {self.identity(variant)})
            added = added_wording(self.start.instruction, instruction)
            tuning |= Tuning(marks_of(self.split.tuning), added, number)
        return replace(variant, name=self.options.name, tuning=tuning)

    def finalists_so_far(self) -> set[str]:
        """Those that met most of today's cases. The suite's tuned variants count on any machine."""
        today = self.split.tuning
        known = {
            self.identity(v): [today[c] for c in today if v.tuning.covers(self.suite.cases[c])]
            for v in self.suite.variants.values()
        }
        tuned = [*known.items(), *self.history.finalists.items()]
        return {name for name, own in tuned if 2 * len({*today.values()} & {*own}) > len(today)}

    def identity(self, variant: Variant) -> str:
        return digest((variant.instruction, variant.model or self.suite.settings.model))[:16]

    def plan(self, variant: Variant) -> Plan:
        """Everything is recorded in the working folder."""
        samples = self.suite.settings.samples
        options = Options(variants=[variant], samples=samples, record_mode=NEW_EPISODES)
        return self.make_plan(options, self.suite, working_folder(self.suite) / "cassettes")

    def in_suite(self, plan: Plan) -> Plan:
        return plan.after_recording(self.suite.cassette_folder, {})

    def searched_chains(self, plan: Plan, cases: Sequence[str] | None = None) -> list[Chain]:
        """The search uses the first sample alone."""
        chains = {chain.case.id: chain for chain in plan.sweep.chains.values() if chain.sample == 1}
        return [chains[case] for case in (self.split.searched if cases is None else cases)]

    def variants_file_with(self, variant: Variant) -> bytes:
        """Reads the file again, since the user may have edited it during the search."""
        entries = yaml_edit.editable(self.suite.variants_path)
        if variant.name in entries:
            raise UserError(f"there is now a variant `{variant}`. Run this with another --name.")
        entry = {"instruction": variant.instruction.strip(), **settings_of(variant)}
        entries[variant.name] = entry | variant.tuning.as_setting()
        return yaml_edit.edited(self.suite.variants_path, entries)

    def require_sound_suite(self, plan: Plan) -> None:
        """Stops at what recording can't mend, such as a failed exam or an unread corpus file."""
        assessment = assess(plan, graded={}, selected=plan.sweep.chains)
        gaps = [gap for gap in assessment.gaps if gap.arm not in plan.sweep.arms]
        commands = [command for gap in gaps for command in gap.commands]
        require_whole(replace(assessment, gaps=gaps, commands=commands), "there was no search")


def has_passage(text: str, passage: str) -> bool:
    """However the lines are wrapped."""
    return "".join(passage.split()) in "".join(text.split())


def _proposer(suite: Suite, name: str | None) -> Model:
    if name:
        return suite.model(name)
    if suite.settings.judge:
        return suite.model(suite.settings.judge.model)
    raise UserError(
        f"there is no model to write proposals. Set a `judge` in {relative_path(suite.path)}, or "
        "name one with --proposer=MODEL. Without a judge, the best verdict is `unconfirmed`."
    )


def _require_free_name(suite: Suite, name: str) -> None:
    try:
        check_name(name)
    except ValueError as error:
        raise UserError(f"--name: {error}") from None
    taken = [*suite.variant_names, PRODUCTION]
    if name in taken:
        free = next(new for new in numbered(name) if new not in taken)
        raise UserError(
            f"the name `{name}` is taken, and a variant is never overwritten. "
            f"Choose another, such as --name={free}."
        )
