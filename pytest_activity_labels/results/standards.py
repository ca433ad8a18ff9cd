"""How strictly a suite checks its labels, so that a later run can tell what was given up."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

import msgspec

from ..checks.settings import CheckSettings
from ..suite.suite import Suite


class Standards(msgspec.Struct, frozen=True):
    limits: dict[str, dict[str, str]]  # by variant and measure, as fractions
    always: list[str]
    checks: dict[str, dict[str, Any]]  # the settings of each that is on, without the judge's

    @classmethod
    def of(
        cls, suite: Suite, limits: Mapping[str, Mapping[str, Fraction]], own_checks: Iterable[str]
    ) -> "Standards":
        built_in = (suite.settings.checks or CheckSettings()).as_data()
        return cls(
            {name: {m: str(limit) for m, limit in own.items()} for name, own in limits.items()},
            sorted(suite.settings.always or ()),
            {name: {} for name in own_checks} | built_in,
        )
