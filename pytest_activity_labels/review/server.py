"""Serves the review on loopback, and refuses requests that don't come from its page."""

import json
import secrets
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..report.writing import THEME
from ..support import UserError
from .ballots import Button
from .sitting import Sitting

PAGE = Path(__file__).with_name("page")
MAX_BODY = 1000

T = TypeVar("T")

_FILES = {
    "": (PAGE / "review.html", "text/html"),
    "theme.css": (THEME, "text/css"),
    "review.css": (PAGE / "review.css", "text/css"),
    **{script.name: (script, "text/javascript") for script in PAGE.glob("*.js")},
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Undo(msgspec.Struct):
    receipt: str


class _Vote(msgspec.Struct):
    pair: int
    choice: Button


class ReviewServer(ThreadingHTTPServer):
    """Every path starts with a secret, to keep out other sites and the machine's other users."""

    def __init__(self, sitting: Sitting, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise UserError(f"can't listen on port {port}: {error}") from None
        self.sitting = sitting
        self.lock = threading.Lock()
        self.prefix = f"/{secrets.token_hex(16)}/"
        self.url = f"http://127.0.0.1:{self.server_port}{self.prefix}"


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer
    timeout = 30

    def do_GET(self) -> None:
        route, sitting = self._route(), self.server.sitting
        if route in _FILES:
            path, kind = _FILES[route]
            self._send(HTTPStatus.OK, kind, path.read_bytes())
        elif route in ("state", "result"):
            self._answer(lambda: sitting.state(reveal=route == "result"))
        else:
            self._refuse()

    def do_POST(self) -> None:
        route, sitting = self._route(), self.server.sitting
        actions = {
            "vote": lambda: sitting.vote(*msgspec.structs.astuple(self._body(_Vote))),
            "undo": lambda: sitting.undo(self._body(_Undo).receipt),
        }
        if route in actions and self.headers.get_content_type() == "application/json":
            self._answer(actions[route])
        else:
            self._refuse()

    def handle_one_request(self) -> None:
        try:
            super().handle_one_request()
        except ConnectionError:  # the tab was closed or reloaded
            self.close_connection = True

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, so that requests don't bury the result in the terminal."""

    def _route(self) -> str | None:
        """Returns the path after the secret, or None if the request isn't from the page."""
        host, prefix = self.headers.get("Host", ""), self.server.prefix
        is_own = (
            # Checking the host stops DNS rebinding.
            host.partition(":")[0] in ("127.0.0.1", "localhost")
            and self.headers.get("Origin") in (None, f"http://{host}")
            and secrets.compare_digest(self.path[: len(prefix)].encode(), prefix.encode())
        )
        return self.path[len(prefix) :].partition("?")[0] if is_own else None

    def _body(self, kind: type[T]) -> T:
        try:
            length = int(self.headers.get("Content-Length", ""))
            if not 0 <= length <= MAX_BODY:
                raise ValueError(f"it is longer than {MAX_BODY} bytes")
            return msgspec.json.decode(self.rfile.read(length), type=kind)
        except (ValueError, msgspec.DecodeError) as error:
            raise UserError(f"not a request of the review page: {error}") from None

    def _answer(self, action: Callable[[], dict[str, Any]]) -> None:
        try:
            with self.server.lock:
                status, answer = HTTPStatus.OK, action()
        except UserError as error:
            status, answer = HTTPStatus.BAD_REQUEST, {"error": str(error)}
        self._send(status, "application/json", json.dumps(answer).encode())

    def _refuse(self) -> None:
        text = b"Open the address that `activity-labels review` printed."
        self._send(HTTPStatus.FORBIDDEN, "text/plain", text)

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
