"""Finds the secrets in files and outputs whose layout says where they are."""

import re
from collections.abc import Iterator

from .secrets import is_secret
from .tables import cells_in

# By a part of the file's name.
_PASSWORD_FILES = [
    (re.compile(name, re.IGNORECASE), re.compile(line, re.MULTILINE))
    for name, line in {
        "pgpass": r":(?:\d+|\*):[^:\s]+:[^:\s]+:(\S(?:[^\n]*\S)?)",
        r"htpasswd|htdigest|[\w.-]passwd\b|(?<!/etc)/passwd\b|\.secrets\b|credentials\.txt": (
            r"^(?:[^:\s]+:){1,2}([^:\s/][^:\s]{3,})\r?$"
        ),
        "shadow": r"^[^:\s]+:!?([^:\s*]{8,}):\d*:",
        r"userlist\.txt": r'^"[^"\n]+" +"([^"\n]+)"',
        r"(ch|p)ap-secrets": r'^[^#\s]\S*[ \t]+\S+[ \t]+"?([^\s"]+)',
        r"ipsec\.secrets": r': (?:PSK|EAP|XAUTH) "([^"\n]+)"',
        r"\bauth\.txt": r"\A\S+\r?\n(\S+)\s*\Z",  # OpenVPN's user name and password
    }.items()
]
_KUBERNETES_SECRET = re.compile(r"""\bkind"?: *["']?Secret\b""")
_KUBERNETES_DATA = re.compile(
    r'"(?:data|stringData)": *\{(?P<json>[^{}]*)'
    r"|^(?P<indent> {0,20})(?:data|stringData):\r?\n(?P<yaml>(?:(?P=indent) [^\n]*\n?)+)",
    re.MULTILINE,
)
_FIELD_VALUE = re.compile(r""": *(?:"([^"\n]{4,})"|'([^'\n]{4,})'|([^\s"'|>][^\r\n]{3,}))""")


def secrets_by_layout(text: str, command: str) -> Iterator[str]:
    """`command` is the call's input, which may name the file."""
    for name, line in _PASSWORD_FILES:
        if name.search(command):
            yield from line.findall(text)
    if any(word in text[:1000].lower() for word in ("pass", "pwd", "secret", "token", "_key")):
        cells = cells_in(text)
        yield from (c.text for c in cells if len(c.text) >= 4 and is_secret(c.heading, c.text))
    yield from _kubernetes_values(text, command)


def _kubernetes_values(text: str, command: str) -> Iterator[str]:
    """Every value of a Secret is one, whatever it is called."""
    blocks = [
        found["json"] or found["yaml"] or ""
        for document in text.split("\n---")
        if _KUBERNETES_SECRET.search(document)
        for found in _KUBERNETES_DATA.finditer(document)
    ]
    if text.startswith("{") and re.search(r"\bget secrets?\b.{0,200}\.data(?![.\w])", command):
        blocks.append(text)
    for block in blocks:
        yield from (found[found.lastindex or 0] for found in _FIELD_VALUE.finditer(block))
