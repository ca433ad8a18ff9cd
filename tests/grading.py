"""Grades labels without a project."""

import msgspec

from pytest_activity_labels.checks.settings import CheckSettings
from pytest_activity_labels.recording.run import Record
from pytest_activity_labels.scoring.grading import grade_chain
from pytest_activity_labels.suite.cases import Step
from pytest_activity_labels.suite.prompt import batch_of

NINE = "len punct quote md opener tool-echo count-echo restate template"


def graded(labels, steps, only, instruction="", **settings):
    checks = msgspec.convert(settings, CheckSettings).checks()
    records = [Record("v", 1, "c", str(n), label) for n, label in enumerate(labels)]
    batches = [batch_of(msgspec.convert(step, Step), 600) for step in steps]
    chosen = [check for check in checks if check.name in only.split()]
    expectations = {str(n): msgspec.convert(step, Step).expect for n, step in enumerate(steps)}
    return grade_chain(records, batches, instruction, chosen, expectations)
