"""Recognises versions, paths, file names and identifiers, and looks them up in the batch."""

import re
from functools import lru_cache

from ..base import Batch
from ..batch_text import text_of, unescaped, word_parts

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


def is_name(token: str, batch: Batch) -> bool:
    """Whether the token is a name that the batch must contain, unlike Node.js or read/write."""
    if re.search(r"[/\\]", token):
        return _is_path(token, batch)
    if _VERSION.fullmatch(token) or _CODE.fullmatch(token) or _HASH.fullmatch(token):
        return True
    if _CLASS.fullmatch(token):
        parts = word_parts(token)
        siblings = (word_parts(found[0]) for found in _CLASS.finditer(text_of(batch)))
        return (
            len(parts) > 2
            or parts[-1] in _CLASS_ENDINGS.split()
            or any(other[0] == parts[0] or other[-1] == parts[-1] for other in siblings)
        )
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
