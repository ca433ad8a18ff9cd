"""The key and the server, from the environment or the project's .env."""

import contextlib
import io
import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from dotenv import dotenv_values

from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.files import read_text, relative_path

KEY = "ANTHROPIC_API_KEY"
BASE_URL = "ANTHROPIC_BASE_URL"

# Shorter values, such as the key `local`, and plain words may well belong in a label.
_SHORTEST_SECRET = 8


@dataclass(frozen=True, repr=False)  # no repr, so that --showlocals has nothing to show
class Credentials:
    key: str
    base_url: str | None

    def mask(self, text: str, asked: str = "") -> str:
        """Text from the server, without the secrets it echoed. What it was `asked` is no secret."""
        url = urlsplit(self.base_url or "")
        headers = os.environ.get("ANTHROPIC_CUSTOM_HEADERS", "").splitlines()
        secrets = [
            self.key,
            os.environ.get("ANTHROPIC_AUTH_TOKEN"),
            *(self.base_url, url.netloc, url.password, *url.path.split("/")),
            *(value for _, value in parse_qsl(url.query)),
            *(header.partition(":")[2].strip().rpartition(" ")[2] for header in headers),
        ]
        for secret in sorted(filter(None, secrets), key=len, reverse=True):
            is_word = secret.isalpha() and len(secret) < 2 * _SHORTEST_SECRET
            if len(secret) >= _SHORTEST_SECRET and not is_word and secret not in asked:
                text = text.replace(secret, "[masked]")
        return text


def find_credentials(root: Path) -> Credentials:
    env_file = root / ".env"
    values = {name: os.environ.get(name, "").strip() for name in (KEY, BASE_URL)}
    if not all(values.values()) and env_file.is_file():
        values = _read_env_file(env_file) | {name: value for name, value in values.items() if value}
    key, base_url = values.get(KEY), values.get(BASE_URL)
    # `user_provided` is what LibreChat's own .env holds in place of a key.
    if not key or key == "user_provided":
        raise UserError(
            f"recording needs a key. Set {KEY}, in the environment or in {relative_path(env_file)}."
        )
    if not re.fullmatch("[!-~]+", key):
        raise UserError(f"{KEY} holds a space or a character that no key has. Copy it again.")
    if not base_url and BASE_URL in os.environ:
        raise UserError(f"{BASE_URL} is set but empty. Unset it to record on Anthropic's API.")
    if base_url and not _is_url(base_url):
        raise UserError(f"{BASE_URL} isn't an address that starts with http:// or https://")
    return Credentials(key, base_url or None)


def refuse_key_in(suite: Suite) -> None:
    """Cassettes, results and failure messages all quote the suite."""
    key = os.environ.get(KEY, "").strip()
    with contextlib.suppress(UserError):  # which matters only to a run that records
        key = key or _read_env_file(suite.root / ".env").get(KEY, "")
    if len(key) < 2 * _SHORTEST_SECRET:
        return
    for kind, parts in (("case", suite.cases), ("variant", suite.variants)):
        for name, part in parts.items():
            if key in repr(part):
                raise UserError(f"the {kind} `{name}` holds the value of {KEY}. Take it out.")


def _is_url(text: str) -> bool:
    try:
        url = urlsplit(text)
        return url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        return False


def _read_env_file(path: Path) -> dict[str, str]:
    text = read_text(path)
    found = dotenv_values(stream=io.StringIO(text))
    values = {name.upper(): value.strip() for name, value in found.items() if value is not None}
    # python-dotenv passes over a line that it can't read. If that line names the server, the key
    # would go to the default one.
    for number, line in enumerate(text.split("\n"), 1):
        named = re.match(rf"[^#=]*?\b({KEY}|{BASE_URL})\b", line, re.IGNORECASE)
        if named and named[1].upper() not in values:
            raise UserError(
                f"{relative_path(path)}:{number}: can't read this line. Write NAME=value."
            )
    return values
