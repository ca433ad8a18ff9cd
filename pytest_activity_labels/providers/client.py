"""One attempt at one request, through Anthropic's SDK."""

import asyncio
import email.utils
import json
import re
import time
from http import HTTPStatus
from typing import Any

import anthropic
import msgspec

from ..corpus.prompt import Request
from ..support import javascript
from .credentials import BASE_URL, KEY, Credentials
from .failures import CallFailed
from .reply import Reply

# The same answer awaits every other request, so these stop the run.
_FATAL = {
    401: f"the server refused the key. Check {KEY}",
    402: "the account can't be billed",
    403: "the key has no permission for this model or server",
    404: f"the server has no such model or path. Check --model and {BASE_URL}",
}
_IDENTIFIER = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b(sk|org)[-_][\w-]{6,}", re.I)


class Client:
    def __init__(self, credentials: Credentials, timeout: float) -> None:
        self._credentials = credentials
        self._timeout = timeout
        self._sdk = anthropic.AsyncAnthropic(
            api_key=credentials.key,  # given outright, so the SDK looks for no other credentials
            base_url=credentials.base_url,
            max_retries=0,
            timeout=timeout,
            # A redirect would carry the key to another host.
            http_client=anthropic.DefaultAsyncHttpxClient(follow_redirects=False),
        )
        self._create = self._sdk.messages.with_raw_response.create

    async def close(self) -> None:
        await self._sdk.close()

    async def send(self, request: Request) -> tuple[Reply, int]:
        """The reply and its latency in milliseconds. Raises CallFailed, and nothing else."""
        asked = str(request)
        started = time.perf_counter()
        try:
            # The SDK's timeout is per read, so a server that trickles would never meet it.
            async with asyncio.timeout(self._timeout):
                response = (await self._create(**request)).http_response
        except (TimeoutError, anthropic.APITimeoutError):
            raise CallFailed(f"no reply within {self._timeout:g} s", transient=True) from None
        except anthropic.APIStatusError as error:
            raise self._status_failure(error) from None
        except anthropic.APIConnectionError as error:
            cause = type(error.__cause__ or error).__name__
            raise CallFailed(f"the connection failed ({cause})", transient=True) from None
        except Exception as error:  # its traceback would hold the request's headers
            problem = f"the SDK raised {type(error).__name__}"
            raise CallFailed(problem, said=self._masked(str(error)), fatal=True) from None
        return self._reply(response.text, asked), round(1000 * (time.perf_counter() - started))

    def _reply(self, body: str, asked: str) -> Reply:
        try:
            match data := json.loads(body):
                case {"content": None}:  # as gateways send a refusal
                    data["content"] = []
            text = javascript.well_formed(json.dumps(data, ensure_ascii=False))
            return msgspec.json.decode(
                self._credentials.mask(text, asked), type=Reply, strict=False
            )
        except (ValueError, RecursionError):
            what = "an HTML page" if _is_html(body) else "something else"
            problem = f"HTTP 200 with {what} in place of a Messages API reply"
            raise CallFailed(problem, billed=not _is_html(body)) from None

    def _status_failure(self, error: anthropic.APIStatusError) -> CallFailed:
        status = error.status_code
        phrases = {known.value: known.phrase for known in HTTPStatus} | {529: "Overloaded"}
        problem = f"HTTP {status} {phrases.get(status, '')}".strip()
        if _is_html(error.response.text):
            problem += ", as an HTML page from a gateway"
        if status in _FATAL:
            problem += f": {_FATAL[status]}"
        return CallFailed(
            problem,
            said=self._masked(_message(error.body)),
            transient=status in (408, 429) or status >= 500,
            fatal=status in _FATAL,
            retry_after=_seconds(error.response.headers.get("retry-after", "")),
        )

    def _masked(self, said: str) -> str:
        return javascript.collapse(_IDENTIFIER.sub("[masked]", self._credentials.mask(said)))[:300]


def _is_html(body: str) -> bool:
    return body.lstrip().startswith("<")


def _message(body: Any) -> str:
    match body:
        case {"error": {"message": str(message)}} | {"error": str(message)}:
            return message
    return ""


def _seconds(retry_after: str) -> float | None:
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return max(0, email.utils.parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
