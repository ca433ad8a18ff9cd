"""Makes stand-ins. Each depends only on its number in the run and on the original's shape."""

import random

import phonenumbers
from msgspec import Struct

from ...engine.leaks import MASK as MASK

# The kinds of value, as the summary calls them.
SECRET = "secret"
TOKEN = "possible secret"
EMAIL = "e-mail address"
PHONE = "phone number"
CARD = "card number"
ACCOUNT = "bank account number"
USER = "user name"
NAME = "name"
ADDRESS = "street address"
PLACE = "town"
POSTCODE = "postcode"
BIRTH = "birth date"
IDENTITY = "identity number"

_WORDED = {USER: "someone{}", NAME: "Name{}", ADDRESS: "{} Example Street", PLACE: "Town{}"}
# Stand-ins of the same shape use only these characters, so that a reader can spot them.
_LETTERS, _DIGITS = "jkqvxz", "379"


class PrivateValue(Struct, order=True):
    """A value to replace, and where it is in a text."""

    start: int
    end: int
    kind: str
    identity: str  # the same for one value, however it is written


def stand_in(kind: str, original: str, number: int) -> str:
    """The `number`th stand-in of its kind."""
    if kind == SECRET:
        return MASK
    if kind == EMAIL:
        return f"person{number}{'@' if '@' in original else '%40'}example.com"
    if kind == BIRTH:
        return f"{1900 + number % 20}-01-01"
    if kind in _WORDED:
        new = _WORDED[kind].format(number)
        return new.lower() if original.islower() and kind == NAME else new
    if kind in (PHONE, CARD, ACCOUNT):
        return _number(kind, original, number)
    choose = random.Random(f"{kind} {number}").choice

    def like(old: str) -> str:
        if old.isalpha():
            return choose(_LETTERS.upper() if old.isupper() else _LETTERS)
        return choose(_DIGITS) if old.isalnum() else old

    return "".join(map(like, original))


def _number(kind: str, original: str, number: int) -> str:
    """Keeps the length and the punctuation."""
    size, ending = sum(map(str.isalnum, original)), f"{number % 10_000:04}"
    if kind == PHONE:
        kept, filler, ending = _country_code(original), "5", f"{(100 + number) % 10_000:04}"
    elif original[0].isalpha():  # no IBAN has the check digits 00, so this is nobody's account
        kept, filler = f"{original[:2]}00", "9"
    else:
        kept, filler = original[0] if kind == CARD else "9", "9"
    characters = iter(kept + ending.rjust(size - len(kept), filler))
    return "".join(next(characters) if old.isalnum() else old for old in original)


def _country_code(written: str) -> str:
    try:
        return str(phonenumbers.parse(written).country_code)
    except phonenumbers.NumberParseException:
        return ""
