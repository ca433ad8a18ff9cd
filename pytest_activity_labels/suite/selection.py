"""Picks the variants and cases that the command line or a marker names."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from typing import TypeVar

from ..support.errors import UserError
from ..support.text import first_few
from .cases import Case

MOST_LISTED = 50

T = TypeVar("T")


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
