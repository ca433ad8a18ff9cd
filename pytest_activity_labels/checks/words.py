"""Words, in scripts with and without spaces."""

import regex

from ..support import javascript

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{UNSPACED}]"  # of a script with spaces; needs regex.V1

_UNSPACED = regex.compile(UNSPACED)


def split(label: str) -> list[str]:
    collapsed = javascript.collapse(label)
    return collapsed.split(" ") if collapsed else []


def is_unspaced(label: str) -> bool:
    """Whether the label is mostly in a script without spaces, so that words can't be counted."""
    if label.isascii():
        return False
    words = split(label)
    spaced = sum(not _UNSPACED.search(word) for word in words)
    return len(_UNSPACED.findall(label)) > spaced and spaced < 4 * (len(words) - spaced)
