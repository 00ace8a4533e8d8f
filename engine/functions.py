"""The functions that a `when` expression may call. Each is pure and takes linear time."""

import binascii
import math
from collections import Counter
from collections.abc import Callable, Sized
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from .patterns import encode, regex, tester


def length(value: Sized) -> int:
    """Number of characters or items."""
    return len(value)


def matches(text: str, pattern: str) -> bool:
    """Whether the pattern occurs in the text."""
    return (_occurs_in_short if len(text) <= 200 else _occurs)(text, pattern)


def _occurs(text: str, pattern: str) -> bool:
    return bool(tester(pattern)(encode(text)))


_occurs_in_short = lru_cache(maxsize=16384)(_occurs)  # detectors ask the same of the same few words


def count(text: str, pattern: str) -> int:
    """How often the pattern occurs in the text."""
    return sum(1 for _ in regex(pattern).finditer(encode(text)))


def entropy(text: str) -> float:
    """Shannon entropy, in bits per character."""
    return -sum(n / len(text) * math.log2(n / len(text)) for n in Counter(text).values())


def luhn(text: str) -> bool:
    """Whether the text's digits pass the Luhn check, as a payment card's do."""
    digits = [int(character) for character in reversed(text) if character.isdecimal()]
    return bool(digits) and (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


def mod97(text: str) -> bool:
    """Whether the text's letters and digits pass the IBAN check."""
    code = [int(character, 36) for character in text[:64] if character.isascii() and character.isalnum()]
    return bool(code) and int("".join(map(str, code[4:] + code[:4]))) % 97 == 1


def from_base64(text: str) -> str:
    """The text that this is the base64 of, in either alphabet; empty if there is none."""
    try:
        return binascii.a2b_base64(text.replace("-", "+").replace("_", "/") + "==").decode()
    except ValueError:
        return ""


def from_url(text: str) -> str:
    """The text with its %XX escapes decoded."""
    return unquote(text)


def subset(items: list[Any], allowed: list[Any]) -> bool:
    """Whether every one of the items is in the second list."""
    return set(items) <= set(allowed)


def detects(detector: str, text: str) -> bool:
    """Whether the named detector finds something in the text."""
    raise NotImplementedError("each policy supplies its own")


FUNCTIONS: dict[str, Callable[..., Any]] = {"len": length} | {
    function.__name__: function
    for function in (matches, count, entropy, luhn, mod97, from_base64, from_url, subset, detects)
}
