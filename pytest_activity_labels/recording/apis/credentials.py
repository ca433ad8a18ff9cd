"""Each model's server and key, from the suite, the environment or the project's .env."""

import contextlib
import io
import os
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from ...suite import Model
from ...suite.models import is_url
from ...support import UserError, read_text, relative_path
from . import APIS, api_of

# Shorter values, such as the key `local`, and plain words may well belong in a label.
_SHORTEST_SECRET = 8


class Credentials:
    """This isn't a Struct, because its repr would show the key under pytest's --showlocals."""

    def __init__(
        self, base_url: str, key: str | None, key_variable: str | None, headers: dict[str, str]
    ) -> None:
        self.base_url = base_url
        self.key = key
        self.key_variable = key_variable
        self.headers = headers  # the API's custom ones

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    def mask(self, text: str, request: str = "") -> str:
        """Hides the secrets that a server echoed, unless the request has the same text."""
        for secret in self._secrets:
            if secret in text and secret not in request:
                text = text.replace(secret, "[masked]")
        return text

    @cached_property
    def _secrets(self) -> list[str]:
        url = urlsplit(self.base_url)
        query = [value for name, value in parse_qsl(url.query) if name != "api-version"]
        values = [self.key, url.password, *query]
        if all(self.base_url != api.DEFAULT_URL for api in APIS.values()):
            values += [self.base_url, url.netloc, self.host, *url.path.split("/")]
        values += (value.rpartition(" ")[2] for value in self.headers.values())
        values += (os.environ.get(name) for api in APIS.values() for name in api.KEY_VARIABLES)
        secrets = (
            value
            for value in filter(None, values)
            if len(value) >= _SHORTEST_SECRET * (2 if value.isalpha() else 1)
        )
        return sorted(secrets, key=len, reverse=True)


class Environment:
    """Reads a variable from the environment, or else from the project's .env."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def credentials(self, model: Model) -> Credentials:
        base_url, variables = self.base_url(model), _key_variables(model)
        lines = re.findall("(?m)^(.*?):(.*)", self._get(api_of(model).HEADERS_VARIABLE))
        headers = {name.strip(): value.strip() for name, value in lines}
        for variable in variables:
            # `user_provided` is what LibreChat's own .env holds in place of a key.
            if (key := self._get(variable)) and key != "user_provided":
                if not re.fullmatch("[!-~]+", key):
                    raise UserError(f"{variable} holds a character that no key has. Copy it again.")
                return Credentials(base_url, key, variable, headers)
        if variables:
            raise UserError(f"recording needs a key. Set {variables[0]}, {self._places}.")
        return Credentials(base_url, None, None, headers)

    def base_url(self, model: Model) -> str:
        if model.settings.base_url:
            return model.settings.base_url
        api = api_of(model)
        variable = model.settings.base_url_variable or api.URL_VARIABLE
        url = self._get(variable)
        if not url and model.has_own_server:
            raise UserError(f"{model.name} needs its server. Set {variable}, {self._places}.")
        if not url and variable in os.environ:
            raise UserError(f"{variable} is set but empty. Unset it to call {api.DEFAULT_URL}.")
        if url and not is_url(url):
            raise UserError(f"{variable} isn't an address that starts with http:// or https://")
        return url or api.DEFAULT_URL

    def keys(self, models: Iterable[Model]) -> Iterator[tuple[str, str]]:
        """Yields the name and value of each key that is set and long enough to be a real one."""
        variables = [name for api in APIS.values() for name in api.KEY_VARIABLES]
        variables += [name for model in models for name in _key_variables(model)]
        for variable in dict.fromkeys(variables):
            with contextlib.suppress(UserError):  # a broken .env matters only when recording
                if len(key := self._get(variable)) >= 2 * _SHORTEST_SECRET:
                    yield variable, key

    def _get(self, variable: str) -> str:
        if value := os.environ.get(variable, "").strip():
            return value
        if variable.upper() in self._file_values:
            return self._file_values[variable.upper()]
        # python-dotenv passes over a line that it can't read. If that line names the server, the
        # key would go to the default one.
        for number, line in enumerate(self._file_text.split("\n"), 1):
            if re.match(rf"[^#=]*?\b{variable}\b", line, re.IGNORECASE):
                place = f"{relative_path(self._file)}:{number}"
                raise UserError(f"{place}: can't read this line. Write NAME=value.")
        return ""

    @property
    def _file(self) -> Path:
        return self.root / ".env"

    @property
    def _places(self) -> str:
        return f"in the environment or in {relative_path(self._file)}"

    @cached_property
    def _file_text(self) -> str:
        return read_text(self._file) if self._file.is_file() else ""

    @cached_property
    def _file_values(self) -> dict[str, str]:
        if not self._file_text:
            return {}

        from dotenv import dotenv_values

        values = dotenv_values(stream=io.StringIO(self._file_text))
        return {name.upper(): value.strip() for name, value in values.items() if value is not None}


def _key_variables(model: Model) -> tuple[str, ...]:
    """A model with a server of its own gets only the key that it names."""
    if model.settings.key_variable:
        return (model.settings.key_variable,)
    return () if model.has_own_server else api_of(model).KEY_VARIABLES
