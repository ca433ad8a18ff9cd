"""The controller's part: record before the items run, then gate and report after them."""

import os
import shutil
import tempfile
import time
from collections.abc import Generator
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pytest
from msgspec.structs import replace

from ..engine import Budget, Plan, assess
from ..recording.replay import Replay
from ..report import notes, terminal
from ..report.contents import closing_line, outline_of
from ..report.gate_details import detail
from ..report.phrases import bought
from ..report.progress import Progress, estimate_text, write_prompts
from ..report.results_file import save_results
from ..report.terminal import Line
from ..report.writing import append_step_summary, withdraw_reports, write_reports
from ..scoring import Assessment, Gap, Gate
from ..scoring.gates import WHOLE_RUN, gate_of_gap
from ..suite import Chain, ChainKey
from ..support import UserError, printable, relative_path
from ..support.garbage import no_collections
from .context import FOLDER_KEY, Context, Handover, Selection
from .items import selection_of
from .options import require_compare_with_equals
from .pytest_internals import hiding_failures, report_failures

_REPLAY = msgspec.json.Decoder(Replay)


class Session:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._options = context.options
        self._started = time.time()
        self._budget = Budget(self._options.max_cost)
        self._selection: Selection | None = None
        self._graded: dict[ChainKey, Replay] = {}
        self._lacking: dict[str, list[str]] = {}  # ids of items that lack answers, by the cause
        self._faults: list[Gap] = []
        self._summary: list[Line] = []
        self.owes_gates = self._options.require_gate and not context.config.option.help

    @pytest.hookimpl(tryfirst=True)  # before xdist starts its workers
    def pytest_sessionstart(self) -> None:
        context, options = self._context, self._options
        if options.require_gate and (options.dry or not context.runs_tests):
            raise pytest.UsageError("this run grades nothing, so it can't meet --require-gate")
        if options.disable_recording and context.config.getoption("block_network", False):
            raise pytest.UsageError("--disable-recording makes calls, and --block-network is on")
        with context.stopping_on_errors():
            require_compare_with_equals(context.config, options, context.paths.root)
            if self._has_workers:
                _ = context.suite  # take the lock before the workers read the suite
            if options.variants or options.cases or options.against or options.compare:
                _ = context.plan  # report a wrong name before collection

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        option = session.config.option
        broken = session.testsfailed and not option.continue_on_collection_errors
        if broken or not self._context.runs_tests or self._has_workers:
            return None
        self._begin(selection_of(session.items))
        return self._options.dry or None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[FOLDER_KEY] = str(self._handover.folder)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, node: Any) -> None:
        if self._selection is None and self._context.runs_tests:
            selection = self._handover.selection(node.gateway.id)
            self._begin(selection)
            if selection.selected and self._options.may_call:
                self._handover.put_recording(self._context.plan)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        if error:
            self._add_fault(f"worker-{node.gateway.id}", f"worker {node.gateway.id} crashed")

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._add_fault("collection", f"{report.nodeid} couldn't be collected")

    @pytest.hookimpl(tryfirst=True)  # before other plugins store or serialise the report
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if sent := vars(report).pop("label_result", None):
            replay = _REPLAY.decode(sent) if isinstance(sent, str) else sent
            self._graded.setdefault(replay.records[0].chain, replay)
            if replay.problem:
                self._lacking.setdefault(replay.problem.error, []).append(report.nodeid)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, Any] | None:
        is_flagged = getattr(report, "label_flagged", False)
        if is_flagged and report.passed and not hasattr(report, "wasxfail"):
            return "flagged", "!", ("FLAGGED", {"yellow": True})
        return None

    @pytest.hookimpl(tryfirst=True)  # before the JUnit file is written
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._context.runs_tests and not self._options.dry:
            failures = {}
            for gate in self._finish():
                name = "run" if gate.arm == WHOLE_RUN else self._context.plan.sweep.arms[gate.arm]
                failures[f"gate[{name}/{gate.name}]"] = printable(f"{name}: {detail(gate)}")
            report_failures(session, self._context.paths.path, failures)
            self.owes_gates = False

    @pytest.hookimpl(wrapper=True, tryfirst=True)  # around pytest's own sections, so ours is last
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        # One failure shows a cause. The summary counts the chains that fail for the same one.
        repeats = {nodeid for own in self._lacking.values() for nodeid in own[1:]}
        with hiding_failures(terminalreporter, set() if self._is_verbose else repeats):
            yield
        if self._summary:
            terminalreporter.section("activity labels")
        for line in self._summary:
            terminalreporter.line(line.text, **({line.style: True} if line.style else {}))

    @property
    def _is_verbose(self) -> bool:
        return self._context.config.get_verbosity() > 0

    @property
    def _has_workers(self) -> bool:
        return self._context.config.pluginmanager.has_plugin("dsession")

    @cached_property
    def _handover(self) -> Handover:
        folder = tempfile.mkdtemp(prefix="activity-labels-")
        self._context.config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
        return Handover(Path(folder))

    def _add_fault(self, name: str, cause: str) -> None:
        self._faults.append(Gap("fault", cause=cause, names=(name,)))

    def _begin(self, selection: Selection) -> None:
        """Announces the run, and records what it lacks."""
        context, self._selection = self._context, selection
        with context.lock, context.stopping_on_errors():
            if not selection.selected:
                return
            if not self._options.dry:
                withdraw_reports(context.paths.results_folder)
            try:
                plan, wanted = context.plan, set(selection.wanted)
                context.say(notes.planned_headline(plan.sweep, selection.selected))
                if self._options.may_call or self._options.dry:
                    chains = [chain for key, chain in plan.sweep.chains.items() if key in wanted]
                    context.plan = self._record(plan, chains)
            except UserError:
                self._add_fault("recording", "it stopped before any chain ran")
                raise

    def _record(self, plan: Plan, chains: list[Chain]) -> Plan:
        from ..engine.record import estimate, record, run_to_end

        say = self._context.say
        for caution in notes.before_recording(plan):
            say(caution)
        if not self._options.dry:
            return run_to_end(record(plan, self._budget, Progress(say), chains))
        say(write_prompts(chains, plan.suite.results_folder))
        say(estimate_text(needed := estimate(plan, chains)))
        self._budget.require_room(needed, relative_path(plan.suite.path))
        return plan

    def _finish(self) -> list[Gate]:
        """Writes the reports, and returns the gates that failed."""
        failed = []
        if not (self._selection and self._selection.selected):
            if not (self._options.require_gate or self._options.compare):
                return []
            withdraw_reports(self._context.paths.results_folder)
            self._add_fault("required", "no chain ran, so no gate was evaluated")
        elif not self._graded:
            if self._budget.spending.calls:
                self._summary = [Line(bought(self._budget.spending))]
            if not self._faults:
                self._add_fault("complete", "no chain reported a result")
        else:
            try:
                plan, selected = self._plan_for_commands(), self._selection.selected
                with no_collections():
                    assessment = assess(plan, self._graded, selected, self._faults)
                    failed, self._faults = assessment.failed_gates, []
                    self._report(assessment)
            except UserError as error:
                self._add_fault("report", str(error))
        return failed + [gate_of_gap(fault, is_required=True) for fault in self._faults]

    def _plan_for_commands(self) -> Plan:
        """Returns the plan, with the tests that lack answers as the target of printed commands."""
        config, plan = self._context.config, self._context.plan
        if not self._lacking:
            return plan
        is_by_id = any("::" in argument for argument in config.args)
        paths = (
            config.rootpath / nodeid.partition("::")[0]
            for own in self._lacking.values()
            for nodeid in own
        )
        folders = dict.fromkeys(f"{os.path.relpath(path.parent)}/" for path in paths)
        shell = replace(plan.options.shell, targets=config.args if is_by_id else list(folders))
        return replace(plan, options=replace(plan.options, shell=shell))

    def _report(self, assessment: Assessment) -> None:
        folder, seconds = self._context.paths.results_folder, time.time() - self._started
        outline = outline_of(assessment)
        closing = closing_line(assessment, self._budget.spending, seconds)
        self._summary = terminal.summary(outline, closing, verbose=self._is_verbose)
        results = save_results(assessment, folder)
        paths = [*write_reports(outline, assessment, folder), results]
        append_step_summary(outline)
        self._summary.append(Line(printable(f"report: {'  '.join(map(relative_path, paths))}")))
