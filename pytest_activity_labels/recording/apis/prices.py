"""What tokens cost."""

import contextlib
from typing import TYPE_CHECKING, Any

from ...suite import Model
from ...suite.models import Price
from .interface import Usage

if TYPE_CHECKING:
    from genai_prices.types import PriceCalculation

# The priority tier is taken to cost this many times as much where genai-prices has no rate for it.
PRIORITY_FACTOR = 2


def cost(usage: Usage, price: Price) -> float | None:
    """Returns US dollars, or None if the server left out a count."""
    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    read = price.input if price.cache_read is None else price.cache_read
    write = price.input if price.cache_write is None else price.cache_write
    return (
        usage.input_tokens * price.input
        + usage.output_tokens * price.output
        + (usage.cache_read_input_tokens or 0) * read
        + (usage.cache_creation_input_tokens or 0) * write
    ) / 1e6


def price_of(model: Model, base_url: str | None = None, tier: str | None = None) -> Price | None:
    """Returns the suite's price, else the list price at that server, else the vendor's.

    `tier` is the service tier that a reply names. By default it is the one that the model asks for.
    """
    if model.price:
        return model.price
    context = _price_context(model, tier)
    listed = _listed(model, base_url, context)
    if listed is None:
        return None
    factor = 1
    if context.get("service_tier") == "priority":
        standard = _listed(model, base_url, context | {"service_tier": "default"})
        factor = PRIORITY_FACTOR if standard and standard.model_price == listed.model_price else 1

    def rate(kind: str) -> float | None:
        value = getattr(listed.model_price, f"{kind}_mtok", None)
        # Some rates rise for very long requests. Ours are far shorter, so the base rate applies.
        return None if value is None else factor * float(getattr(value, "base", value))

    input_rate, output_rate = rate("input"), rate("output")
    if input_rate is None or output_rate is None:
        return None
    return Price(input_rate, output_rate, rate("cache_read"), rate("cache_write"))


def _listed(
    model: Model, base_url: str | None, context: dict[str, str]
) -> "PriceCalculation | None":
    import genai_prices  # slow, so replay uses the cost that is noted in each cassette

    # With no provider named, genai-prices guesses one, and prices a local model as hosted.
    server: list[dict[str, Any]] = [{"provider_api_url": base_url}] if base_url else []
    for provider in [*server, {"provider_id": model.api}]:
        with contextlib.suppress(LookupError):
            usage = genai_prices.Usage()
            return genai_prices.calc_price(usage, model.id, price_context=context, **provider)
    return None


def _price_context(model: Model, tier: str | None) -> dict[str, str]:
    asked = model.settings.parameters or {}
    context = {"service_tier": tier or asked.get("service_tier"), "speed": asked.get("speed")}
    return {name: str(value) for name, value in context.items() if value}
