"""Finds the secrets that only a call's input gives away, as with `echo $DB_PASSWORD`."""

import re
from collections.abc import Iterator
from typing import Any

from ..values import as_text, decoded
from .echoes import printed_variables
from .layouts import secrets_by_layout
from .secrets import is_placeholder, is_secret_name, looks_random

_LONGEST_COMMAND = 5000  # characters. A longer input is a document.
_SEARCHED = 100_000  # characters of an output
_SHORT_OUTPUT = 4  # lines

# Commands. In the two lists, the last group that matches names what is printed.
_STATEMENT_END = re.compile(r"&&|\|\||[;\n]")
_PRINTS = re.compile(r"\b(echo|printf|print|puts|log|Write-\w+|node -p)\b|^\$env:", re.IGNORECASE)
_VARIABLES = [
    re.compile(r"\$\{?(?:env:)?(\w+)|%(\w+)%", re.IGNORECASE),
    re.compile(r"(?:environ(?:\.get)?|getenv|\benv)[\[(.] ?[\"']?(\w+)", re.IGNORECASE),
]
_LOOKUPS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?:jq|yq)\b[^|]{0,40}? [\"']?(\.[\w.-]+)",
        r"(?:jsonpath|-field|--query|--name)[= ]\W{0,3}([\w./-]+)",
        r"\b(?:config|configure|redis-cli|dotenv)\b[^|]{0,60}?[ :-]get ([\w.:/-]+)",
        r"\b(?:get|getenv|output|read|show)(?: -[\w-]+)* (\w+[_.-][\w.-]+|password)\b(?!/)",
        r"\bconfig (?:--\w+ )*([\w.-]+) *$|\bselect (\w+) from\b",
        r"\b(?:grep|awk|sed)(?: -\w+)* [\"'/^]*(\w+)[^|]{0,100}\| *(?:cut|awk|sed)\b",
    )
]
_PRINTS_ARGUMENTS = re.compile(
    r"\b(?:printenv|cat|head|tail|less|more|bat|type|Get-Content|base64|strings|tee|sed|cut)\b"
    r"([^|]*)|\b(?:open|Path|readFileSync)\(([^,)]+)"
)
_PRINTS_SECRET = re.compile(
    r"\b(auth token|print-(access|identity)-token|get-(access-|login-)?(token|password)(?!-)"
    r"|get-secret-value|secrets versions access|secret show|find-\w+-password|op read|pass show"
    r"|vault (kv get|read)|with-decryption|create token|secret-tool lookup|secrets get)\b"
    r"|\baz [\w -]{1,60} keys list\b"
    r"|\bget secrets?\b.{0,200}(jsonpath|template|base64)"
)
_USES_IT_UP = re.compile(r"\| *(wc|\w+sum|curl|sudo|docker|gh)\b|\bcurl\b.*\$\(|(?<!2)>(?!&)")
_WRITES = re.compile(r"\b(?:echo|printf) (?:-n )?(\S+) *>>? *(\S+)")

# Other tools, and the fields of their input.
_READING_TOOL = re.compile(r"read|cat|view|file|env|config|setting|vault|editor", re.IGNORECASE)
_SECRET_TOOL = re.compile(r"(?:get|read|fetch|reveal)[_-]?(\w+?)(?:_?value)?$", re.IGNORECASE)
_SECRET_STORE = re.compile(r"secrets?_?(manager|store)|vault|keychain", re.IGNORECASE)
_PROSE_FIELDS = ("description", "justification", "explanation", "reason", "query", "pattern")
_VALUE_FIELDS = ("stdout", "output", "result", "value", "content", "text", "data", "file_text")

# Files.
_DATA_SUFFIX = re.compile(r"\.(txt|dat|b64|gpg|local|prod|dev)\Z", re.IGNORECASE)
_SECRET_PATH = re.compile(r"/\.?secrets/[\w-]+(\.txt)?\Z|\.key\Z|[./_-]pat\Z", re.IGNORECASE)

# Outputs.
_LINE_NUMBER = re.compile(r"^ *\d+(?:→|\t| \| |\) )", re.MULTILINE)
_WRAPPING = re.compile(
    r"^(Chunk ID|Wall time|Exit code|Original token count|Process exited|Here's the result)\b.*"
    r"|^(stdout|stderr|output): ?|</?[\w-]+>|\x1b\[[\d;]*m",
    re.MULTILINE | re.IGNORECASE,
)
_HARMLESS = re.compile(
    r"(?!(.*?[A-Z]){5})[~.]{0,2}/[\w./@-]+|v?\d+(\.\d+)+\S*|\d{4}-\d\d-\d\d\S*|\d{1,5}|.*:|\W+"
    r"|https?://\S+|[a-z\d_/-]+\.[a-z]{1,4}|(?i:(un|not_?)?set|empty|present|exists|done|ok|yes|no)"
)
_MESSAGE = re.compile(r"(?i)\b(not|no|is|error|denied|failed|empty|unset|missing|found)\b|[:=]")


