"""Paces all the calls to one server, so that a rate limit slows a run down and doesn't fail it.

A rejection pauses every call until the server's `retry-after`. The time between two pauses is a
round. If a round got few answers for its rejections, calls are spaced out to the rate that the
server accepted in it. The spacing then shrinks with each call, in case there is room for more.
"""

import math

import msgspec

LONGEST_PAUSE = 600.0  # seconds; if a server asks for more, the run stops
# The run also stops once a server has answered nothing for this long, or for this many rounds in
# spite of our waiting as it asked. Most limits are per minute.
PATIENCE = 100.0
FRUITLESS_ROUNDS = 5

_GOOD_ANSWERS_PER_REJECTION = 4
_SPEED_UP = 0.005  # the nth call of a round shortens the spacing by n times this share
_MARGIN = 1.15  # the spacing starts this much wider than the one that was rejected
_FIRST_SPACING = 1.0  # at most, since other traffic may have used up the first round


class RateLimitHolds(Exception):
    """Waiting longer is unlikely to help."""


class Pacer(msgspec.Struct):
    """Says how long to wait. The caller passes in the time, and does the sleeping."""

    _spacing: float = 0
    _last_start: float = -math.inf
    _resume_at: float | None = None  # set during a pause
    _round: int = 0
    _round_began: float = 0
    _calls: int = 0
    _rejections: int = 0
    _fruitless_rounds: int = 0
    _fruitless_since: float = 0

    def delay(self, now: float) -> float:
        """Returns the seconds until the next call may start."""
        start = self._last_start + self._spacing if self._resume_at is None else self._resume_at
        return max(0, start - now)

    def start(self, now: float) -> int:
        """Notes that a call starts. Returns its round, to pass to `reject` if it is rejected."""
        if self._resume_at is not None:
            self._end_round(now)
        if not self._calls:
            self._round_began = now
        self._calls += 1
        self._last_start = now
        self._spacing *= max(0.5, 1 - _SPEED_UP * self._calls)
        return self._round

    def accept(self) -> None:
        self._fruitless_rounds = 0

    def reject(self, now: float, call_round: int, retry_after: float | None) -> None:
        """Starts a pause. Raises RateLimitHolds if it is time to give up."""
        if (retry_after or 0) > LONGEST_PAUSE:
            raise RateLimitHolds(f"it asks for a wait of {retry_after:.0f} s")
        if call_round != self._round:  # the call began before the last pause, which dealt with it
            return
        if not self._rejections:
            self._count_fruitless_round(now, was_told=retry_after is not None)
        self._rejections += 1
        backoff = min(2.0 ** (self._fruitless_rounds - 1), 30)
        # A server that rounds `retry-after` down has to be given a little longer than it asks for.
        shortest = backoff / 8 if self._fruitless_rounds > 1 else 0
        wait = backoff if retry_after is None else max(retry_after, shortest)
        self._resume_at = max(self._resume_at or 0, now + wait)

    def _count_fruitless_round(self, now: float, *, was_told: bool) -> None:
        if not self._fruitless_rounds:
            self._fruitless_since = now
        self._fruitless_rounds += 1
        waited = now - self._fruitless_since
        if (was_told and self._fruitless_rounds >= FRUITLESS_ROUNDS) or (
            waited > PATIENCE and self._fruitless_rounds > 2
        ):
            raise RateLimitHolds(f"it accepted no call in {self._fruitless_rounds} tries")

    def _end_round(self, now: float) -> None:
        if accepted := self._calls - self._rejections:
            self._spacing = self._next_spacing(accepted, (now - self._round_began) / accepted)
        self._round += 1
        self._resume_at = None
        self._calls = self._rejections = 0

    def _next_spacing(self, accepted: int, pace: float) -> float:
        """`pace` is the round's seconds per accepted call, with its pause."""
        if accepted >= _GOOD_ANSWERS_PER_REJECTION * self._rejections:
            return min(pace, self._spacing * _MARGIN)
        if not self._round:
            return min(pace, _FIRST_SPACING)
        # `retry-after` is often rounded up, which makes a short round look slower than the limit.
        was_close = self._spacing > pace / 10
        return min(pace * _MARGIN, self._spacing * _MARGIN**2 if was_close else math.inf)
