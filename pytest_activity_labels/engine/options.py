"""What the user asks of a run."""

from collections.abc import Sequence

import msgspec

from ..suite.variants import Variant

DEFAULT_CONCURRENCY = 6


class Shell(msgspec.Struct, frozen=True):
    """How a pytest command is spelled in this project, for the commands that we print."""

    spellings: dict[str, str] = {}  # such as --labels-model, where the project has a --model
    targets: Sequence[str] = ()  # the tests to run. By default, the suite's folder
    keyword: str = ""  # pytest's -k


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """The fields have the names of pytest's options."""

    variants: Sequence[str | Variant] | None = None  # a Variant needn't be in the suite
    cases: Sequence[str] | None = None
    samples: int | None = None
    model: Sequence[str] | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    dry: bool = False
    max_cost: float | None = None
    require_gate: bool = False
    against: str | None = None
    compare: str | None = None
    record_mode: str = "none"
    disable_recording: bool = False
    renew_judge: bool = False
    shell: Shell = Shell()

    @property
    def may_call(self) -> bool:
        return self.disable_recording or self.renew_judge or self.record_mode != "none"

    @property
    def changes_cassettes(self) -> bool:
        return self.may_call and not (self.dry or self.disable_recording)
