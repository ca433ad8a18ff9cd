"""How a project adds a check of its own. It gets a column in the reports and can be gated."""

import re

from pytest_activity_labels.checks import Check, Finding, Label


def first_person(label: Label) -> Finding | None:
    found = re.search(r"\b(I(?![/.]\w)|[Ww]e|[Mm]y|[Oo]ur)\b", label.text)
    return Finding(words=(found[0],)) if found else None


def pytest_activity_labels_checks() -> list[Check]:
    return [Check("first-person", first_person, "Speaks as the agent, not about its work.")]
