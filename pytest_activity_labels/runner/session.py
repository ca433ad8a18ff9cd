"""The controller's part: record before the items run, then gate and report after them."""

import os
import shutil
import tempfile
import time
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
import pytest

from .. import report
from ..providers.credentials import refuse_key_in
from ..recording.replay import Unsaved
from ..recording.spending import Spending
from ..results.records import Record
from ..results.run import load_run, save_run
from ..scoring.assessment import headline
from ..scoring.gates import Gate, not_evaluated
from ..scoring.regression import Earlier
from ..suite.chain import ChainKey
from ..suite.sweep import choose
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import printable
from .conclusion import conclude
from .context import Context, usage_errors
from .handover import FOLDER_KEY, Handover, Selection
from .items import Items, selection_of
from .pytest_internals import report_failures

_RECORDS = msgspec.json.Decoder(list[Record])


class Session:
    def __init__(self, context: Context, items: Items) -> None:
        self._context = context
        self._options = context.options
        self._items = items
        self._started = time.time()
        self._selection: Selection | None = None
        self._earlier: Earlier | None = None
        self._received: dict[ChainKey, list[Record]] = {}
        self._faults: list[Gate] = []
        self._spending = Spending()
        self._summary: list[report.Line] = []

    def pytest_sessionstart(self) -> None:
        options = self._options
        with usage_errors():
            if options.dry and options.require_gate:
                raise UserError("--dry grades nothing, so it can't meet --require-gate")
            if options.disable_recording and options.block_network:
                raise UserError(
                    "--disable-recording calls the model, which --block-network forbids"
                )
            if options.variants or options.cases or options.against or options.compare:
                self._check_arguments()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        option = session.config.option
        broken = session.testsfailed and not option.continue_on_collection_errors
        if broken or not self._runs_tests or session.config.pluginmanager.has_plugin("dsession"):
            return None
        self._items.unsaved = self._begin(selection_of(session.items))
        return self._options.dry or None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[FOLDER_KEY] = str(self._handover.folder)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, node: Any) -> None:
        if self._selection is None and self._runs_tests:
            self._handover.put_unsaved(self._begin(self._handover.selection(node.gateway.id)))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        if error:
            worker = node.gateway.id
            self._faults.append(Gate("", f"worker-{worker}", "failed", f"worker {worker} crashed"))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            detail = f"{report.nodeid} couldn't be collected"
            self._faults.append(Gate("", "collection", "failed", detail))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if encoded := vars(report).pop("label_records", None):
            records = _RECORDS.decode(encoded)
            self._received.setdefault(records[0].chain, records)

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, Any] | None:
        if (
            getattr(report, "label_flagged", False)
            and report.passed
            and not hasattr(report, "wasxfail")
        ):
            return "flagged", "!", ("FLAGGED", {"yellow": True})
        return None

    @pytest.hookimpl(tryfirst=True)  # before the JUnit file is written
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._runs_tests and not self._options.dry:
            failures = {
                f"gate[{gate.variant or 'run'}/{gate.name}]": printable(str(gate))
                for gate in self._finish()
            }
            report_failures(session, self._context.suite.path, failures)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._summary:
            terminalreporter.section("activity labels")
        for line in self._summary:
            terminalreporter.line(line.text, **line.markup)

    @property
    def _runs_tests(self) -> bool:
        getoption = self._context.config.getoption
        return not any(
            getoption(name, False)
            for name in (
                "collectonly",
                "setuponly",
                "showfixtures",
                "show_fixtures_per_test",
                "cacheshow",
            )
        )

    @cached_property
    def _handover(self) -> Handover:
        folder = tempfile.mkdtemp(prefix="activity-labels-")
        self._context.config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
        return Handover(Path(folder))

    def _say(self, text: str) -> None:
        if terminal := self._context.config.pluginmanager.get_plugin("terminalreporter"):
            terminal.write_line(printable(text))
            terminal.flush()

    def _check_arguments(self) -> None:
        sweep, options = self._context.sweep, self._options
        if options.against:
            choose(sweep.variants, [options.against], "selected variant")
        if options.compare:
            path = self._path_to_compare(options.compare)
            self._earlier = Earlier.of(path.name, load_run(path), sweep.suite.cases)
            self._earlier.require_common(sweep.variants, sweep.cases)

    def _path_to_compare(self, given: str) -> Path:
        invocation, root = self._context.config.invocation_params, self._context.suite.root
        path = Path(os.path.normpath(invocation.dir / os.path.expanduser(given)))  # noqa: PTH111
        # pytest picks its root before it knows our options, and takes a loose value for a test.
        if (
            given in invocation.args
            and root in path.parents
            and not invocation.dir.is_relative_to(root)
        ):
            raise UserError(f"pytest took {root} for the project. Write --compare={given}, with =")
        return path

    def _begin(self, selection: Selection) -> dict[ChainKey, Unsaved]:
        """Announce the run, and buy what it lacks."""
        self._selection = selection
        if not selection.selected:
            return {}
        try:
            sweep = self._context.sweep
            refuse_key_in(sweep.suite)
            variants, cases, samples = map(set, zip(*selection.selected, strict=True))
            steps = sum(len(sweep.cases[case].steps) for case in cases)
            self._say(headline(sweep.model, len(variants), len(samples), len(cases), steps))
            return self._buy(set(selection.wanted))
        except UserError as error:
            self._faults.append(Gate("", "recording", "failed", "it stopped before any chain ran"))
            with usage_errors():
                raise error

    def _buy(self, wanted: set[ChainKey]) -> dict[ChainKey, Unsaved]:
        sweep, options = self._context.sweep, self._options
        if not (options.may_call or options.dry or options.max_cost is not None):
            return {}

        from ..recording.phases import Purchase

        mode = options.record_mode if options.record_mode != "none" else "new_episodes"
        purchase = Purchase(
            sweep.suite,
            sweep.model,
            mode,
            not options.disable_recording,
            options.max_cost,
            self._say,
        )
        chains = [chain for key, chain in sweep.chains.items() if key in wanted]
        if options.max_cost is not None:
            purchase.required_price()
        if options.dry:
            self._say(report.write_prompts(chains, sweep.suite.results_folder))
            purchase.quote(chains)
        elif options.may_call:
            return purchase.make(chains, options.concurrency, self._spending, self._started)
        return {}

    def _finish(self) -> list[Gate]:
        """Write the reports, and return the gates that failed."""
        options = self._options
        if not (self._selection and self._selection.selected):
            asked = options.require_gate or options.compare
            return [not_evaluated("", "no chain ran", required=True)] if asked else []
        if not self._received:
            if self._spending.calls:
                self._summary = [report.Line(str(self._spending))]
            return self._faults or [Gate("", "complete", "failed", "no chain reported a result")]
        sweep, failed = self._context.sweep, []
        try:
            assessment = conclude(
                sweep,
                options,
                self._selection.selected,
                self._received,
                self._faults,
                self._earlier,
            )
            failed = [gate for gate in assessment.gates if gate.status == "failed"]
            self._summary = report.summarize(
                assessment, self._spending, time.time() - self._started
            )
            folder = sweep.suite.results_folder
            paths = [
                save_run(assessment.run, assessment.derived(), folder),
                *report.write_reports(assessment, folder),
            ]
            report.append_step_summary(assessment)
            self._summary += report.locations(map(relative_path, paths))
        except UserError as error:
            failed.append(Gate("", "report", "failed", str(error)))
        return failed
