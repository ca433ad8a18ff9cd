"""What the suite says about models."""

from typing import Annotated

from msgspec import Meta

from ..support.documents import Strict

PerMillion = Annotated[float, Meta(ge=0, le=1e6)]


class Price(Strict, frozen=True):
    """US dollars per million tokens. Cache tokens cost as input unless set."""

    input: PerMillion
    output: PerMillion
    cache_read: PerMillion | None = None
    cache_write: PerMillion | None = None
