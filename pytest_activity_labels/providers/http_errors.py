"""Decides from an HTTP error whether to retry, slow down, fail the chain or stop the run."""

import email.utils
import re
import time
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from ..suite.models import Model
from .apis import api_of
from .credentials import Credentials
from .failure import Action, CallFailed

_PHRASES = {status.value: status.phrase for status in HTTPStatus} | {529: "Overloaded"}
# The statuses that an error inside a 200 stands for, where it has a type and no numeric code.
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
}
_NO_CREDIT = "the account is out of credit or over its spending limit. Top it up or raise the limit"


def error_in(body: Any) -> dict[str, Any]:
    """The error object of a reply's JSON, or an empty one."""
    match body:
        case {"error": dict(error)} | {"choices": [{"error": dict(error)}]} if error:
            return error
        case {"error": str(message)} if message:
            return {"message": message}
        case {"choices": [{"finish_reason": "error"}]}:
            return {"message": ""}
    return {}


def classify(
    status: int,
    headers: Mapping[str, str],
    error: dict[str, Any],
    model: Model,
    credentials: Credentials,
) -> CallFailed:
    problem = f"HTTP {status} {_PHRASES.get(status, '')}".strip()
    if status == 200:  # some gateways report a failure during generation like this
        problem, code = "HTTP 200 with an error in place of a reply", str(error.get("code"))
        is_status = re.fullmatch(r"[45]\d\d", code)
        status = int(code) if is_status else _STATUS_OF_TYPE.get(str(error.get("type")), 500)
    is_billing = status == 402 or api_of(model).is_out_of_credit(error)
    if cause := _NO_CREDIT if is_billing else _fatal_cause(status, model, credentials):
        return CallFailed(f"{problem}: {cause}", Action.STOP_RUN)
    by_status = status in (408, 409, 429) or status >= 500
    action = Action.FAIL_CHAIN
    if {"true": True, "false": False}.get(headers.get("x-should-retry", ""), by_status):
        action = Action.SLOW_DOWN if status == 429 else Action.RETRY
    return CallFailed(problem, action, retry_after=_retry_after(headers))


def _fatal_cause(status: int, model: Model, credentials: Credentials) -> str:
    api, own = api_of(model), model.settings
    if status == 401 and credentials.key_variable:
        return f"the server refused the key. Check {credentials.key_variable}"
    if status == 401:
        return f"the server wants a key. Give {model.name} a `key_variable` in suite.yaml"
    if status == 403:
        return f"the key has no permission for {model.name} or for this server"
    if status != 404:
        return ""
    setting = "its `base_url`" if own.base_url else own.base_url_variable or api.URL_VARIABLE
    path = urlsplit(credentials.base_url).path.rstrip("/")
    if path.endswith("/v1") and api.PATH.startswith("/v1/"):
        return f"{setting} ends in /v1, which the SDK adds again. Take it off"
    if not path and api.DEFAULT_URL.endswith("/v1"):
        return f"the server has no such model or path. {setting} probably needs /v1 at its end"
    return f"the server has no such model or path. Check the name {model.id} and {setting}"


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) / per_second
    try:
        moment = email.utils.parsedate_to_datetime(headers.get("retry-after", ""))
        return max(0, moment.timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
