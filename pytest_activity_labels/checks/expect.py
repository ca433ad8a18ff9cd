"""`expect`: a label that lacks a word that its step asks for, or has one that it forbids."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from ..support.documents import Strict
from .base import Expectation, Finding, Label, NotApplicable
from .english import is_english_label
from .evidence.quantities import SPELLED_NUMBERS
from .words import OTHER_LANGUAGES, UNSPACED, stem

# Each line gives base forms, each with its irregular forms after a colon.
_IRREGULAR = """
be:is,are,was,were,been,am,being have:has,had do:does,did,done go:goes,went,gone
arise:arose,arisen become:became begin:began,begun bend:bent bind:bound bite:bitten bleed:bled
blow:blew,blown break:broke,broken bring:brought build:built burn:burnt buy:bought catch:caught
choose:chose,chosen come:came deal:dealt die:dying dig:dug draw:drew,drawn drink:drank,drunk
drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found
flee:fled fly:flew,flown forbid:forbade,forbidden forget:forgot,forgotten forgive:forgave,forgiven
freeze:froze,frozen get:got,gotten give:gave,given grow:grew,grown hang:hung hear:heard
hide:hid,hidden hold:held keep:kept know:knew,known lay:laid lead:led learn:learnt leave:left
lend:lent lie:lying,lain light:lit lose:lost make:made mean:meant meet:met pay:paid prove:proven
ride:rode,ridden ring:rang,rung rise:rose,risen run:ran say:said see:saw,seen seek:sought sell:sold
send:sent shake:shook,shaken shoot:shot show:shown shrink:shrank,shrunk sing:sang,sung
sink:sank,sunk sit:sat sleep:slept slide:slid speak:spoke,spoken speed:sped spell:spelt spend:spent
spin:spun stand:stood steal:stole,stolen stick:stuck strike:struck sweep:swept swim:swam,swum
swing:swung take:took,taken teach:taught tear:tore,torn tell:told think:thought throw:threw,thrown
tie:tying wake:woke,woken wear:wore,worn win:won wind:wound write:wrote,written
child:children person:people man:men woman:women foot:feet tooth:teeth mouse:mice goose:geese
index:indices matrix:matrices vertex:vertices appendix:appendices analysis:analyses crisis:crises
axis:axes diagnosis:diagnoses hypothesis:hypotheses parenthesis:parentheses thesis:theses
criterion:criteria phenomenon:phenomena schema:schemata formula:formulae radius:radii
half:halves shelf:shelves leaf:leaves life:lives knife:knives wife:wives thief:thieves quiz:quizzes
good:better,best bad:worse,worst
"""
_BASES = {
    form: base
    for base, _, forms in (entry.partition(":") for entry in _IRREGULAR.split())
    for form in forms.split(",")
}
_PREFIX = re.compile(r"(re|un|over|under|with|mis|out|up|pre)(\w{3,})")
_LOOK_INFLECTED = ("news", "its", "his", "has", "was", "does", "thing", "bring", "string", "seed")
Span = tuple[int, int]

# A file name, path, option or identifier, or something like "C++", is matched letter for letter.
_IS_LITERAL = re.compile(r"[A-Za-z]\.\w|\w\.[A-Za-z]|^[./-]+[A-Za-z]|[_\\+#@/]|^\W+$")
_CURRENCIES = "$€£¥₹"
_CONTRACTED = {"ca": "can", "wo": "will", "n't": "not", "%": "percent"}
# Each of these characters is a token. That includes Korean, which joins particles to its words.
_SINGLE = rf"[{UNSPACED}\p{{Hangul}}]"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{_SINGLE}]"
_TOKEN = regex.compile(
    rf"""(?P<number>[vV]?\d+(?:[.,]\d+)*) | (?={_SINGLE})\X | [%{_CURRENCIES}] | [Cc]an(?=not\b)
      | n['’]t\b | (?<=\w)['’]s\b | {_LETTER}+?(?=n['’]t\b) | {_LETTER}+""",
    regex.V1 | regex.VERBOSE,
)


def base_forms(word: str) -> frozenset[str]:
    """The lower-case word, and each word that it may be an inflection of."""
    forms = {word, _BASES.get(word, word)}
    if (prefixed := _PREFIX.fullmatch(word)) and prefixed[2] in _BASES:
        forms.add(prefixed[1] + _BASES[prefixed[2]])  # "rewrote", "withdrawn"
    if word in _LOOK_INFLECTED:
        return frozenset(forms)
    if found := re.fullmatch(r"(.{2,})(ies|ied)", word):
        forms.add(f"{found[1]}y")
    if found := re.fullmatch(r"(.+[^s])s", word):
        forms.add(found[1])
    if found := re.fullmatch(r"(.+(?:[sxzo]|[cs]h))es", word):
        forms.add(found[1])
    if found := re.fullmatch(r"(.{2,})(ed|ing)", word):
        root = found[1]
        forms.add(f"{root}e")
        # "Noted" can't come from "not", which would give "notted".
        if not re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", root):
            forms.add(root)
        if root[-1] == root[-2] and len(root) > 3:
            forms.add(root[:-1])
    return frozenset(forms)


class Token(NamedTuple):
    text: str  # case-folded
    forms: frozenset[str]  # two tokens match if they share one
    start: int
    end: int


class Expect(Strict, frozen=True):
    """Lacks a word that the step's `expect` asks for, or has one that it forbids."""

    def __call__(self, label: Label) -> Finding | None:
        expect = label.expect
        if expect is None or not (expect.required or expect.forbidden):
            raise NotApplicable
        return _unmet(expect, label.text, not is_english_label(label))


@lru_cache(maxsize=4096)  # variants and samples often give a step the same label
def _unmet(expect: Expectation, text: str, foreign: bool) -> Finding | None:
    # When in doubt the label passes. A derived word, such as "rejection" for "rejected", satisfies
    # `mentions` but doesn't violate `never`.
    missing = [
        "/".join(alternatives)
        for alternatives in expect.required
        if not any(_find(item, text, foreign, derived=True) for item in alternatives)
    ]
    said = {
        item: span
        for item in expect.forbidden
        if (span := _find(item, text, foreign, derived=False))
    }
    if not missing and not said:
        return None
    reasons = [f"must mention {item}" for item in missing]
    reasons += [f"must never say {item}" for item in said]
    return Finding(
        detail=[*missing, *said][0],
        words=tuple(text[start:end] for start, end in said.values()),
        source=f"The label {', and '.join(reasons)}",
        spans=tuple(said.values()),
    )


def _find(item: str, text: str, foreign: bool, *, derived: bool) -> Span | None:
    """The span in which the text has the item's words, one after another."""
    wanted = _tokens(item)
    if _IS_LITERAL.search(item) or not wanted:
        return _find_literal(item, text)
    tokens = _tokens(text)
    for start in range(len(tokens) - len(wanted) + 1):
        if all(_match(word, tokens[start + n], foreign, derived) for n, word in enumerate(wanted)):
            return tokens[start].start, tokens[start + len(wanted) - 1].end
    return None


def _find_literal(item: str, text: str) -> Span | None:
    """Find a whole name: a.py matches in src/a.py, but not in data.py or a.py.bak."""
    before = r"(?<![A-Za-z\d_])(?<![A-Za-z\d][.-])" if item[0].isalnum() else ""
    after = r"(?![A-Za-z\d_]|\.[A-Za-z\d])" if item[-1].isalnum() else ""
    spellings = {re.escape(unicodedata.normalize(form, item)) for form in ("NFC", "NFD")}
    found = re.search(f"{before}({'|'.join(spellings)}){after}", text, re.IGNORECASE)
    return found.span() if found else None


def _match(wanted: Token, token: Token, foreign: bool, derived: bool) -> bool:
    if not wanted.forms.isdisjoint(token.forms):
        return True
    if wanted.text[:3] != token.text[:3] or not (wanted.text + token.text)[-1].isalpha():
        return False
    # A label is too short to tell its language for sure, so any language's stemmer will do.
    if foreign:
        return any(stem(wanted.text, name) == stem(token.text, name) for name in OTHER_LANGUAGES)
    return derived and stem(wanted.text) == stem(token.text)


@lru_cache(maxsize=4096)  # so that a label is split once, and not once for each item
def _tokens(text: str) -> tuple[Token, ...]:
    tokens = []
    for found in _TOKEN.finditer(text):
        word = unicodedata.normalize("NFKC", found[0]).casefold().replace("’", "'")
        word = word.replace("i\u0307", "i")  # what the Turkish İ folds to
        if word == "'s":
            continue
        if found["number"]:
            is_price = found.start() > 0 and text[found.start() - 1] in _CURRENCIES
            forms = _number_forms(word.removeprefix("v"), is_price)
        elif word in SPELLED_NUMBERS:
            forms = frozenset([str(SPELLED_NUMBERS[word])])
        else:
            forms = base_forms(_CONTRACTED.get(word, word))
        tokens.append(Token(word, forms, *found.span()))
    return tuple(tokens)


def _number_forms(number: str, is_price: bool) -> frozenset[str]:
    """The spellings to match: 1,200 equals 1200 and $12.50 equals 12.5, but 3.10 isn't 3.1."""
    plain = re.sub(r",(?=\d{3}(?!\d))", "", number)
    if re.fullmatch(r"\d+\.\d+" if is_price else r"\d+\.0+", plain):
        return frozenset([plain, plain.rstrip("0").removesuffix(".")])
    return frozenset([plain])
