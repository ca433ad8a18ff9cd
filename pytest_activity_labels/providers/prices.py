"""What tokens cost."""

import contextlib

from ..suite.models import Model, Price
from .reply import Usage


def cost(usage: Usage, price: Price) -> float | None:
    """In US dollars, or None if the server left out a count."""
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


def price_of(model: Model, base_url: str | None = None) -> Price | None:
    """The suite's price, else the list price at that server, else that of the API's vendor."""
    if model.price:
        return model.price

    import genai_prices  # slow, so replay uses the cost that is noted in each cassette

    # With no vendor named, genai-prices guesses one, and prices a local model as a hosted one.
    listed = None
    with contextlib.suppress(LookupError):
        listed = genai_prices.calc_price(genai_prices.Usage(), model.id, provider_id=model.api)
    if base_url:
        with contextlib.suppress(LookupError):
            listed = genai_prices.calc_price(
                genai_prices.Usage(), model.id, provider_api_url=base_url
            )
    if listed is None:
        return None

    def rate(kind: str) -> float | None:
        value = getattr(listed.model_price, f"{kind}_mtok", None)
        # A label request is far below the size at which a higher tier starts.
        return None if value is None else float(getattr(value, "base", value))

    input_rate, output_rate = rate("input"), rate("output")
    if input_rate is None or output_rate is None:
        return None
    return Price(input_rate, output_rate, rate("cache_read"), rate("cache_write"))


def dollars(amount: float | None) -> str:
    if amount is None:
        return "n/a"
    if 0 < amount < 0.00005:
        return "<$0.0001"
    return f"${amount:.4f}" if 0 < amount < 1 else f"${amount:.2f}"
