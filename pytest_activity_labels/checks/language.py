"""`language`: a label that isn't in the language of the agent, or in the suite's."""

import re
from functools import cache
from typing import Any

import regex
from msgspec.structs import force_setattr

from ..support import javascript
from ..support.documents import Strict
from ..support.javascript import clip
from .base import Batch, Finding, Label, NotApplicable
from .english import is_english, is_surely_english, without_quotations
from .words import agent_texts

ENGLISH = "en"
PLAUSIBLE = 0.2  # a language is ruled out below this share of the likeliest one's probability

# The detector can't tell the languages in each group apart from a few words.
_CLOSE_RELATIVES = ("zh wuu yue", "no nn da", "id ms", "hr bs sr", "cs sk", "ar ary arz")
_CODE = re.compile(r"```.*?(```|\Z)|`[^`]*`|[\w-]*(?:[./\\_@][\w-]+)+", re.ASCII | re.DOTALL)
_WORD = re.compile(r"\w+")
_LONGEST = 2000  # only this many characters of a text are read


class Language(Strict, frozen=True):
    """Isn't in the language of the agent's own text, or in the one that the suite sets."""

    expected: str | None = None

    def __post_init__(self) -> None:
        if self.expected is None:
            return
        code = re.split("[-_]", self.expected.strip().lower())[0]  # pt-BR is pt
        code = "no" if code == "nb" else code
        if code != ENGLISH and code not in identifier().labels:
            raise ValueError(
                f"`expected` is a language's ISO 639 code, such as en, de or ja, "
                f"and {self.expected!r} isn't one that is known"
            )
        force_setattr(self, "expected", code)

    def __call__(self, label: Label) -> Finding | None:
        text = _own_words(label.text[:_LONGEST], label.known_batch)
        if self.expected:
            if _may_be_in(text, frozenset([self.expected])):
                return None
            return Finding(source=f"The suite's language is {self.expected}")
        said = agent_texts(label.batch)
        if not said:
            raise NotApplicable
        # An agent may think in one language and speak in another. The label may be in either.
        if any(_may_share_a_language(text, agent_text[:_LONGEST]) for agent_text in said):
            return None
        return Finding(source=clip(javascript.collapse(said[0]), 100))


def _own_words(text: str, batch: Batch | None) -> str:
    """The label without the names that it takes from the calls, such as "Zürich" or "東京"."""
    if batch is None or is_english(text):
        return text
    calls = "\n".join(f"{call.input}\n{call.output}" for call in batch.calls)
    return _WORD.sub(lambda w: w[0] if w[0].islower() or w[0] not in calls else "", text)


def _may_share_a_language(text: str, agent_text: str) -> bool:
    if is_english(text) and is_english(agent_text):
        return True
    if is_surely_english(agent_text):
        return _may_be_in(text, frozenset([ENGLISH]))
    return _may_be_in(text, _plausible_languages(agent_text))


def _may_be_in(text: str, languages: frozenset[str]) -> bool:
    if ENGLISH in languages and is_english(text):
        return True
    if "ja" in languages and regex.search(r"\p{Han}", text) and not _is_chinese_only(text):
        return True
    plausible = _plausible_languages(text)
    return not plausible or not languages or not languages.isdisjoint(plausible)


def _is_chinese_only(text: str) -> bool:
    """Whether the text has characters that Japanese lacks. Short Japanese may be all kanji."""
    kanji = "".join(regex.findall(r"\p{Han}", text))
    return len(kanji.encode("shift_jis_2004", "ignore").decode("shift_jis_2004")) < len(kanji)


def _plausible_languages(text: str) -> frozenset[str]:
    """The languages that the text may be in, or an empty set if it is too short to tell."""
    prose = _CODE.sub(" ", without_quotations(text))
    if sum(map(str.isalpha, prose)) < (8 if prose.isascii() else 3):
        return frozenset()
    ranking = identifier().rank(prose.lower() if prose.istitle() else prose)
    found = {code for code, chance in ranking if chance >= PLAUSIBLE * ranking[0][1]}
    relatives = (group for group in map(str.split, _CLOSE_RELATIVES) if found.intersection(group))
    return frozenset(found.union(*relatives))


@cache
def identifier() -> Any:
    """Loading the detector takes over a second, so callers first try `is_english`."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
