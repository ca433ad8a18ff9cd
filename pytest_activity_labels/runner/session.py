"""The controller's part: record before the items run, then gate and report after them."""

import shutil
import tempfile
import time
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pytest

from ..recording.jobs import EXAM_FOLDER, judge_folder
from ..recording.outcome import Outcome
from ..recording.plan import NEW_EPISODES
from ..recording.spending import Spending
from ..report import terminal
from ..report.files import withdraw_reports, write_reports
from ..report.layout import Line
from ..report.prompts import write_prompts
from ..report.step_summary import append_step_summary
from ..results.records import Record
from ..results.run import save_run
from ..results.votes import Vote, load_votes
from ..scoring.assessment import Assessment, headline
from ..scoring.gates import WHOLE_RUN, Gate, not_evaluated
from ..scoring.regression import Earlier
from ..suite.chain import Chain, ChainKey
from ..suite.selection import choose
from ..suite.setting_effects import check_settings
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import printable
from . import remedies
from .conclusion import Conclusion
from .context import Context
from .earlier import earlier_run
from .handover import FOLDER_KEY, Handover, Selection
from .items import ChainResult, Items, selection_of
from .preflight import own_prompts, refuse_keys_in
from .pytest_internals import report_failures

_RESULT = msgspec.json.Decoder(ChainResult)
# With any of these options, pytest runs no test.
_LOOKING_ONLY = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test", "cacheshow")


