"""What tokens cost."""

import msgspec

from ..suite.models import Price


class Usage(msgspec.Struct, frozen=True, omit_defaults=True):
    """Token counts under the API's names. Servers leave any of them out."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_input_tokens: int | None = None
    cache_creation_input_tokens: int | None = None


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


def list_price(model: str) -> Price | None:
    """Anthropic's price, from the data that ships with genai-prices."""
    import genai_prices  # slow, so replay uses the cost noted in each cassette

    try:
        found = genai_prices.calc_price(genai_prices.Usage(), model, provider_id="anthropic")
    except LookupError:
        return None

    def rate(kind: str) -> float | None:
        value = getattr(found.model_price, f"{kind}_mtok", None)
        # A label request is far below the size at which a higher tier starts.
        return None if value is None else float(getattr(value, "base", value))

    given, made = rate("input"), rate("output")
    if given is None or made is None:
        return None
    return Price(given, made, rate("cache_read"), rate("cache_write"))


def dollars(amount: float | None) -> str:
    if amount is None:
        return "n/a"
    if 0 < amount < 0.00005:
        return "<$0.0001"
    return f"${amount:.4f}" if 0 < amount < 1 else f"${amount:.2f}"
