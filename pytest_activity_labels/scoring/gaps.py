"""What a run's results lack. Gates, commands and messages all read this."""

from typing import Literal

import msgspec

from ..suite.chain import Arm

WHOLE_RUN = Arm("", "")

GapKind = Literal[
    # Of the whole run:
    "fault",  # such as a crashed worker, or a test file that couldn't be collected
    "rewrite",  # a rewrite stopped part-way
    "corpus",  # files in the corpus look like cases and aren't read
    "exam",  # the judge failed its exam
    "stored",  # the labels come from a results file, and may answer an older suite
    # Of one arm:
    "unreported",  # chains were selected and sent no result
    "answers",  # steps are unrecorded or stale
    "judgements",  # labels have no judgement that can be read
    "samples",  # further samples cover only some of the cases
    "narrowed",  # the user selected only some of the chains
]


class Gap(msgspec.Struct, frozen=True):
    kind: GapKind
    arm: Arm = WHOLE_RUN
    count: int = 0  # how many chains, steps or labels are lacking
    total: int = 0
    cause: str = ""  # the first error
    names: tuple[str, ...] = ()  # of the files or samples concerned
    changes: tuple[str, ...] = ()  # what made recordings stale
    commands: tuple[str, ...] = ()  # that mend it, in order
    way_out: str = ""  # a command that deletes the incomplete recordings instead

    @property
    def is_failure(self) -> bool:
        """Other gaps leave the gates not evaluated, which fails only under --require-gate."""
        return self.kind not in ("corpus", "stored", "samples", "narrowed")
