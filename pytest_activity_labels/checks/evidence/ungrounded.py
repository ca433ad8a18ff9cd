"""`ungrounded`: a label with a number, a name or a failure that its batch doesn't have."""

import re
from functools import lru_cache

from ...support.documents import Strict
from ..base import Batch, Finding, Label
from ..english import is_english_label
from ..form import CONTROL_TOKEN
from ..words import text_of, unescaped, word_parts
from .error_bodies import error_of
from .figures import unsupported_figures
from .masked_failure import FAILURE_WORD

# Matches every token except a plain word.
_TOKEN = re.compile(r"(?<![\w~$#@./\\*-])(?![A-Z]?[a-z]++\.?(?: |$))[\w~$#@./\\*-]+(?:\(\))?")
_MAY_BE_A_NAME = re.compile(r"[\d_/\\(]|\.\w|\w[A-Z]|--")
LONGEST = 2000  # only this many characters of a label are read
# A search or a test can come to nothing without any error, so those verbs are left out.
_CLAIMS_FAILURE = re.compile(
    r"(failed to|unable to|could not|couldn['’]t)(?= )"
    r"(?! (find|locat|identif|determin|detect|match|reproduc|confirm|verif|prove|rule|reach|meet))",
    re.IGNORECASE,
)
# Without a word of failure, an output may still deny, come back empty or end with a bad status.
_MAY_BE_FAILURE = re.compile(
    r"\b(no(?! output)|not|cannot|unable|false|sorry)\b|n['’]t\b|\b(exit|code|status)\D{0,9}[1-9]"
    r"|\A\W*(\[]|\{}|null|none|0)\W*\Z|[^\x00-\x7f…→\u2010-\u206f\u2500-\u257f]",
    re.IGNORECASE,
)
_VERSION = re.compile(r"[vV]\d+(\.[\dx]+)*([+-][\w.]+)?|\d+(\.[\dx]+){2,}([+-][\w.]+)?|\d+\.x")
_DOTTED = re.compile(r"[\w@*-]*(\.[\w@*-]+)*\.[A-Za-z][\w-]*")
_PROSE = re.compile(r"([A-Za-z]\.)+[A-Za-z]|[A-Z]\w*\.(js|io|NET|ai)|\.NET|Ph\.D|[\d.]+[A-Za-z-]+")
_CODE = re.compile(
    r"--[a-z].*|.*\w\(\)|.*[A-Za-z]_.*|.*_[A-Za-z].*|[a-z]{2,}\d*([A-Z][a-z\d]+)+[A-Z]*"
)
_CLASS = re.compile(r"[A-Z][a-z\d]+([A-Z][a-z\d]+)+")
_CLASS_ENDINGS = "error exception service controller handler manager client provider factory test"
_HASH = re.compile(r"(?=.*\d.*[a-f]|.*[a-f].*\d)[\da-f]{7,}")
_NUMBERED = re.compile(r"([A-Za-z][A-Za-z-]+)(\d+)[a-z]?")
_USUAL_FOLDERS = "src lib app apps tests test docs config scripts packages bin etc var usr origin"
_EXTENSIONS = """
c cc cfg conf cpp cs css csv db doc docx env gif go gz h html ini ipynb java jpeg jpg js json jsonl
jsx kt lock log md mjs mp4 parquet pdf pem php png pptx py rb rs scss sh sql svg swift tar tf toml
ts tsv tsx txt vue xls xlsx xml yaml yml zip
"""


class Ungrounded(Strict, frozen=True):
    """Has a number, version, path, identifier or failure that the batch doesn't support."""

    def __call__(self, label: Label) -> Finding | None:
        text = CONTROL_TOKEN.sub(lambda found: " " * len(found[0]), label.text[:LONGEST])
        return _find(text, label.batch, is_english_label(label))


@lru_cache(maxsize=4096)  # variants and samples often give a batch the same label
def _find(text: str, batch: Batch, is_english: bool) -> Finding | None:
    unsupported: list[str] = []

    def check_name(found: re.Match[str]) -> str:
        token = found[0].rstrip(".-*").lstrip("*")
        if not (token.isascii() and _MAY_BE_A_NAME.search(token) and is_name(token, batch)):
            return found[0]
        if not is_supported(token, batch):
            unsupported.append(token)
        return "name"

    rest = _TOKEN.sub(check_name, text)
    if is_english:  # other languages have other units and separators
        unsupported += unsupported_figures(rest, batch)
    unsupported += invented_failures(text, batch)
    unsupported.sort(key=text.find)
    return Finding(unsupported[0], tuple(unsupported)) if unsupported else None


