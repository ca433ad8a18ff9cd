"""`vague`: tells the specific words of a label from those that would fit any batch."""

import re

from ...support.documents import Strict
from ..base import Finding, Label, NotApplicable
from ..english import is_english_label
from ..words import has_stem, is_headline, stems_in, stems_of, text_of

_GRAMMAR = """
a an the this that these those it its they them their there here i me my we our you your he she his
her s t d ll re ve is are was were be been being am has have had do does did done will would can
could should may might must and or but so as if than then because while when where what which who
whether why how of to for in on at by with without from into onto about around over under through
across along against between among within after before up down out off back away via per no not
some any all each every both few several many much more most less other another such same own one
once again also just only still yet already now very quite too well further else something anything
everything nothing somewhere somewhat
"""
# These words fit almost any batch of any agent.
_GENERAL_NOUNS = """
thing stuff item piece part bit lot couple kind sort set number amount way place point area aspect
matter topic subject situation state status information info data detail content context material
result output input outcome response answer finding value figure record entry option match
file folder directory path code codebase source project repository repo workspace script program
system environment setup tool command cmd call function section line text
task job work step stage action activity operation process procedure progress request attempt
approach effort plan change update modification adjustment edit issue problem error
user customer account question time round
"""
_GENERAL_ADJECTIVES = """
relevant related necessary needed required requested appropriate various additional extra available
current existing previous earlier next last first final new different similar certain specific
general usual routine standard basic simple quick brief small little minor useful helpful important
good right correct proper expected unexpected wrong possible successful successfully ahead forward
"""
_GENERAL_VERBS = """
look check search find found see saw get got make made take took give gave go went come came run ran
use try read review examine inspect explore gather collect retrieve fetch pull obtain receive return
handle deal dealt perform execute carry complete finish continue proceed move start begin began
apply confirm verify note show list open turn bring brought keep kept want need help think thought
consider address identify locate determine provide happen
"""
_GRAMMAR_STEMS = stems_of(_GRAMMAR)
_GENERAL_STEMS = stems_of(_GRAMMAR + _GENERAL_NOUNS + _GENERAL_ADJECTIVES + _GENERAL_VERBS)

_SPELLED_NUMBERS = "two three four five six seven eight nine ten eleven twelve zero"
_TOKEN = re.compile(r"\w+(?:[./-]\w+)*")
_CODE_OR_NUMBER = re.compile(r"[\d_]|\w\.\w\w|[a-z][A-Z]")
# One word of the batch doesn't make "Retrieved some order information" specific.
_INDEFINITE = re.compile(r"\b(some|something|things|stuff|various)\b", re.IGNORECASE)
_PLAIN_RESULT = re.compile(r"\b(no|not|none|nothing|empty|pass(es|ed)|clean(ly)?)\b", re.IGNORECASE)
_EMPTY_OUTPUT = re.compile(r"\W*(\Z|(no|none|null|0)\b)", re.IGNORECASE)


def content_stems(text: str) -> frozenset[str]:
    return stems_in(text) - _GRAMMAR_STEMS


def specific_stems(text: str) -> frozenset[str]:
    return stems_in(text) - _GENERAL_STEMS


def names_and_numbers(text: str) -> tuple[str, ...]:
    """Numbers, identifiers, file names, and proper names after the first word."""
    capitals_mark_names = not is_headline(text)
    return tuple(
        token
        for index, token in enumerate(_TOKEN.findall(text))
        if _CODE_OR_NUMBER.search(token)
        or token.lower() in _SPELLED_NUMBERS.split()
        or (index and token[0].isupper() and capitals_mark_names and specific_stems(token))
    )


class Vague(Strict, frozen=True):
    """Would fit any batch: it has no name, no number and no particular word of this one."""

    def __call__(self, label: Label) -> Finding | None:
        batch = label.batch
        if not is_english_label(label):
            raise NotApplicable
        text = text_of(batch)
        shared = sum(has_stem(text, stem) for stem in specific_stems(label.text))
        if shared >= (2 if _INDEFINITE.search(label.text) else 1):
            return None
        if names_and_numbers(label.text):
            return None  # if the batch lacks them, the label is false rather than vague
        # "All checks passed" and "Found no matches" are results, in general words.
        if _PLAIN_RESULT.search(label.text) and (
            not content_stems(label.text).isdisjoint(stems_in(text))
            or any(_EMPTY_OUTPUT.match(call.output) for call in batch.calls)
        ):
            return None
        return Finding()
