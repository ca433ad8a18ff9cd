"""The parts that a report is made of. It is built once, and each format renders it."""

import enum
from collections.abc import Iterable, Sequence

import msgspec

from ..recording.run import Record


class Detail(enum.IntEnum):
    """Where a block is shown. Each level also has the blocks of those before it."""

    BRIEF = 0  # the terminal
    VERBOSE = 1  # the terminal under -v, and the step summary
    FULL = 2  # latest.md and latest.html

    def shown(self, blocks: Iterable["Block"], *, with_links: bool = False) -> list["Block"]:
        """Leaves out the blocks that are too detailed or empty."""

        def has_content(block: Block) -> bool:
            match block:
                case Text():
                    return with_links or not block.link
                case Table() | Quotes():
                    return bool(block.rows)
                case Section() if not isinstance(block, Answer):
                    return bool(self.shown(block.blocks, with_links=with_links))
            return True

        return [block for block in blocks if block.detail <= self and has_content(block)]


class Block(msgspec.Struct, kw_only=True):
    detail: Detail = Detail.BRIEF


class Text(Block):
    text: str
    tone: str = ""  # a verdict or a gate's status, which gives it a colour
    link: str = ""  # to a view of the page. Other formats leave such a block out


class Command(Block):
    lead: str
    command: str


class Diff(Block):
    title: str
    before: str
    after: str
    is_whole: bool = False  # the unchanged text is shown too


class Cell(msgspec.Struct):
    text: str
    note: str = ""  # follows the text, in smaller type
    tone: str = ""
    link: str = ""
    share: float | None = None  # the page draws it as a bar
    about: str = ""  # the page shows it on hover

    def __str__(self) -> str:
        return f"{self.text} ({self.note})" if self.note else self.text


class Table(Block):
    header: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]
    text_columns: int = 1  # this many columns align left, and the rest right
    title: str = ""  # on the page, a table with a title starts folded


class Quote(msgspec.Struct):
    """One step's labels, side by side."""

    records: Sequence[Record | None]
    remark: str = ""
    why: str = ""  # the terminal shows only the last label, with this in place of its flags


class Quotes(Block):
    title: str
    header: Sequence[str]  # whose label each record is
    rows: Sequence[Quote]
    first: int = 2  # how many rows are in view before the reader asks for more
    has_earlier: bool = False  # the first record of each row is from the base of --compare


class Section(Block):
    title: str
    blocks: Sequence[Block]
    id: str = ""  # the page links to it under this name


class Answer(Section, kw_only=True):
    """A verdict. Its title is the name of the arm."""

    question: str
    advice: str  # the answer to the question, such as "Not yet"
    verdict: str
    tone: str
    reason: str
    gist: str  # the main figures, for the page's list of verdicts


class Outline(msgspec.Struct):
    headline: str
    missing: Section  # what the results lack, with the commands that mend them
    is_incomplete: bool  # labels or judgements are missing, so that is what matters most
    loosened: Section
    answers: list[Section]  # groups of them
    sections: list[Section]
    next_command: str | None

    @property
    def findings(self) -> list[Section]:
        return [self.loosened, *self.answers, *self.sections]
