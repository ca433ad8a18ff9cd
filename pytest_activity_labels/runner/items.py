"""Chains as test items. An item only reads recordings, grades them and asserts."""

import contextlib
import itertools
from collections.abc import Collection, Generator, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import msgspec
import pytest

from ..engine import Plan
from ..recording.replay import Replay
from ..recording.run import Record
from ..suite import PRODUCTION, Case, Chain, ChainKey, Variant
from ..suite.sweep import choose, choose_cases
from ..support import UserError, printable
from .context import FOLDER_KEY, Context, Handover, Selection, require_own_checks_in_place
from .pytest_internals import will_skip

FIXTURE = "label_chain"
MARKER = "label_chains"


_REPLAY = pytest.StashKey[Replay]()
_GRADED_AT_ONCE = 100


class LabelChain(msgspec.Struct, frozen=True):
    variant: Variant
    case: Case
    sample: int
    model: str
    records: tuple[Record, ...]  # one for each step
    violations: tuple[str, ...]  # flags of the checks that the suite lists under `always`

    @classmethod
    def of(cls, chain: Chain, records: Sequence[Record], always: Collection[str]) -> "LabelChain":
        violations = tuple(
            f"{record.step_id}: {flag} in {record.label!r}"
            for record in records
            for flag in record.flags
            if flag.partition(":")[0] in always and not chain.is_shipped
        )
        model = chain.model.name
        return cls(chain.variant, chain.case, chain.sample, model, tuple(records), violations)

    @property
    def labels(self) -> list[str]:
        """Leaves out the steps that gave no label: an empty reply or a refusal."""
        return [record.label for record in self.records if record.label]

    @property
    def flags(self) -> list[str]:
        return [flag for record in self.records for flag in record.flags]

    def __repr__(self) -> str:
        return f"<{self.variant.name}/{self.case.id}/{self.sample} {self.labels!r}>"


class Items:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._graded: dict[ChainKey, Replay] = {}
        self._error: UserError | None = None
        self._has_chains = False
        self._upcoming: Iterator[ChainKey] = iter(())  # a worker doesn't know its share
        self._worker = getattr(context.config, "workerinput", {})
        self._handover = Handover(Path(self._worker[FOLDER_KEY])) if self._worker else None

    @cached_property
    def _recorded_plan(self) -> Plan:
        """The plan as it is after the controller has recorded. Only running items may read it."""
        plan = self._context.plan
        return self._handover.with_recording(plan) if self._handover else plan

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if FIXTURE not in metafunc.fixturenames:
            return
        chains: list[Chain] = []
        try:
            if not self._error:
                chains = self._chains_for(metafunc.definition)
        except UserError as error:  # raised later, since here it would show as a traceback
            self._error = error
        metafunc.parametrize(FIXTURE, chains, indirect=True, ids=list(map(self._id_of, chains)))
        self._has_chains = True

    def pytest_collection_modifyitems(self) -> None:
        if self._has_chains:
            with self._context.stopping_on_errors():
                if self._error:
                    raise self._error
                # Collection may have loaded more conftest.py files since the checks were gathered.
                require_own_checks_in_place(self._context.config, self._context.suite)

    @pytest.hookimpl(tryfirst=True)  # before xdist tells the controller
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if self._handover:
            self._handover.put_selection(self._worker["workerid"], selection_of(session.items))
        else:
            self._upcoming = iter(selection_of(session.items).wanted)

    @pytest.fixture(name=FIXTURE)
    def label_chain(self, request: pytest.FixtureRequest) -> LabelChain:
        """One variant's graded labels for one case and sample."""
        chain = getattr(request, "param", None)
        if not isinstance(chain, Chain):
            pytest.fail(
                f"name {FIXTURE} as an argument of the test or of one of its fixtures. The test is "
                "repeated for each chain at collection, so getfixturevalue() comes too late.",
                pytrace=False,
            )
        if chain.key not in self._graded:
            self._grade_ahead()
        if chain.key not in self._graded:
            try:
                self._graded[chain.key] = self._recorded_plan.grade(chain)
            except UserError as error:
                if error.__cause__:  # a project's own check broke, so its traceback helps
                    raise
                raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
        request.node.stash[_REPLAY] = replay = self._graded[chain.key]
        return LabelChain.of(chain, replay.records, self._context.plan.sweep.always)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        replay = item.stash.get(_REPLAY, None)
        if replay and replay.problem:
            pytest.fail(printable(replay.problem.message), pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and (replay := item.stash.get(_REPLAY, None)):
            # Results travel on each report, because a worker that crashes sends nothing at its end.
            vars(report).update(
                label_result=msgspec.json.encode(replay).decode() if self._worker else replay,
                label_flagged=any(record.flags or record.error for record in replay.records),
            )
        return report

    def _grade_ahead(self) -> None:
        """Chains are graded faster in a row than between items. An error waits for its own item."""
        plan = self._recorded_plan
        for key in itertools.islice(self._upcoming, _GRADED_AT_ONCE):
            with contextlib.suppress(UserError):
                self._graded[key] = plan.grade(plan.sweep.chains[key])

    def _chains_for(self, test: pytest.Item) -> list[Chain]:
        sweep = self._context.plan.sweep
        chains = list(sweep.chains.values())
        for marker in test.iter_markers(MARKER):
            try:
                if marker.args or marker.kwargs.keys() - {"cases", "variants"}:
                    raise UserError("it takes `cases=[...]` and `variants=[...]`")
                named = {key: [v] if isinstance(v, str) else v for key, v in marker.kwargs.items()}
                cases = choose_cases(sweep.suite.cases, named.get("cases"))
                variants = choose(sweep.suite.variants, named.get("variants"), "variant")
            except UserError as error:
                raise UserError(f"{test.nodeid}: the {MARKER} marker: {error}") from None
            chains = [c for c in chains if c.case.id in cases and c.variant.name in variants]
        return chains

    def _id_of(self, chain: Chain) -> str:
        arm = self._context.plan.sweep.arms.get(chain.key.arm, PRODUCTION)
        return f"{arm}/{chain.case.id}/{chain.sample}"


def selection_of(items: Sequence[pytest.Item]) -> Selection:
    selected: dict[ChainKey, bool] = {}
    for item in items:
        callspec = getattr(item, "callspec", None)
        chain = callspec and callspec.params.get(FIXTURE)
        if isinstance(chain, Chain):
            selected[chain.key] = selected.get(chain.key, False) or not will_skip(item)
    return Selection(list(selected), [key for key, wanted in selected.items() if wanted])