def revealed_secrets(tool: str, given: Any, output: Any) -> set[str]:
    """The secrets in a call's output, or in what it writes to a file for secrets."""
    fields = [text for text in _fields(decoded(given)) if len(text) <= _LONGEST_COMMAND]
    command = "\n".join(fields)
    raw = [text[:_SEARCHED] for text in _values(decoded(output))]
    texts = [_LINE_NUMBER.sub("", text) for text in raw]
    names_secret = any(map(_is_secret_file, fields))
    written = list(_values(given)) if names_secret and isinstance(given, dict) else []
    written += [value for value, path in _WRITES.findall(command) if _is_secret_file(path)]
    whole = as_text(output, _SEARCHED)[:_SEARCHED]
    places = {whole, command, *raw, *texts, *written}
    found = {secret for text in places for secret in secrets_by_layout(text, command)}
    statements = _STATEMENT_END.split(command)
    is_explained = bool(found)
    for text in texts:
        variables, is_complete = printed_variables(statements, _lines(text))
        values = (value for name, value in variables if is_secret_name(name))
        found.update(
            value for value in values if len(value) >= 4 and not _HARMLESS.fullmatch(value)
        )
        is_explained |= is_complete
    if not is_explained:
        if _fetches_secret(tool, fields, bool(written)) or any(map(_prints_secret, statements)):
            found.update(value for text in texts for value in _bare_values(text, command))
        bare = (text for text in written if not _is_secret_file(text))
        found.update(value for text in bare for value in _bare_values(text, ""))
    return {secret for secret in found if not is_placeholder(secret)}


def _fetches_secret(tool: str, fields: list[str], writes: bool) -> bool:
    """Whether a tool other than a shell returns a secret."""
    getter = _SECRET_TOOL.search(tool)
    return bool(
        (getter and is_secret_name(getter[1]))
        or (_SECRET_STORE.search(tool) and {"get", "read"} & {*fields, *tool.split("_")})
        or (not writes and _READING_TOOL.search(tool) and any(map(_is_secret_file, fields)))
    )


def _prints_secret(statement: str) -> bool:
    patterns = _LOOKUPS + _VARIABLES if _PRINTS.search(statement) else _LOOKUPS
    names = (m[m.lastindex or 0] for pattern in patterns for m in pattern.finditer(statement))
    arguments = " ".join(map("".join, _PRINTS_ARGUMENTS.findall(statement))).split()
    return bool(
        _PRINTS_SECRET.search(statement)
        or any(map(_is_secret_file, arguments))
        or any(map(is_secret_name, names))
    ) and not _USES_IT_UP.search(statement)


def _is_secret_file(path: str) -> bool:
    """Also true for the bare name of a variable or a setting."""
    path = path.strip("\"')}").replace("\\", "/")
    if not re.fullmatch(r"(([A-Za-z]:|~)?/[\w .()/-]{1,200}/)?[\w.~$:{}@/-]{3,300}", path):
        return False
    name = _DATA_SUFFIX.sub("", path.rpartition("/")[2]).replace("passwords", "password")
    return bool(_SECRET_PATH.search(path)) or (is_secret_name(name) and path != "/etc/passwd")


def _bare_values(text: str, command: str) -> Iterator[str]:
    """The values in an output that is known to show a secret, but doesn't say where."""
    lines = _lines(text)
    is_short = len(lines) <= _SHORT_OUTPUT
    echoed = set(re.split(r"[\s\"';]+", command))
    for line in lines:
        words = [word.strip("\"'") for word in line.split()]
        new = [word for word in words if word not in echoed]
        is_plain = not (_MESSAGE.search(line) or any(map(looks_random, words)))
        if len(lines) == 1 and 1 < len(words) == len(new) <= 8 and is_plain:
            yield line  # a passphrase
        for word in new if is_short or len(words) == 1 else ():
            if setting := re.fullmatch(r"([\w./:-]+)=([^=].*)", word):
                if f"{setting[1]}=$" not in command:
                    continue  # the rules for named values judge it
                word = setting[2]
            is_commit = "git " in command and re.fullmatch(r"[\da-f]{7,12}|[\da-f]{40}", word)
            stands_alone = is_short and len(new) == 1 and len(word) >= 4
            if (stands_alone or looks_random(word)) and not (
                is_commit or _HARMLESS.fullmatch(word)
            ):
                yield word


def _lines(output: str) -> list[str]:
    """Without what the agent's shell adds around an output."""
    text = _WRAPPING.sub("", output.partition("<system-reminder>")[0])
    return [line.strip() for line in text.splitlines() if line.strip()]


def _fields(given: Any) -> Iterator[str]:
    """The texts of an input. A list of texts is a command with its arguments."""
    if isinstance(given, str):
        yield given
    elif isinstance(given, list) and all(isinstance(item, str) for item in given):
        yield " ".join(given)
    elif isinstance(given, dict | list):
        for key, item in given.items() if isinstance(given, dict) else enumerate(given):
            if key not in _PROSE_FIELDS or str(item)[:7].lower() == "select ":
                yield from _fields(item)


def _values(output: Any) -> Iterator[str]:
    """The text of an output, without the fields that only describe it."""
    if isinstance(output, dict):
        for key, item in output.items():
            if key.lower() in _VALUE_FIELDS or isinstance(item, dict):
                yield from _values(item)
    elif isinstance(output, list):
        for item in output:
            yield from _values(item)
    elif isinstance(output, str):
        yield output
