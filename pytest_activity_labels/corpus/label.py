"""The label in a model's reply, as production reads it."""

import re

from ..support import javascript

_OUTER_QUOTES = re.compile(r"""\A["']|["']\Z""")


def label_in(text: str) -> str:
    return _OUTER_QUOTES.sub("", javascript.collapse(text)).strip(" ")
