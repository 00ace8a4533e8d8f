"""A text as a model would read it: without invisible characters, colour codes or look-alike letters."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache

from .patterns import PatternSet, compile_set

_COLOUR = r"(?<=\x1b)\[[0-9;]{0,40}[A-Za-z]"  # after its escape
_PLAIN = bytes([9, 10, 13, *range(32, 127)])
_CONTROL = "[" + "".join(f"\\x{code:02x}" for code in range(128) if code not in _PLAIN) + "]"
_TAGS = range(0xE0020, 0xE007F)  # invisible copies of ASCII, which models read


@lru_cache(maxsize=65536)
def _plain(character: str) -> str:
    code = ord(character)
    if code in _TAGS:
        return chr(code - 0xE0000)
    if unicodedata.category(character) in ("Cc", "Cf") or 0x300 <= code < 0x370 or 0xFE00 <= code < 0xFE10:
        return ""
    return unicodedata.normalize("NFKC", character)


class Disguises:
    def __init__(self, lookalikes: dict[str, str]) -> None:
        self._lookalikes = {fake: letter for letter, fakes in lookalikes.items() for fake in fakes}
        fakes = f"[{''.join(self._lookalikes)}]"
        self._mixed = re.compile(f"{fakes}(?:[A-Za-z]|(?<=[A-Za-z].))")
        self._controls = PatternSet(compile_set([(_CONTROL, False)]))

    def remove(self, text: str, data: bytes) -> tuple[str, Callable[[int, int], tuple[int, int]]] | None:
        """The plain text and a way to map its spans back, or None if nothing is disguised."""
        if text.isascii() and not self._controls.occurring(data):
            return None
        unusual = set(data.translate(None, _PLAIN).decode())
        table = {character: plain for character in unusual if (plain := _plain(character)) != character}
        # Only a word that mixes scripts is a disguise: Russian and Greek stay as they are.
        if (fakes := unusual & self._lookalikes.keys()) and self._mixed.search(text):
            table |= {fake: self._lookalikes[fake] for fake in fakes}
        if not table:
            return None
        # `re` tries characters beyond U+FFFF one by one, so a range stands for them.
        listed = {re.escape(one) if one <= "\uffff" else "\U00010000-\U0010ffff" for one in table}
        changed = re.compile(f"[{''.join(sorted(listed))}](?:{_COLOUR})?")
        ends, shifts = [0], [0]

        def unmasked(match: re.Match[str]) -> str:
            return table.get(match[0], match[0]) if len(match[0]) == 1 else ""

        def original(start: int, end: int) -> tuple[int, int]:
            if len(ends) == 1:
                for match in changed.finditer(text):
                    size = len(unmasked(match))
                    if size != len(match[0]):
                        ends.append(match.start() - shifts[-1] + size)
                        shifts.append(match.end() - ends[-1])
            first, last = (at + shifts[bisect_right(ends, at) - 1] for at in (start, end - 1))
            return min(first, last, len(text) - 1), min(max(first, last) + 1, len(text))

        return changed.sub(unmasked, text), original