class Session:
    def __init__(self, context: Context, items: Items) -> None:
        self._context = context
        self._options = context.options
        self._items = items
        self._started = time.time()
        self._selection: Selection | None = None
        self._earlier: Earlier | None = None
        self._votes: list[Vote] = []
        self._received: dict[ChainKey, list[Record]] = {}
        self._remedies: list[remedies.Remedy] = []
        self._faults: list[Gate] = []
        self._spending = Spending()
        self._summary: list[Line] = []
        self._runs_tests = not any(context.config.getoption(name, False) for name in _LOOKING_ONLY)
        self.owes_gates = self._options.require_gate and not context.config.option.help

    def pytest_sessionstart(self) -> None:
        options = self._options
        if options.require_gate and (options.dry or not self._runs_tests):
            raise pytest.UsageError("this run grades nothing, so it can't meet --require-gate")
        if options.disable_recording and options.block_network:
            raise pytest.UsageError(
                "--disable-recording calls the model, which --block-network forbids"
            )
        with self._context.stopping_on_errors():
            if options.variants or options.cases or options.against:
                variants = self._context.sweep.variants  # planning checks the names
                choose(variants, [options.against] if options.against else [], "selected variant")
            if options.compare:
                self._earlier = earlier_run(options.compare, self._context)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        option = session.config.option
        broken = session.testsfailed and not option.continue_on_collection_errors
        if broken or not self._runs_tests or self._has_workers:
            return None
        self._begin(selection_of(session.items))
        return self._options.dry or None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[FOLDER_KEY] = str(self._handover.folder)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, node: Any) -> None:
        if self._selection is None and self._runs_tests:
            self._begin(self._handover.selection(node.gateway.id))
            self._handover.put_outcome(self._items.recorded)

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
            result = _RESULT.decode(sent) if isinstance(sent, str) else sent
            if (key := result.records[0].chain) not in self._received:
                self._received[key] = list(result.records)
                self._remedies += [result.remedy] if result.remedy else []

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, Any] | None:
        is_flagged = getattr(report, "label_flagged", False)
        if is_flagged and report.passed and not hasattr(report, "wasxfail"):
            return "flagged", "!", ("FLAGGED", {"yellow": True})
        return None

    @pytest.hookimpl(tryfirst=True)  # before the JUnit file is written
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._runs_tests and not self._options.dry:
            failures = {}
            for gate in self._finish():
                name = "run" if gate.arm == WHOLE_RUN else self._context.sweep.arms[gate.arm]
                failures[f"gate[{name}/{gate.name}]"] = printable(f"{name}: {gate.detail}")
            report_failures(session, self._context.suite.path, failures)
            self.owes_gates = False

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._summary:
            terminalreporter.section("activity labels")
        for line in [*self._summary, *remedies.describe(self._remedies)]:
            terminalreporter.line(line.text, **line.markup)

    @property
    def _has_workers(self) -> bool:
        return self._context.config.pluginmanager.has_plugin("dsession")

    @cached_property
    def _handover(self) -> Handover:
        return Handover(self._temporary_folder())

    def _temporary_folder(self) -> Path:
        folder = tempfile.mkdtemp(prefix="activity-labels-")
        self._context.config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
        return Path(folder)

    def _say(self, text: str) -> None:
        if reporter := self._context.config.pluginmanager.get_plugin("terminalreporter"):
            reporter.write_line(printable(text))
            reporter.flush()

    def _add_fault(self, name: str, detail: str) -> None:
        self._faults.append(Gate.of(WHOLE_RUN, name, "failed", detail))

    def _begin(self, selection: Selection) -> None:
        """Announce the run, and record what it lacks."""
        self._selection = selection
        if not selection.selected:
            return
        if not self._options.dry:
            withdraw_reports(self._context.suite.results_folder)
        with self._context.stopping_on_errors():
            try:
                sweep, wanted = self._context.sweep, set(selection.wanted)
                chains = [chain for key, chain in sweep.chains.items() if key in wanted]
                self._votes = load_votes(sweep.suite.votes_path)
                check_settings(sweep.variants, sweep.suite.cases, sweep.suite.settings.char_limit)
                refuse_keys_in(sweep, own_prompts(chains))
                self._say(self._headline(selection.selected))
                if self._options.may_call or self._options.dry:
                    self._items.recorded = self._record(chains)
            except UserError:
                self._add_fault("recording", "it stopped before any chain ran")
                raise

    def _headline(self, keys: list[ChainKey]) -> str:
        sweep, cases = self._context.sweep, {key.case for key in keys}
        samples = Counter(arm for arm, _ in {(key.arm, key.sample) for key in keys})
        models = [model for model in sweep.models if any(arm.model == model for arm in samples)]
        variants = len({arm.variant for arm in samples})
        steps = sum(len(sweep.cases[case].steps) for case in cases)
        return headline(models, variants, list(samples.values()), len(cases), steps)

    def _record(self, chains: list[Chain]) -> Outcome | None:
        from ..recording.phases import Recording  # replay needs none of its imports

        sweep, options = self._context.sweep, self._options
        mode = NEW_EPISODES if options.record_mode == "none" else options.record_mode
        folder = (
            self._scratch_cassettes() if options.disable_recording else sweep.suite.cassette_folder
        )
        recording = Recording(sweep, chains, folder, mode, options.max_cost, self._say)
        if not options.dry:
            return recording.run(options.concurrency, self._spending, self._started)
        self._say(write_prompts(chains, sweep.suite.results_folder))
        recording.estimate()
        return None

    def _scratch_cassettes(self) -> Path:
        """For --disable-recording. It starts with the judge's exam, which is sat only once."""
        folder, sweep = self._temporary_folder(), self._context.sweep
        if sweep.judge:
            exam = Path(judge_folder(sweep.judge), EXAM_FOLDER)
            if (sweep.suite.cassette_folder / exam).is_dir():
                shutil.copytree(sweep.suite.cassette_folder / exam, folder / exam)
        return folder

    def _finish(self) -> list[Gate]:
        """Write the reports, and return the gates that failed."""
        if not (self._selection and self._selection.selected):
            if self._options.require_gate or self._options.compare:
                withdraw_reports(self._context.suite.results_folder)
                return [not_evaluated(WHOLE_RUN, "no chain ran", required=True)]
            return []
        if not self._received:
            if self._spending.calls:
                self._summary = [Line(str(self._spending))]
            if not self._faults:
                self._add_fault("complete", "no chain reported a result")
            return self._faults
        failed = []
        try:
            selected, judge = self._selection.selected, self._items.replayer.exam
            assessment = Conclusion(
                self._context,
                selected,
                self._received,
                self._faults,
                judge,
                self._earlier,
                self._votes,
            ).assessment()
            failed = [gate for gate in assessment.gates if gate.status == "failed"]
            self._report(assessment)
        except UserError as error:
            failed.append(Gate.of(WHOLE_RUN, "report", "failed", str(error)))
        return failed

    def _report(self, assessment: Assessment) -> None:
        folder = self._context.suite.results_folder
        self._summary = terminal.summarize(assessment, self._spending, time.time() - self._started)
        paths = [save_run(assessment.run, assessment.derived(), folder)]
        paths += write_reports(assessment, folder)
        append_step_summary(assessment)
        self._summary += terminal.locations(map(relative_path, paths))
