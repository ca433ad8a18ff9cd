"""Masks secrets. Kingfisher knows the providers' formats, and the rules here go by context."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from kingfisher_sdk import Rules, Scanner

MASK = "[MASKED]"

_SHORTEST_REPEATED = 8  # a shorter secret is masked where it was found, since it may be a word

_NAME = (
    r"(?:pass(?:word|wd|phrase)|(?<![a-z])pass|[_-]pwd|secret|token|credentials?|authorization"
    r"|cookie|(?:api|access|account|private|secret|signing|encryption|master|license|auth)"
    r"[_-]?key)"
)
_SECRET_NAME = re.compile(rf"(?:{_NAME}|(?-i:_KEY))\Z", re.IGNORECASE)
# Each has the secret as its last group that matched.
_IN_CONTEXT = [
    re.compile(pattern)
    for pattern in (
        # Also where production's clipping has cut off the end.
        r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----\s*((?:(?!-----END)[^\"…])+)",
        r"\b((?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hf_|npm_|AIza)"
        r"(?=[\w-]{0,40}[0-9A-Z])[\w-]{16,})",
        r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w-]{10,}\.[\w.-]{10,})",
        r"(?i)\bbearer\s+((?=[\w.~+/-]{0,60}\d)[\w.~+/-]{8,}=*)",
        r"(?i)authorization[\"']?\s*[:=]\s*[\"']?(?:\w+ +)?([\w.~+/-]{8,}=*)",
        r"(?i)\bcookie[\"']?\s*:\s*[\"']?([\w.-]{1,80}=[^\"'\n]+)",
        r"://[^\s:/@\"']{0,100}:([^\s/\"']{1,200})@",
        r"(?i)[?&](?:key|sig|signature|x-amz-signature|auth|code)=([\w%.~+/-]{12,})",
    )
]
_ASSIGNED = re.compile(
    rf"(?:{_NAME}|(?-i:_KEY))"
    r"(?:[\"' ]{0,3}(?:=>|:=|=|:)[ \t]{0,20}|(?<=-password) |(?<=-token) |(?<=-api-key) )"
    r"(?:\"([^\"\n]{1,500})\"|'([^'\n]{1,500})'|[\"']?([^\s\"',;&]{4,}))",
    re.IGNORECASE,
)
# A reference to a secret, or a word of prose or code, where its value could have stood.
_NOT_A_VALUE = re.compile(
    r"[$<{\[(=*%].*|[\w.]+[(\[].*|[a-z_]+(\.[A-Za-z_]+)+\W*|(true|false|null|none|nil|undefined|str"
    r"|string|required|optional|missing|invalid|expired|denied|bearer|basic|token|password)\W*",
    re.IGNORECASE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\[nrt]|\\(?=[\"'])")


class Masker:
    """For one case. A secret found in one place is masked wherever else it occurs."""

    def __init__(self) -> None:
        self._known: set[str] = set()

    def value(self, value: Any, name: str = "") -> Any:
        """Text or data. The name of a value's field may be all that gives it away."""
        if isinstance(value, dict):
            # Lists of settings often come as {"name": "DB_PASSWORD", "value": ...}.
            named = str(value.get("name") or value.get("key") or "")
            return {
                self.text(key): self.value(item, named if key == "value" else key)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [self.value(item, name) for item in value]
        is_text = isinstance(value, str)
        if (
            (is_text or type(value) is int)
            and value
            and _SECRET_NAME.search(name)
            and not _NOT_A_VALUE.fullmatch(str(value))
        ):
            self._known.add(str(value))
            return MASK
        return self.text(value) if is_text else value

    def text(self, text: str) -> str:
        pieces, done = [], 0
        for start, end in sorted(_spans(text)):
            self._known.add(text[start:end])
            if start >= done:
                pieces += [text[done:start], MASK]
            done = max(done, end)
        return "".join([*pieces, text[done:]])

    def for_repeats(self) -> Callable[[str], str]:
        """A function that masks all that has been found so far."""
        secrets = [secret for secret in self._known if len(secret) >= _SHORTEST_REPEATED]
        pattern = re.compile("|".join(map(re.escape, sorted(secrets, key=len, reverse=True))))
        return partial(pattern.sub, MASK) if secrets else str


def _spans(text: str) -> Iterator[tuple[int, int]]:
    if len(text) < _SHORTEST_REPEATED:
        return
    # JSON inside text hides line ends and quotes behind backslashes. Lengths are kept.
    plain = _ESCAPE.sub(lambda found: " \n" if len(found[0]) == 2 else '"', text)
    plain = plain.replace('""', ' "') if '\\"' in text else plain
    for finding in _scanner().scan(plain):
        # Hidden findings are parts of a credential: its secret half, but also its host or user.
        if finding.visible or "secret" in finding.rule_id:
            yield from (found.span() for found in re.finditer(re.escape(finding.secret), plain))
    for pattern in (*_IN_CONTEXT, _ASSIGNED):
        for found in pattern.finditer(plain):
            start, end = found.span(found.lastindex or 0)
            secret = plain[start:end].rstrip()
            if secret and not _NOT_A_VALUE.fullmatch(secret):
                yield start, start + len(secret)


@cache
def _scanner() -> Scanner:
    return Scanner(Rules(confidence="low"), base64=False)  # offline: nothing is validated
