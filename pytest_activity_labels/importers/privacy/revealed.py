"""Finds the secrets that only a call's input gives away, as with `echo $DB_PASSWORD`."""

import re
from collections.abc import Iterator
from typing import Any

from ..values import as_text, decoded
from .fields import named_values, snake_case
from .secrets import could_be_secret, is_secret_name

_SEARCHED = 100_000  # characters of an output
_SHORT_OUTPUT = 5  # lines
_PRINTS = re.compile(
    r"(?<![a-z])(echo|print(f|env)?|cat|head|tail|sed|cut|tee|[jy]q|get|read|show|view|output|select"
    r"|access|node_p|base64|auth_token|keys_list|find_generic)(?![a-z])"
)
_PRINTS_NO_VALUE = re.compile(
    r"\| *(wc|\w+sum|curl|sudo|docker|gh)\b|(?<!2)>(?!&)|^\s*(curl|npm run|ls)\b"
    r"|-o name|\bget secrets?$"
)
_SECRET_STORE = re.compile(
    r"/\.?secrets/|\b(pass show|op read|vault|keys list|auth token|secrets?)\b"
)
_PROSE_FIELDS = (
    "description",
    "justification",
    "explanation",
    "reason",
    "query",
    "pattern",
    "topic",
)
_VALUE_FIELDS = ("stdout", "output", "result", "value", "content", "text", "data")
# What an agent's shell or file reader adds around an output.
_WRAPPING = re.compile(
    r"^ *\d+(→|\t| \| |\) )|^(Chunk ID|Wall time|Exit code|Original token count|Process exited)\b.*"
    r"|^(stdout|stderr|output): ?|<system-reminder>(?s:.*)|</?[\w-]+>|\x1b\[[\d;]*m",
    re.MULTILINE | re.IGNORECASE,
)
_HARMLESS = re.compile(r"v?\d+(\.\d+)+\S*|\d{4}-\d\d-\d\d\S*|\d{1,3}|https?://\S+|\w+=[^=].*|.*:")
# Where the password is in a line, by a part of the file's name.
_PASSWORD_FILES = {
    "pgpass": r":(?:\d+|\*):[^:\s]+:[^:\s]+:(\S(?:.*\S)?)",
    r"htpasswd|[\w.-]passwd\b|credentials\.txt": r"^(?:[^:\s]+:){1,2}([^:\s/][^:\s]{3,})\r?$",
    r"userlist\.txt|ipsec\.secrets": r'(?:"|PSK|EAP|XAUTH) +"([^"\n]+)"',
    r"(ch|p)ap-secrets": r'^[^#\s]\S*[ \t]+\S+[ \t]+"?([^\s"]+)',
    r"\bauth\.txt": r"\A\S+\r?\n(\S+)\s*\Z",  # OpenVPN's user name and password
}
_KUBERNETES_DATA = re.compile(
    r'"(?:string)?[dD]ata": *\{[^{}]*|^( *)(?:string)?[dD]ata:\r?\n(?:\1 .*\n?)+', re.MULTILINE
)


def command_of(given: Any) -> str:
    """The short texts of a call's input, one on each line. A list is a command's arguments."""
    given = decoded(given)
    if isinstance(given, dict):
        return "\n".join(command_of(v) for key, v in given.items() if key not in _PROSE_FIELDS)
    if isinstance(given, list):
        return " ".join(map(command_of, given))
    return given if isinstance(given, str) and len(given) <= 5000 else ""


def revealed_secrets(tool: str, command: str, output: Any) -> set[str]:
    texts = [_WRAPPING.sub("", text[:_SEARCHED]) for text in _texts(decoded(output))]
    found = {
        secret
        for name, line in _PASSWORD_FILES.items()
        if re.search(name, command)
        for secret in re.findall(line, "\n".join(texts), re.MULTILINE)
    }
    found.update(_kubernetes_values(as_text(output, _SEARCHED)[:_SEARCHED], command))
    statements = re.split(r"&&|\|\||[;\n]", command)
    if not found and any(_prints_secret(tool, statement) for statement in statements):
        values = [value for text in texts for value in _bare_values(text, command)]
        printed = re.sub(r"printenv((?: \w+)+)", lambda m: m[1].replace(" ", " $"), command)
        variables = re.findall(r"\$\{?(\w+)", printed)
        if len(variables) == len(values) > 1:  # so each value's name is known
            values = [v for v, name in zip(values, variables, strict=True) if is_secret_name(name)]
        found.update(values)
    for value, path in re.findall(r"\becho (?:-n )?[\"']?([^\s\"']+)[\"']? *>>? *(\S+)", command):
        if _names_secret(path):
            found.add(value)
    if re.search("write|create", tool, re.IGNORECASE) and any(map(_names_secret, statements)):
        found.update(s for s in statements if s.isalnum() and s not in ("create", "write"))
    if re.search("(?i)mfa|2fa|otp|factor|challenge|verif", tool):  # it is handed a one-time code
        found.update(s for s in statements if re.fullmatch(r"\d{6}", s))
    return {secret for secret in found if len(secret) >= 4 and could_be_secret(secret)}


def _prints_secret(tool: str, statement: str) -> bool:
    prints = _PRINTS.search(snake_case(f"{tool} {statement[:300]}"))
    if not prints or _PRINTS_NO_VALUE.search(statement):
        return False
    is_store = _SECRET_STORE.search(f"{tool.replace('_', ' ')} {statement}")
    names = re.findall(r"[\w./\\-]+", re.sub(r"\becho [^$]*", "", statement))
    return bool(is_store) or any(map(_names_secret, [tool, *names]))


def _names_secret(name: str) -> bool:
    """Whether this is the name or the path of a secret. A source file such as token.py isn't."""
    name = re.sub(r"\.(txt|b64|local|prod)\Z|\A-.*|\Apwd\Z", "", name, flags=re.IGNORECASE)
    return " " not in name and is_secret_name(name)


def _bare_values(text: str, command: str) -> Iterator[str]:
    """The values in a short output that is known to show a secret, but doesn't say where."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    echoed = set(re.findall(r"[^\s\"';.]+", command))
    for line in lines if len(lines) <= _SHORT_OUTPUT else ():
        words = [word.strip("\"'.") for word in line.split()]
        new = [
            word
            for word in words
            if word[1:] and word not in echoed and not _HARMLESS.fullmatch(word)
        ]
        if len(new) == 1 or (len(new) == 2 < len(words)):
            yield from new if len(words) == 1 or echoed.issuperset(set(words) - set(new)) else ()
        elif len(lines) == 1 and new == words and re.fullmatch(r"[a-z ]+", line):
            yield line  # a passphrase


def _kubernetes_values(text: str, command: str) -> Iterator[str]:
    """Every value of a Kubernetes Secret is secret, whatever it is called."""
    blocks = [text] if re.search(r"\bget secrets?\b.{0,200}\.data(?![.\w])", command) else []
    for document in f"{text}\n---{command}".split("\n---"):
        if re.search(r"""\bkind"?: *["']?Secret\b""", document):
            blocks += (found[0] for found in _KUBERNETES_DATA.finditer(document))
    for block in blocks:
        yield from (field.value for field in named_values(block) if field.value[0] != "{")


def _texts(output: Any) -> Iterator[str]:
    """The texts of an output, without the fields that only describe it."""
    if isinstance(output, dict):
        output = [v for k, v in output.items() if k.lower() in _VALUE_FIELDS or isinstance(v, dict)]
    if isinstance(output, list):
        yield from (text for item in output for text in _texts(item))
    elif isinstance(output, str):
        yield output
