"""Chains as test items. An item only reads recordings, grades them and asserts."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import pytest

from ..recording.replay import Unsaved, replay
from ..scoring.grading import grade_chain
from ..suite.chain import Chain, ChainKey
from ..suite.sweep import choose
from ..support.errors import UserError
from ..support.text import printable
from .context import Context, usage_errors
from .handover import FOLDER_KEY, Handover, Selection
from .label_chain import LabelChain
from .skips import will_skip

FIXTURE = "label_chain"
MARKER = "label_chains"


@dataclass(frozen=True)
class _Outcome:
    graded: LabelChain
    problem: str  # why the item fails before its test is called


_OUTCOME = pytest.StashKey[_Outcome]()


class Items:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._outcomes: dict[ChainKey, _Outcome] = {}
        self._error: UserError | None = None
        self._worker = getattr(context.config, "workerinput", None)

    @cached_property
    def unsaved(self) -> dict[ChainKey, Unsaved]:
        """Without xdist, the session sets this."""
        return Handover(Path(self._worker[FOLDER_KEY])).unsaved() if self._worker else {}

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if FIXTURE not in metafunc.fixturenames:
            return
        chains: list[Chain] = []
        try:
            if not self._error:
                chains = self._chains_for(metafunc.definition)
        except UserError as error:  # raised here, it would show as a traceback
            self._error = error
        metafunc.parametrize(FIXTURE, chains, indirect=True, ids=repr)

    def pytest_collection_modifyitems(self) -> None:
        if self._error:
            with usage_errors():
                raise self._error

    @pytest.hookimpl(tryfirst=True)  # before xdist tells the controller
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if self._worker:
            handover = Handover(Path(self._worker[FOLDER_KEY]))
            handover.put_selection(self._worker["workerid"], selection_of(session.items))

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
        if chain.key not in self._outcomes:
            try:
                self._outcomes[chain.key] = self._grade(chain, request.node)
            except UserError as error:
                if error.__cause__:  # a project's own check broke, so its traceback helps
                    raise
                raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
        request.node.stash[_OUTCOME] = self._outcomes[chain.key]
        return self._outcomes[chain.key].graded

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> None:
        outcome = item.stash.get(_OUTCOME, None)
        if outcome and outcome.problem:
            pytest.fail(printable(outcome.problem), pytrace=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and (outcome := item.stash.get(_OUTCOME, None)):
            # On each report, because a worker that crashes sends nothing at its end.
            records = outcome.graded.records
            vars(report).update(
                label_records=msgspec.json.encode(records).decode(),
                label_flagged=any(record.flags or record.error for record in records),
            )
        return report

    def _chains_for(self, test: pytest.Item) -> list[Chain]:
        sweep = self._context.sweep
        chains = list(sweep.chains.values())
        for marker in test.iter_markers(MARKER):
            try:
                if marker.args or marker.kwargs.keys() - {"cases", "variants"}:
                    raise UserError("it takes `cases=[...]` and `variants=[...]`")
                cases = choose(sweep.suite.cases, _as_list(marker.kwargs.get("cases")), "case")
                variants = choose(
                    sweep.suite.variants, _as_list(marker.kwargs.get("variants")), "variant"
                )
            except UserError as error:
                raise UserError(f"{test.nodeid}: the {MARKER} marker: {error}") from None
            chains = [c for c in chains if c.case.id in cases and c.variant.name in variants]
        return chains

    def _grade(self, chain: Chain, item: pytest.Item) -> _Outcome:
        sweep = self._context.sweep
        unsaved = self.unsaved.get(chain.key)
        played = replay(
            chain, sweep.suite.cassette_folder, unsaved, sweep.suite.own_price(chain.model)
        )
        records = grade_chain(
            played.records,
            chain.batches,
            chain.variant.instruction,
            sweep.checks,
            chain.case.expectations,
        )
        violations = tuple(
            f"{record.step_id}: {flag} in {record.label!r}"
            for record in records
            for flag in record.flags
            if flag.partition(":")[0] in sweep.always
        )
        problem = played.problem
        if played.is_recordable and not self._context.options.disable_recording:
            problem += f"\nTo record it: {self._context.record_command(chain, item)}"
        graded = LabelChain(chain.variant, chain.case, chain.sample, tuple(records), violations)
        return _Outcome(graded, problem)


def selection_of(items: Sequence[pytest.Item]) -> Selection:
    selected: dict[ChainKey, bool] = {}
    for item in items:
        callspec = getattr(item, "callspec", None)
        chain = callspec and callspec.params.get(FIXTURE)
        if isinstance(chain, Chain):
            selected[chain.key] = selected.get(chain.key, False) or not will_skip(item)
    return Selection(list(selected), [key for key, wanted in selected.items() if wanted])


def _as_list(names: str | Sequence[str] | None) -> Sequence[str] | None:
    return [names] if isinstance(names, str) else names
