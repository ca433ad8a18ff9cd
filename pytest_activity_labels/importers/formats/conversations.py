"""Lists of messages, alone or wrapped in other data, and logs with one message on each line."""

from collections.abc import Iterator
from typing import Any

from ..events import UNKNOWN, AgentRun, Event, Human, InputFile, Skipped, ToolCall, ToolResult
from ..messages import events_of, events_of_all, is_message
from ..messages.envelopes import conversations_in
from ..values import first_of

NAME = (
    "messages of Anthropic, OpenAI (chat or Responses), the Vercel AI SDK, Gemini or Bedrock, "
    "bare or in the envelope of a framework such as LangChain"
)


_CONVERSATION_IDS = (
    *("conversation_id", "conversationId", "session_id", "sessionId"),
    *("thread_id", "threadId", "chat_id", "chatId"),
)


def recognises(row: Any) -> bool:
    match row:
        case list(items) | {"data": list(items)}:  # otherwise each item is a row of its own
            return any(map(is_message, items))
    return any(conversations_in(row))


def read(row: Any, file: InputFile) -> Iterator[AgentRun | Event | Skipped]:
    description = f"a conversation in {file.name}"
    if is_message(row) and "messages" not in row:
        key = str(first_of(row, *_CONVERSATION_IDS) or "")
        yield AgentRun("conversation", key, description, place=file.path)
        yield from events_of(row)
        return
    found = list(conversations_in(row))
    yield from (Skipped(UNKNOWN) for items in found for item in items if not is_message(item))
    for events in _conversations(found):
        made = {event.id for event in events if isinstance(event, ToolCall)}
        answered = [event.call_id for event in events if isinstance(event, ToolResult)]
        # Where the server keeps the conversation, a request answers the previous response's calls.
        earlier = [file.memory.pop(("open", id), None) for id in answered if id not in made]
        if not (made or any(earlier)):
            yield Skipped("conversations in which no tool call was recognised")
            continue
        run = next(filter(None, earlier), None)
        run = run or AgentRun("conversation", "", description, place=file.new_place())
        file.memory.update({("open", id): run for id in made.difference(answered)})
        yield run
        yield from events


def _conversations(found: list[list[Any]]) -> list[list[Event]]:
    """A log may keep a request and its response side by side. They are one conversation."""
    conversations: list[list[Event]] = []
    for messages in found:
        events = events_of_all(messages)
        if conversations and not any(isinstance(event, Human | ToolResult) for event in events):
            conversations[-1] += events
        else:
            conversations.append(events)
    return conversations
