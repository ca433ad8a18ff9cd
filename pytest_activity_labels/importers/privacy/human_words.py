"""Removes what a person typed from tool results: answers, and reasons for declining a call."""

import re
from typing import Any

from ...support import javascript
from ..events import LoggedBatch
from ..values import decoded

DECLINED = "[The user declined. Any reason given is left out.]"
ANSWERED = "[The user's answer is left out.]"
LEFT_OUT = "[left out]"

# Matched against a tool's name in snake_case, after any prefix such as a server's name.
_ASKS_A_PERSON = re.compile(
    r"(^|_)(ask_(the_|a_)?(user|human|person|customer|operator|follow_?up|questions?|clarif\w+"
    r"|for_(clarification|confirmation|input|approval|feedback|help))"
    r"|(request|get|collect|wait_for|prompt)_(user|human)_"
    r"(input|feedback|response|reply|answer|approval|confirmation)"
    r"(?!_(stats|statistics|count|rate|time|summary|status|schema))"
    r"|(request|get)_(clarification|confirmation|approval)(?=$|_mcp_)|prompt_user"
    r"|human_(input|assistance|feedback|approval|review|in_the_loop)|interactive_feedback)(_|$)"
    r"|^(ask|human|question|clarify|user_input)$|__ask$"
)
_OPENING = r"\s*(?:<\w+>|Error: |\[Operation Cancelled] Reason: )?"
_DECLINES = re.compile(
    rf"{_OPENING}(?P<said>(?:(?:The )?user (?:doesn't want|does not want|did not allow"
    r"|(?:has )?(?:rejected|denied|declined|refused|cancell?ed)\b)"
    r"|Permission (?:for this (?:tool use|action)|to use \S+) (?:was|has been) denied"
    r"|(?:[\w-]+ ){0,4}(?:rejected|denied|declined) by (?:the )?user\b)"
    r"(?: (?:to|with|this|the|tool|use|call|proceed|take|action|right|now|operation)\b)*)"
    r"(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
_ANSWERS = re.compile(
    rf"{_OPENING}((The )?user (has )?(answered|responded|replied)( your questions?)?( with)?"
    r"|Your questions? ha(s|ve) been answered|User('s)? (answers?|response|feedback)) ?:",
    re.IGNORECASE,
)
# LibreChat puts the person's reason after this prefix, or one of its own if there is none.
_BLOCKED = re.compile(
    r"Blocked: (?!((tool |call )*(denied|rejected|blocked|declined)"
    r"( by (the |a )?(user|hook|policy))?\.?|\[left out])\s*\Z)",
    re.IGNORECASE,
)
# Agents also append a person's words to the result of a call that ran.
_APPENDED = re.compile(
    r"(<(?:feedback|user_message|user_feedback)>"
    r"|<system-reminder>\s*The user (?:sent|has sent)[^:\n]{0,80}:"
    r"|\A\s*(?:User has approved your plan|Plan )[^\0]{0,500}?\b[Ff]eedback[^:\n]{0,40}:"
    r"|\A\[Operation Cancelled] Reason:"
    r"|## Approved Plan \(edited by user\):"
    r"|(?:To tell you how to proceed, the user said|user provided the following \w+[^:\n]{0,40}):"
    r").*",
    re.DOTALL,
)
# The fields in which a person's decision on a call comes with their words.
_DECISIONS = ("approved", "denied", "rejected", "declined", "approve", "reject", "deny")
_ANSWER_FIELDS = ("answers", "annotations")
_ALWAYS_TYPED = re.compile(r"(user|human)_?(feedback|response|answer|reply)", re.IGNORECASE)


def remove_human_words(batch: LoggedBatch) -> None:
    for call in batch.calls:
        assert call.result
        before = call.result.output
        after = without_human_words(call.name, before, bool(call.result.failed))
        if isinstance(after, str) and (after.endswith(DECLINED) or _DECLINES.match(after)):
            call.result.failed = True
        if after is before:
            continue
        call.result.output = after
        if isinstance(call.input, dict) and after == ANSWERED:  # a UI may note the answers there
            call.input = {k: call.input[k] for k in call.input if k not in _ANSWER_FIELDS}
        if batch.prompt:
            batch.prompt = with_output_replaced(batch.prompt, before, after)


def without_human_words(tool: str, output: Any, failed: bool) -> Any:
    """Returns the output without a person's words, or the same object if it has none."""
    if isinstance(output, str) and output.endswith((DECLINED, ANSWERED)):
        return output
    if isinstance(output, str) and (declined := _DECLINES.match(output)):
        return f"{declined['said']}. {DECLINED}" if declined["rest"].strip(". \n") else output
    if output and _asks_a_person(tool) and not str(output).startswith("<tool_use_error>"):
        return ANSWERED
    if isinstance(output, dict | list):
        cleaned = _data_without_human_words(output, failed)
        return output if cleaned == output else cleaned
    if not isinstance(output, str):
        return output
    if output.startswith(("{", "[{")) and isinstance(data := decoded(output), dict | list):
        cleaned = _data_without_human_words(data, failed)
        if cleaned != data:
            return javascript.stringify(cleaned)
    if _ANSWERS.match(output):
        return ANSWERED
    if failed and _BLOCKED.match(output):
        return f"Blocked: {LEFT_OUT}"
    may_have_words = any(word in output for word in ("user", "eedback", "Cancelled]"))  # for speed
    if may_have_words and (appended := _APPENDED.search(output)):
        return f"{output[: appended.end(1)]} {LEFT_OUT}"
    return output


def _data_without_human_words(data: Any, failed: bool) -> Any:
    """Cleans a wrapped result, such as {"error": "User rejected: ..."}. Rows of data stay."""
    if isinstance(data, list):
        are_blocks = all(isinstance(item, dict) and item.get("type") == "text" for item in data)
        return [_data_without_human_words(item, failed) for item in data] if are_blocks else data
    has_verdict = isinstance(data.get("approved"), bool)
    is_decision = has_verdict or any(
        data.get(key) in _DECISIONS for key in ("status", "decision", "type", "action")
    )
    typed = ["feedback", "comment"] if is_decision else []
    if has_verdict:
        typed += ["reason", "message"]
    cleaned = dict(data)
    for key, item in data.items():
        if item and isinstance(item, str) and (key in typed or _ALWAYS_TYPED.fullmatch(key)):
            cleaned[key] = LEFT_OUT
        elif len(data) <= 3 or key in ("error", "content", "output", "result"):
            cleaned[key] = without_human_words("", item, failed)
    return cleaned


def with_output_replaced(prompt: str, old: str, new: str) -> str:
    """Replaces one call's result in a captured prompt."""
    words = r"\s+".join(map(re.escape, old.split()))
    pattern = rf"(\) →\s*(?:ERROR:\s*)?){words}(?=\s*(?:\n- |\n\w+:\s*\Z|\Z))"
    return re.sub(pattern, lambda found: found[1] + new, prompt)


def _asks_a_person(tool: str) -> bool:
    return bool(_ASKS_A_PERSON.search(re.sub(r"(?<=[a-z])(?=[A-Z])|[ .:/-]", "_", tool).lower()))
