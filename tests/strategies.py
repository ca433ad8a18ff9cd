"""Inputs for the property tests."""

from hypothesis import strategies as st

# What YAML and JSON are apt to mistake for something else.
TRICKY = ["no", "3.10", "010", "null", "~", "1e3", "true", "<<", "- a", "a: b", " x ", "a\r\nb", ""]
TEXTS = st.text(max_size=40) | st.sampled_from(TRICKY) | st.text("a \n\t#:-'\"\\\x85", max_size=12)


def values(texts=TEXTS):
    numbers = st.integers() | st.floats(allow_nan=False, allow_infinity=False)
    return st.recursive(
        st.none() | st.booleans() | numbers | texts,
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
        max_leaves=12,
    )


def payloads(texts=TEXTS):
    names = st.sampled_from(["sh", "web_fetch", "mcp__a__b"])
    worked = {"toolName": names, "toolInput": values(texts), "toolOutput": values(texts)}
    failed = {"toolName": names, "error": texts}
    entries = st.lists(st.one_of(*map(st.fixed_dictionaries, [worked, failed])), min_size=1)
    return st.fixed_dictionaries(
        {"entries": entries},
        optional={"lastAssistantText": texts, "thinkingExcerpts": st.lists(texts, max_size=5)},
    )
