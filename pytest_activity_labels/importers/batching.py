"""Groups a run's events into batches, each with its results, intent and thoughts."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator

from ..suite.prompt import MAX_CALLS, MAX_THOUGHTS
from .events import Approval, Event, Human, LoggedBatch, Text, Thought, ToolCall, ToolResult, Turn
from .privacy.human_words import remove_human_words
from .values import reports_error

_MAX_WAITING = 100  # batches that are held back while an earlier call has no result


def complete_batches(events: Iterable[Event], skipped: Counter[str]) -> Iterator[LoggedBatch]:
    """Groups events into batches, and drops unanswered calls and anything that a person typed."""
    for batch in batches_of(events, skipped):
        calls: list[ToolCall] = []
        for call in batch.calls:
            if not (call.result and call.name):
                skipped[f"tool calls with no {'result' if call.name else 'name'}"] += 1
                continue
            if call.result.failed is None:
                call.result.failed = reports_error(call.name, call.input, call.result.output)
            if len(calls) >= MAX_CALLS:  # a prompt counts further calls without showing them
                call.input = call.result.output = None
            calls.append(call)
        batch.label = next((call.label for call in batch.calls if call.label), batch.label)
        batch.calls = calls
        remove_human_words(batch)
        if calls or batch.prompt:
            yield batch


def batches_of(
    events: Iterable[Event], skipped: Counter[str] | None = None
) -> Iterator[LoggedBatch]:
    batcher = _Batcher()
    batches = batcher.batches
    for event in events:
        batcher.add(event)
        while len(batches) > 1 and (
            all(call.result for call in batches[0].calls) or len(batches) > _MAX_WAITING
        ):
            yield batcher.release()
    yield from batches
    if batcher.unplaced and skipped is not None:
        skipped["tool results with no call"] += batcher.unplaced


class _Batcher:
    """An intent applies until the agent or a person speaks again. A thought applies only once."""

    def __init__(self) -> None:
        self.batches: deque[LoggedBatch] = deque()
        self.unplaced = 0  # results whose call hasn't come
        self._open: LoggedBatch | None = None  # the batch that the next call joins
        self._opening = self._intent = self._turn = ""
        self._thoughts: deque[str] = deque(maxlen=MAX_THOUGHTS)
        self._written: dict[str, ToolCall] = {}  # the open batch's calls from earlier log lines
        self._writing: list[ToolCall] = []  # its calls from the current line
        self._unanswered: dict[str, deque[ToolCall]] = {}  # by id, which some logs reuse
        self._early: dict[str, ToolResult] = {}  # results that came before their call
        self._approvals: dict[str, str] = {}  # the call of each request for approval
        self._seen: set[int] = set()  # hashes of the calls so far, to notice repeated lines

    def add(self, event: Event) -> None:
        match event:
            case Turn(turn):
                self._written |= {c.id: c for c in self._writing if c.id not in ("", c.name)}
                self._writing = []
                if turn != self._turn or self._turn_is_over():
                    self._turn, self._open = turn, None
            case ToolCall():
                self._add_call(event)
            case Approval(approval, call_id):
                self._approvals[approval] = call_id
            case ToolResult():
                self._add_result(event)
            case Text(text) | Thought(text) if text.strip():
                if self._turn_is_over():
                    self._open = None
                if isinstance(event, Text):
                    self._intent = text.strip()
                else:
                    self._add_thought(text.strip())
            case Human(digest):
                self._opening = self._opening or digest
                self._intent, self._open = "", None
                self._thoughts.clear()
            case LoggedBatch():
                self.batches.append(event)

    def release(self) -> LoggedBatch:
        batch = self.batches.popleft()
        for call in batch.calls:
            if (waiting := self._unanswered.get(call.id)) and waiting[0] is call:
                waiting.popleft()
        return batch

    def _turn_is_over(self) -> bool:
        """A message with no id is taken to end when its last call has a result."""
        return bool(not self._turn and self._open and self._open.calls[-1].result)

    def _add_thought(self, thought: str) -> None:
        if self._open and thought in self._open.thoughts:  # the log repeats the message
            return
        if self._thoughts and thought.startswith(self._thoughts[-1]):
            self._thoughts.pop()  # a streamed thought got longer
        self._thoughts.append(thought)

    def _add_call(self, call: ToolCall) -> None:
        earlier = self._written.get(call.id) if self._open else None
        if earlier and earlier.name == call.name:  # streaming logs repeat a growing message
            earlier.label = call.label or earlier.label
            if not earlier.result:
                earlier.input, earlier.result = call.input, call.result
            if earlier.input == call.input:
                return
        if self._turn and call.id:
            key = hash((self._turn, call.id, call.name, repr(call.input)))
            if key in self._seen and not self._open:  # a resumed session repeats its lines
                self._thoughts.clear()
                if call.result:
                    self._add_result(call.result)
                return
            self._seen.add(key)
        if self._open is None:
            self._open = LoggedBatch([], self._intent, list(self._thoughts), opening=self._opening)
            self.batches.append(self._open)
            self._thoughts.clear()
            self._written, self._writing = {}, []
        if not call.result and call.id in self._early:
            call.result = self._early.pop(call.id)
            self.unplaced -= 1
        waiting = self._unanswered.setdefault(call.id, deque())
        if waiting and not any(waiting[-1] is other for other in reversed(self._open.calls)):
            waiting.clear()  # a result answers the latest batch that uses its id
        if not call.result:
            waiting.append(call)
        self._open.calls.append(call)
        self._writing.append(call)

    def _add_result(self, result: ToolResult) -> None:
        call_id = self._approvals.get(result.call_id, result.call_id)
        # Some results have the tool's name in place of an id, and some have neither.
        if call_id not in self._unanswered and self.batches:
            open_calls = (call for call in self.batches[-1].calls if not call.result)
            call_id = next((call.id for call in open_calls if call_id in (call.name, "")), call_id)
        if call_id not in self._unanswered:
            self._early[call_id] = result
            self.unplaced += 1
            if len(self._early) > _MAX_WAITING:
                del self._early[next(iter(self._early))]
        elif waiting := self._unanswered[call_id]:
            waiting.popleft().result = result
        if not self._turn:
            self._open = None
