"""A loopback fake of the Messages API and of chat completions, for the real SDKs to call."""

import contextlib
import gzip
import json
import math
import random
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pytest_activity_labels.suite.exam import exam_labels

USAGE = {"input_tokens": 1000, "output_tokens": 200}  # $0.002 on claude-haiku-4-5
TOKENS = {"prompt_tokens": 1000, "completion_tokens": 200}
DROP = object()  # close the connection without an answer

_WORDS = "amber birch cedar delta ember fjord grove heron inlet larch maple north otter pearl"


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    seconds_per_byte: float = 0


def message(text, **fields):
    content = [{"type": "text", "text": text}]
    body = {"id": "msg_fake", "type": "message", "role": "assistant", "model": "fake"}
    return Response(body | {"content": content, "stop_reason": "end_turn", "usage": USAGE} | fields)


def failure(status, said="it went wrong", **headers):
    body = {"type": "error", "error": {"type": "api_error", "message": said}}
    return Response(body, status, {"retry-after": "0"} | headers)


def completion(text, finish_reason="stop", usage=TOKENS, **fields):
    choice = {"message": {"role": "assistant", "content": text} | fields}
    choices = [choice | {"finish_reason": finish_reason}]
    return Response({"id": "chat_fake", "model": "fake", "choices": choices, "usage": usage})


def prompt_of(request):
    return request["messages"][-1]["content"]


def instruction_of(request):
    instruction = request.get("system") or request["messages"][0]["content"]
    return instruction if isinstance(instruction, str) else instruction[0]["text"]


def is_for_judge(request):
    return instruction_of(request).startswith("You check a label")


def judgement(request, *raised, grade=5, **more):
    """A judge's reply that says yes to the questions `raised`, and no to the rest."""
    questions = re.findall(r'"([\w-]+)": \{"reason"', instruction_of(request))
    answers = {q: {"reason": f"It is {q}.", "answer": q in raised} for q in questions}
    return json.dumps(answers | {"grade": {"reason": "Tell the result.", "answer": grade}} | more)


def judged_label(request):
    return json.loads(prompt_of(request))["label"]


def sound_judge(request):
    """Knows the exam's answers, and passes any other label."""
    kind = {label.text: label.kind for label in exam_labels()}.get(judged_label(request))
    raised = ["untrue"] * (kind == "untrue")
    return judgement(request, *raised, grade={"untrue": 1, "weak": 3}.get(kind, 5))


def clean_label(seed):
    """A label that no check flags, and that differs with the seed. Its name keeps off `vague`."""
    words = random.Random(str(seed)).choices(_WORDS.split(), k=9)
    name, *rest = ("".join(words[start : start + 3]) for start in (0, 3, 6))
    return " ".join(["Found", name.capitalize(), *rest])


class FakeApi(ThreadingHTTPServer):
    """`answer` turns a request into a label, a Response or DROP. `judge` does so for a judge."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answer = clean_label
        self.judge = sound_judge
        self.limit = None  # tells how long a request has to wait, if it is over a rate limit
        self.latency = 0
        self.requests = []
        self.headers = []
        self.paths = []
        self.spans = []  # when each request came, and when its reply left
        self.in_flight = self.most_in_flight = 0
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def calls(self):
        """How many requests came since this was last asked."""
        count, self.requests = len(self.requests), []
        return count

    def handle_error(self, *_):
        """Clients hang up on purpose here."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        fake, came = self.server, time.perf_counter()
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        with fake.lock:
            fake.requests.append(request)
            fake.headers.append({name.lower(): value for name, value in self.headers.items()})
            fake.paths.append(self.path)
            wait = fake.limit and fake.limit(time.monotonic())
            fake.in_flight += 1
            fake.most_in_flight = max(fake.most_in_flight, fake.in_flight)
        try:
            if wait:
                answer = failure(429, **{"retry-after": str(math.ceil(wait))})
            else:
                time.sleep(fake.latency)
                answer = (fake.judge if is_for_judge(request) else fake.answer)(request)
        finally:
            with fake.lock:
                fake.in_flight -= 1
        if answer is DROP:
            self.close_connection = True
            return
        with contextlib.suppress(ConnectionError):
            wrap = completion if "/chat/completions" in self.path else message
            self._send(wrap(answer) if isinstance(answer, str) else answer)
        fake.spans.append((came, time.perf_counter()))

    def _send(self, response):
        is_page = isinstance(response.body, str)
        body = (response.body if is_page else json.dumps(response.body)).encode()
        if response.headers.get("content-encoding") == "gzip":
            body = gzip.compress(body)
        self.send_response(response.status)
        self.send_header("content-type", "text/html" if is_page else "application/json")
        self.send_header("content-length", len(body))
        for name, value in response.headers.items():
            self.send_header(name, value)
        self.end_headers()
        size = 1 if response.seconds_per_byte else len(body) or 1
        for start in range(0, len(body), size):
            self.wfile.write(body[start : start + size])
            time.sleep(response.seconds_per_byte)

    def log_message(self, *_):
        pass
