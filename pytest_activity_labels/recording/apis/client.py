"""One attempt at one request, through the API's official SDK."""

import asyncio
import contextlib
import json
import logging
import re
import time
from collections.abc import Iterator
from urllib.parse import parse_qsl, urlsplit

import httpx2

from ...suite import Model
from ...support import UserError, javascript
from . import api_of
from .credentials import Credentials
from .failures import Action, CallFailed, classify, error_in, is_moderation
from .interface import Body, Request

_IDENTIFIER = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b(sk|org)[-_][\w-]{6,}", re.I)
# Below WARNING, these libraries log each request's headers and address.
_LIBRARIES = ("anthropic", "openai", "httpx", "httpx2", "httpcore", "httpcore2")


class Client:
    def __init__(self, model: Model, credentials: Credentials, timeout: float) -> None:
        self.model = model
        self.credentials = credentials
        self._timeout = timeout
        self._api = api_of(model)
        self._sdk, make_client = self._api.import_sdk()
        url = urlsplit(credentials.base_url)
        path = url.path.rstrip("/").removesuffix(self._api.PATH)
        try:
            self._client = make_client(
                # Both are given outright, so that the SDK looks for no others.
                api_key=credentials.key or "none",
                base_url=url._replace(path=path, query="", fragment="").geturl(),
                # The SDKs would append the path to a query that is left in the base URL.
                default_query=dict(parse_qsl(url.query, keep_blank_values=True)),
                default_headers=credentials.headers,
                max_retries=0,
                timeout=timeout,
                http_client=self._sdk.DefaultAsyncHttpxClient(
                    follow_redirects=False,  # a redirect would carry the key to another host
                    event_hooks={"request": [self._pin_headers]},
                ),
            )
        except Exception as error:  # its text may hold a proxy's password
            raise UserError(
                f"can't set up a connection ({type(error).__name__}). Check the base URL, and "
                "HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE if they are set."
            ) from None

    async def close(self) -> None:
        await self._client.close()

    async def send(self, request: Request) -> tuple[Body, int]:
        """Returns the reply and its latency in milliseconds. Raises only CallFailed."""
        started = time.perf_counter()
        try:
            # The SDK's timeout is per read, so a server that trickles would never meet it.
            async with asyncio.timeout(self._timeout):
                response = await self._client.post(
                    self._api.PATH, body=request, cast_to=httpx2.Response
                )
        except self._sdk.APIStatusError as error:
            response = error.response
        except (TimeoutError, self._sdk.APITimeoutError):
            problem = f"no reply within {self._timeout:g} s"
            raise CallFailed(problem, Action.RETRY, in_doubt=True) from None
        except self._sdk.APIConnectionError as error:
            cause = type(error.__cause__ or error).__name__
            problem, was_sent = f"the connection failed ({cause})", cause != "ConnectError"
            raise CallFailed(problem, Action.RETRY, in_doubt=was_sent) from None
        except Exception as error:  # its traceback would hold the request's headers
            problem = f"the SDK raised {type(error).__name__}"
            said = self._masked(str(error))
            raise CallFailed(problem, Action.STOP_RUN, server_message=said) from None
        latency_ms = round(1000 * (time.perf_counter() - started))
        return self._read(response, request), latency_ms

    async def _pin_headers(self, request: httpx2.Request) -> None:
        """The SDKs add headers from the environment, whichever server they call."""
        custom = list(self.credentials.headers)
        for name in self._api.unwanted_headers(self.model, self.credentials.base_url, custom):
            request.headers.pop(name, None)
        if self.credentials.key:
            request.headers.setdefault("authorization", f"Bearer {self.credentials.key}")
        elif request.headers.get("authorization", "").startswith("Bearer"):
            del request.headers["authorization"]

    def _read(self, response: httpx2.Response, request: Request) -> Body:
        is_html = response.text.lstrip().startswith("<")
        try:
            data = json.loads(response.text)
        except (ValueError, RecursionError):
            data = None
        error = error_in(data, has_failed=not response.is_success)
        if error or not response.is_success:
            status, headers = response.status_code, response.headers
            if is_moderation(status, error, request):
                return self._api.refusal()
            failure = classify(status, headers, error, request, self.model, self.credentials)
            if is_html:
                failure.problem += ", as an HTML page from a gateway"
            failure.server_message = self._masked(str(error.get("message") or ""))
            raise failure
        try:
            text = javascript.well_formed(json.dumps(data, ensure_ascii=False))
            return self._api.decode(self.credentials.mask(text, str(request)))
        except (ValueError, RecursionError):
            what = "an HTML page" if is_html else "something else"
            problem = f"HTTP 200 with {what} in place of a {self._api.TITLE} reply"
            raise CallFailed(problem, billed=not is_html) from None

    def _masked(self, message: str) -> str:
        message = _IDENTIFIER.sub("[masked]", self.credentials.mask(message))
        return javascript.collapse(message)[:300]


@contextlib.contextmanager
def quiet_http_logs() -> Iterator[None]:
    """Enter this after importing an SDK, since the import may set its logger's level."""
    children = [n for n in logging.root.manager.loggerDict if n.partition(".")[0] in _LIBRARIES]
    levels = {logger: logger.level for logger in map(logging.getLogger, [*_LIBRARIES, *children])}
    for logger, level in levels.items():
        logger.setLevel(max(level, logging.WARNING))
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
