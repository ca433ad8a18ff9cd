"""Recognises a failed call, including one whose status is success but whose output is an error."""

import json
import re
from typing import Any

from ..base import Call
from ..words import unescaped

_ERROR_PHRASES = r"""
    (permission|access)[ ](is[ ])?denied | unauthori[sz]ed | forbidden | not[ ]authori[sz]ed
  | (quota|limit)[ ](\w+[ ]){0,3}(exceeded|reached|exhausted)
  | exceeded[ ](\w+[ ]){0,3}(quota|limit)
  | too[ ]many[ ]requests | rate[ -]limited | timed[ ]out | connection[ ](refused|reset)
  | command[ ]not[ ]found | no[ ]such[ ]file | (service|temporarily|currently)[ ]unavailable
  | internal[ ]server[ ]error | bad[ ](gateway|request|credentials) | gateway[ ]time-?out
  | (invalid|expired|missing)[ ](api[ ]key|token|credentials) | (session|token)[ ](has[ ])?expired
  | authentication[ ](failed|required) | an[ ](\w+[ ])?error[ ]occurred | something[ ]went[ ]wrong
"""
_ERROR_PHRASE = re.compile(rf"\b({_ERROR_PHRASES})\b", re.IGNORECASE | re.VERBOSE)
_OPENS_AS_ERROR = re.compile(
    r"""\W{0,3}(
        ((tool|mcp|api|http|npm)[ _])?(error|err|fatal|exception|panic)\b(?![.,_-]?\w)
            (?![ ](rate|count|budget|log|handling|code|message)s?\b)
      | [\w.]*(?-i:Error|Exception)[:(] | traceback[ ]\( | [\w-]+:[ ](error|fatal|cannot)\b
      | (http(/[\d.]+)?|status([ ]code)?):?[ ][45]\d\d\b | curl:[ ]\(\d+\)
      | [45]\d\d[ :|–—-]{1,3}((page|file)[ ])?(not[ ]found|\w+[ ]error|conflict|gone|forbidden)
      | ([\w-]+[ ]?:[ ])?((failed|unable)[ ]to|could[ ]not|couldn't|cannot|can't)[ ]
      | (request|command)[ ]failed | an[ ](\w+[ ])?error[ ]occurred | page[ ]not[ ]found
      | (?!no\b|last\b|fix|0)(\w+[ ]){1,3}(error|exception)([ ]?[(\[]?\w*\d[)\]]?)?:
            (?![ ](none|null|0)\b)
      | tool[ ](\S+[ ]){0,2}failed
      | invalid[ ](tool[ ])?(arguments?|input|param\w+|json)(:|[ ]for\b)
      | (([1-9]\d*|input|arguments?|schema|tool)[ ])?validation[ ](errors?|failed)\b(?!:[ ]0)
      | (?-i:ORA-\d+|SQLSTATE\S*|E[A-Z]{4,}): | (?-i:FAILED|FAILURE):
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_ERROR_ELEMENT = re.compile(r"<(\w+:)?(Error(Response|s)?|Fault|tool_use_error)[ >]", re.IGNORECASE)
_STACK = re.compile(r"^[\w.]*(Error|Exception)\b.*\n\s+at ", re.MULTILINE)
_HEADLINE = re.compile(r"<(?:title|h1)[^<>]*>([^<]*)", re.IGNORECASE)
_EMPTY_STDOUT = re.compile(r"\A(stdout:\s*)?(stderr:\s*)?")
# A call that reads logs or searches for errors returns error text when it succeeds.
_READS_ERRORS = re.compile(
    r"(?<![a-z])(logs?|[a-z]?grep|rg|tail|journalctl|dmesg|errors?|exceptions?|crash)(?![a-z])",
    re.IGNORECASE,
)
_AS_JSON = {"'": '"', "True": "true", "False": "false", "None": "null"}
_PYTHON = re.compile("|".join(_AS_JSON))
_SHORT = 240  # characters. A longer text that mentions an error is seldom an error itself.


def error_of(call: Call) -> str | None:
    """The error's text if the call failed or its output is an error, or else None."""
    output = _EMPTY_STDOUT.sub("", call.output.strip())
    if call.failed:
        return output
    if output.startswith(("{", "[{")):
        is_error = _is_error_data(_parsed(output))
    else:
        is_error = _is_error_text(output) and not _READS_ERRORS.search(f"{call.name} {call.input}")
    return unescaped(output) if is_error else None


def _is_error_text(text: str) -> bool:
    if text.startswith("<"):
        return bool(_ERROR_ELEMENT.search(text[:_SHORT])) or any(
            _OPENS_AS_ERROR.match(headline) or _ERROR_PHRASE.match(headline.lstrip("0123456789 -:"))
            for headline in _HEADLINE.findall(text)
        )
    is_short = len(text) <= _SHORT and text.count("\n") < 2
    return bool(
        _OPENS_AS_ERROR.match(text)
        or _STACK.search(text[:_SHORT])
        or (is_short and _ERROR_PHRASE.search(text))
    )


def _is_error_data(data: Any) -> bool:
    match data:
        case [{"loc": _, "msg": _}, *_] | {"detail": [{"loc": _, "msg": _}, *_]}:  # from Pydantic
            return True
        case [only]:
            data = only
    if not isinstance(data, dict):
        return False
    fields = {re.sub("[_ -]", "", key).lower(): value for key, value in data.items()}

    def values_of(*names: str) -> list[Any]:
        return [fields[name] for name in names if _has_content(fields.get(name))]

    if fields.get("iserror") is True or any(fields.get(key) is False for key in ("ok", "success")):
        return True
    messages = values_of("message", "msg", "detail", "title", "reason", "stderr", "body", "text")
    if str(fields.get("status")).lower() == "error" and (messages or not values_of("id", "name")):
        return True
    if values_of("data", "result", "results", "items", "rows", "stdout") or (
        values_of("id", "name") and "jsonrpc" not in fields
    ):
        return False  # it holds data, even if that data describes a failure
    statuses = values_of("status", "state", "outcome", "statuscode", "code", "httpstatus", "type")
    errors = values_of("error", "errors", "err", "errormessage", "errorcode", "exception", "fault")
    return (
        any(not isinstance(error, int | float) or error is True for error in errors)
        or bool(values_of("exitcode", "returncode") and values_of("stderr"))
        or any(re.fullmatch(r"[45]\d\d|error|fail(ed|ure)?", str(s), re.I) for s in statuses)
        or any(isinstance(message, str) and _is_error_text(message) for message in messages)
    )


def _has_content(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_has_content, value.values()))
    return bool(value) and str(value).lower() not in ("none", "null", "false", "0")


def _parsed(text: str) -> Any:
    """Parse JSON, or a dict as Python prints it, closing any brackets that clipping cut off."""
    if text.startswith(("{'", "[{'")):
        text = _PYTHON.sub(lambda found: _AS_JSON[found[0]], text)
    for ending in ("", '"}', '"}}', '"}]}', '"}]}}') if text.endswith("…") else ("",):
        try:
            return json.loads(text + ending)
        except (ValueError, RecursionError):
            continue
    return {"error": "unreadable"} if re.match(r'\{\s*"errors?":[\s[{]*"\w', text) else None
