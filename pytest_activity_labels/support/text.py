"""Small helpers for text."""

import difflib
import hashlib
import itertools
import re
from collections.abc import Iterable, Iterator

# Control codes, line separators and the marks that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

# For a character class: scripts without spaces between words (Thai, Lao, Burmese, Khmer, Chinese
# and Japanese), and their punctuation.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\uff00-\uffef\U00020000-\U0003ffff"
)
WORD = rf"(?:[{UNSPACED}]|[^\s{UNSPACED}]+)"

# Where a run of equal words starts in the old text and in the new one, and its length.
_Match = tuple[int, int, int]


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal or disguise their neighbours."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    return ", ".join(names)


def digest(value: object) -> str:
    """The same for equal values in every run, so it can name things that are stored."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def split_at(text: str, spans: Iterable[tuple[int, int]]) -> list[str]:
    """The text outside and inside the spans, by turns. Spans that overlap are one."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], text[start:end]]
        else:
            pieces[-1] += text[done:end]
        done = max(done, end)
    return [*pieces, text[done:]]


def word_diff(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Yield ("same" | "removed" | "added", text) runs that turn `old` into `new`.

    Whitespace is not compared, and unchanged text is wrapped as in `new`. In a script without
    spaces, each character is a word.
    """
    before, after = (re.findall(rf"{WORD}\s*", text) for text in (old, new))
    matches = _matches([w.rstrip() for w in before], [w.rstrip() for w in after])
    if indent := new[: len(new) - len(new.lstrip())]:
        yield "same", indent
    old_done = new_done = 0
    for old_start, new_start, size in [*matches, (len(before), len(after), 0)]:
        removed = "".join(before[old_done:old_start])
        if removed and old_done and not after[new_done - 1][-1].isspace():
            removed = before[old_done - 1].removeprefix(after[new_done - 1]) + removed  # its space
        runs = {
            "removed": removed,
            "added": "".join(after[new_done:new_start]),
            "same": "".join(after[new_start : new_start + size]),
        }
        yield from ((kind, text) for kind, text in runs.items() if text)
        old_done, new_done = old_start + size, new_start + size


def _matches(before: list[str], after: list[str]) -> list[_Match]:
    matches: list[_Match] = []
    for old, new, size in _matching_blocks(before, after):
        # A word that also occurs in an inserted or removed passage may have been matched there,
        # which splits the passage. Match it next to the words that follow it instead.
        while matches:
            last_old, last_new, count = matches[-1]
            touches = last_old + count == old or last_new + count == new
            if not touches or count > size or before[old - count : old] != after[new - count : new]:
                break
            matches.pop()
            old, new, size = old - count, new - count, size + count
        matches.append((old, new, size))
    return _without_chance_matches(matches, len(before), len(after))


def _matching_blocks(before: list[str], after: list[str]) -> list[_Match]:
    """difflib is slow on long texts, and importing rapidfuzz takes longer than a short diff."""
    pairs = len(before) * len(after)
    if pairs <= 100_000:
        matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
        return list(matcher.get_matching_blocks()[:-1])

    from rapidfuzz.distance import Indel, Levenshtein

    # Indel finds the most matches, but needs a bit of memory for every pair of words.
    if pairs <= 400_000_000:
        edits = Indel.editops(before, after)
    else:
        edits = Levenshtein.editops(before, after, score_hint=64)
    return [(block.a, block.b, block.size) for block in edits.as_matching_blocks()[:-1]]


def _without_chance_matches(matches: list[_Match], old_end: int, new_end: int) -> list[_Match]:
    """Drop a word or two between long rewrites, since they would only break up the sentence."""
    edges = [(0, 0, 0), *matches, (old_end, new_end, 0)]
    is_rewrite = [
        min(next_old - old, next_new - new) - size > 3
        for (old, new, size), (next_old, next_new, _) in itertools.pairwise(edges)
    ]
    return [m for i, m in enumerate(matches) if m[2] > 2 or not all(is_rewrite[i : i + 2])]