def invented_failures(text: str, batch: Batch) -> list[str]:
    """The label's opening, if it says that the action failed and no call gives a sign of that."""
    claim = _CLAIMS_FAILURE.match(text)
    if not claim or batch.omitted or not batch.calls:
        return []
    may_have_failed = any(
        error_of(call) is not None
        or FAILURE_WORD.search(call.output)
        or _MAY_BE_FAILURE.search(call.output)
        for call in batch.calls
    )
    return [] if may_have_failed else [claim[0]]


def is_name(token: str, batch: Batch) -> bool:
    """Whether the token is a name that the batch must contain, unlike Node.js or read/write."""
    if re.search(r"[/\\]", token):
        return _is_path(token, batch)
    if _VERSION.fullmatch(token) or _CODE.fullmatch(token) or _HASH.fullmatch(token):
        return True
    if _CLASS.fullmatch(token):
        parts = word_parts(token)
        siblings = (word_parts(found[0]) for found in _CLASS.finditer(text_of(batch)))
        has_sibling = any(other[0] == parts[0] or other[-1] == parts[-1] for other in siblings)
        return len(parts) > 2 or parts[-1] in _CLASS_ENDINGS.split() or has_sibling
    if numbered := _NUMBERED.fullmatch(token):  # such as worker3 or PROJ-123
        in_series = re.search(rf"\b{numbered[1].lower()}\d", _lowered(batch))
        is_ticket = re.fullmatch(r"(?!SHA|AES|RSA|ISO|RFC|UTF)[A-Z]{2,}-\d{3,}", token)
        return bool(in_series or is_ticket)
    return bool(_DOTTED.fullmatch(token) and not _PROSE.fullmatch(token))


def is_supported(token: str, batch: Batch) -> bool:
    text, name = _lowered(batch), token.lower().removesuffix("()")
    if re.search(r"[/\\]", name):  # a path may be shortened, or joined from several outputs
        parts = re.findall(r"[^/\\~]*\w[^/\\]*", re.sub(r"\{\w*}|\*+|\.{2,}", "/", name))
        return all(re.search(rf"(?<![a-z\d]){re.escape(p)}(?![a-z\d])", text) for p in parts)
    if _VERSION.fullmatch(name):
        start = re.sub(r"(\.x)+$|(?<=\d)(\.0)+$", "", name.removeprefix("v"))
        return bool(re.search(rf"(?<!\d)(?<!\d\.){re.escape(start)}(?!\d)", text))
    if numbered := _NUMBERED.fullmatch(name):
        return bool(re.search(rf"{numbered[1].strip('-')}\W?0*{int(numbered[2])}(?!\d)", text))
    if name.rpartition(".")[2] in _EXTENSIONS.split():
        *starts, end = name.split("*")
        has_end = re.search(rf"{re.escape(end)}(?![a-z])", text)
        return bool(has_end and all(s in text for s in starts)) or _is_known_extension(name, text)
    return all(_alphanumeric(part) in _alphanumeric(text) for part in name.split("."))


def _is_path(token: str, batch: Batch) -> bool:
    parts = re.split(r"[/\\]", token)
    if not re.search("[A-Za-z]{2}", token) or re.match(r"[$~]?\d", token):
        return False  # a date, a fraction or a rate
    return (
        parts[0] in ("", ".", "..", "~")
        or (parts[-1] == "" and len(parts[0]) > 1)
        or any(is_name(part, batch) for part in parts)
        or (token.islower() and f"{parts[0]}/" in _lowered(batch))
        or parts[0] in _USUAL_FOLDERS.split()
    )


def _is_known_extension(name: str, text: str) -> bool:
    return name.startswith((".", "*.")) and name.lstrip("*.") in text


@lru_cache(maxsize=1024)
def _lowered(batch: Batch) -> str:
    """The batch both as shown and unescaped, because `\\t` may be part of a Windows path."""
    return f"{text_of(batch)}\n{unescaped(text_of(batch))}".lower()


@lru_cache(maxsize=1024)
def _alphanumeric(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)
