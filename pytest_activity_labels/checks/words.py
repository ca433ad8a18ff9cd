"""Words and their stems, in a label and in its batch. The caches read a batch once."""

import re
from functools import cache, lru_cache

import regex
import snowballstemmer

from ..support import javascript
from .base import Batch, Call, NotApplicable

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{UNSPACED}]"  # of a script with spaces; needs regex.V1

_UNSPACED = regex.compile(UNSPACED)
OTHER_LANGUAGES = sorted(set(snowballstemmer.algorithms()) - {"english", "porter"})

_stemmer = cache(snowballstemmer.stemmer)  # it uses the faster PyStemmer, if that is installed
_ESCAPE = re.compile(r"\\[nrt\"]")
_UNESCAPED = {"\\n": "\n", "\\r": "", "\\t": "\t", '\\"': '"'}
_WORD_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_AGENT_HEADING = re.compile(
    r"^(?:Intent \(assistant's last message\):|Reasoning excerpts:)", re.MULTILINE
)


def split(label: str) -> list[str]:
    collapsed = javascript.collapse(label)
    return collapsed.split(" ") if collapsed else []


def is_headline(label: str) -> bool:
    """Whether the label is in title case, so that a capital letter doesn't mark a name."""
    words = [word for word in label.split() if word.isalpha()]
    capitalised = sum(word[0].isupper() for word in words)
    return capitalised > 2 and all(word[0].isupper() for word in words if len(word) > 4)


def is_unspaced(label: str) -> bool:
    """Whether the label is mostly in a script without spaces, so that words can't be counted."""
    words = split(label)
    spaced = sum(not _UNSPACED.search(word) for word in words)
    return len(_UNSPACED.findall(label)) > spaced and spaced < 4 * (len(words) - spaced)


@lru_cache(maxsize=65536)
def stem(word: str, language: str = "english") -> str:
    """The stem of a lower-case word."""
    return str(_stemmer(language).stemWord(word))


def stems_of(words: str) -> frozenset[str]:
    """The stems of a list of English words, separated by white space."""
    return frozenset(map(stem, words.split()))


def unescaped(text: str) -> str:
    """Text that was shown inside JSON, with its line ends and quotes restored."""
    return _ESCAPE.sub(lambda found: _UNESCAPED[found[0]], text)


def calls_of(batch: Batch) -> tuple[Call, ...]:
    """The batch's calls. Raises NotApplicable for a verbatim prompt that couldn't be parsed."""
    if not batch.calls:
        raise NotApplicable
    return batch.calls


@lru_cache(maxsize=1024)
def text_of(batch: Batch) -> str:
    calls = (f"{call.name}\n{call.input}\n{call.output}" for call in batch.calls)
    return "\n".join([batch.context, *calls])


def request_text(batch: Batch) -> str:
    """The batch without its outputs, which is what the agent knew before the calls."""
    return "\n".join([batch.context, *(f"{call.name} {call.input}" for call in batch.calls)])


def agent_texts(batch: Batch) -> tuple[str, ...]:
    """The agent's last message and its reasoning, without the prompt's headings.

    They are read from `context`, because older results files store nothing else.
    """
    _, *sections = _AGENT_HEADING.split(batch.context)
    return tuple(filter(None, map(str.strip, sections)))


def word_parts(text: str) -> list[str]:
    """Lower-case words, with identifiers split up: `maxRetry_count` gives three."""
    return [part.lower() for part in _WORD_PART.findall(text)]


@lru_cache(maxsize=4096)
def stems_in(text: str) -> frozenset[str]:
    return frozenset(map(stem, word_parts(unescaped(text))))


@lru_cache(maxsize=16384)
def has_stem(text: str, wanted: str) -> bool:
    """Whether the text has the stem or a longer or shorter form: "config" matches "configur"."""
    known = stems_in(text)
    if wanted in known or len(wanted) < 4:
        return wanted in known
    return any(wanted[:size] in known for size in range(4, min(len(wanted), 12))) or any(
        other.startswith(wanted) for other in known
    )
