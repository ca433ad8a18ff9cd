"""A call that failed, and what to do about it: retry, slow down, fail its chain or stop the run."""

import email.utils
import enum
import json
import re
import time
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from ...suite import Model
from . import api_of
from .credentials import Credentials
from .interface import LIMIT_NAMES, Request

_PHRASES = {status.value: status.phrase for status in HTTPStatus} | {529: "Overloaded"}
# An error inside a 200 may have a type and no numeric code. The type then stands for a status.
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
}
_SCHEMA = "response.?format|output.?(config|format)|schema|structured|grammar|guided"
_LIMIT = r"max\w*.?tokens|(output|completion) tokens|context.?(length|window|size)|too large"
# The words by which a server's error names each extra.
_NAMED_BY = {
    "response_format": _SCHEMA,
    "output_config": _SCHEMA,
    "system": r"cach(e|ing)|\bsystem\b",
    **dict.fromkeys(LIMIT_NAMES, _LIMIT),
}


class Action(enum.Enum):
    RETRY = enum.auto()
    SLOW_DOWN = enum.auto()  # the server's rate limit was hit, which concerns all calls to it
    FAIL_CHAIN = enum.auto()
    STOP_RUN = enum.auto()  # every other call would fail in the same way


class CallFailed(Exception):
    server_message = ""  # masked, and shown in the terminal alone
    status: int | None = None  # the HTTP status that the error amounts to
    retry_after: float | None = None
    billed = False  # the server answered, although we can't read the answer
    in_doubt = False  # the server may have finished the call and billed it

    def __init__(self, problem: str, action: Action = Action.FAIL_CHAIN, **details: object) -> None:
        self.problem = problem  # in our own words, so it is safe in any file
        self.action = action
        vars(self).update(details)

    def __str__(self) -> str:
        if self.server_message:
            return f'{self.problem}. The server said: "{self.server_message}"'
        return self.problem


def _phrases(pattern: str) -> re.Pattern[str]:
    """A space in the pattern also matches `_`, `-` or nothing, as in an error's code."""
    return re.compile(pattern.replace(" ", "[ _-]?"), re.IGNORECASE)


# Servers give any status for a fault of the whole account, and gateways wrap the vendor's error in
# their own. So the error's words count too. Each pattern is listed under the status that it means.
_ACCOUNT_FAULTS = {
    402: _phrases(
        r"insufficient (quota|balance|credit|funds)|credit balance (is too low|exhausted)"
        r"|organization usage limit exceeded|spend(ing)? limit (exceeded|reached)|arrearage"
        r"|you have reached your specified|billing (error|not active|hard limit|disabled)"
        r"|budget (has been )?exceeded"
    ),
    401: _phrases(
        r"(invalid|incorrect|expired|valid) (x )?api key|authentication error|unauthenticated"
        r"|api key (is |has |was |has been )?(not valid|invalid|expired|revoked|not found)"
    ),
    403: _phrases(
        r"(account|organi[sz]ation|workspace|project|key|resource|access) (is |was |has been )?"
        r"(currently |temporarily )?(on hold|disabled|suspended|deactivated|blocked|terminated"
        r"|restricted)|must be verified|(data|zero) retention|location is not supported"
        r"|unsupported country|(not|n't) have access to|not allowed to (access|use) (this )?model"
    ),
    404: _phrases(r"(model|deployment) not found|not a valid model|invalid model( name| id|:)"),
}
_MODERATION = _phrases(
    r"content filter(ed|ing)?\b|content (policy violation|management policy|exists risk)"
    r"|responsible ai policy|flagged (input|as|for|by)|(input|prompt) was flagged"
    r"|requires moderation|moderation blocked|data inspection failed|prohibited content"
    r"|prompt injection"
)


def error_in(body: Any, *, has_failed: bool) -> dict[str, Any]:
    """Returns the error object in a reply's JSON, or an empty one."""
    match body:
        case [first, *_]:  # Gemini wraps its error in an array
            return error_in(first, has_failed=has_failed)
        case {"error": dict(error)} | {"choices": [{"error": dict(error)}]} if error:
            return error
        case {"error": str(message)} if message:
            return {"message": message, "code": body.get("code")}
        case {"choices": [{"finish_reason": "error"}]}:
            return {"message": ""}
        case dict() if has_failed:
            return {"message": body.get("detail")} | body
    return {}


def is_moderation(status: int, error: dict[str, Any], request: Request) -> bool:
    """Tells whether a content filter refused this one input."""
    is_refusal = status in (200, 400, 403, 422, 451) and _says(error, _MODERATION, request)
    return is_refusal and not _account_fault(error, request)


def classify(
    status: int,
    headers: Mapping[str, str],
    error: dict[str, Any],
    request: Request,
    model: Model,
    credentials: Credentials,
) -> CallFailed:
    problem = f"HTTP {status} {_PHRASES.get(status, '')}".strip()
    if status == 200:  # some gateways report a failure during generation like this
        problem, code = "HTTP 200 with an error in place of a reply", str(error.get("code"))
        is_status = re.fullmatch(r"[45]\d\d", code)
        status = int(code) if is_status else _STATUS_OF_TYPE.get(str(error.get("type")), 500)
    status = _account_fault(error, request) or status
    if cause := _fatal_cause(status, model, credentials):
        return CallFailed(f"{problem}: {cause}", Action.STOP_RUN, status=status)
    by_status = status in (408, 409, 429) or status >= 500
    action = Action.FAIL_CHAIN
    if {"true": True, "false": False}.get(headers.get("x-should-retry", ""), by_status):
        action = Action.SLOW_DOWN if status == 429 else Action.RETRY
    return CallFailed(problem, action, status=status, retry_after=_retry_after(headers))


def _account_fault(error: dict[str, Any], request: Request) -> int | None:
    faults = (status for status, signs in _ACCOUNT_FAULTS.items() if _says(error, signs, request))
    return next(faults, None)


def _says(error: dict[str, Any], signs: re.Pattern[str], request: Request) -> bool:
    """An error may quote the request, whose tool output can hold any words. Those don't count."""
    if signs.search(f"{error.get('type')} {error.get('code')}"):
        return True
    asked = json.dumps(request)
    return any(found[0] not in asked for found in signs.finditer(json.dumps(error)))


def _fatal_cause(status: int, model: Model, credentials: Credentials) -> str:
    api, own = api_of(model), model.settings
    if status == 401 and credentials.key_variable:
        return f"the server refused the key. Check {credentials.key_variable}"
    if status == 401:
        return f"the server wants a key. Give {model.name} a `key_variable` in suite.yaml"
    if status == 402:
        return "the account is out of credit or over its spending limit. Top it up, or raise that"
    if status == 403:
        return f"the key or its account has no permission for {model.name} or for this server"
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


def rejected_extras(extras: Request, failure: CallFailed, *, have_worked: bool) -> list[str]:
    """Returns the keys to leave out of the next attempt, or none if no extra is to blame.

    `have_worked` says that the server has already answered a request with these extras.
    """
    if failure.status not in (400, 404, 413, 422, 500, 501):
        return []
    said = str(failure)
    if named := [key for key in extras if re.search(_NAMED_BY[key], said, re.IGNORECASE)]:
        return named
    # Many servers don't say what they reject, so the extras are left out one by one.
    may_be_any = failure.status in (400, 422, 501) and failure.action is not Action.STOP_RUN
    return list(extras)[:1] if may_be_any and not have_worked else []
