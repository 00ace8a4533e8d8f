"""A text as a model would read it: without invisible characters, colour codes or look-alike letters."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

from .patterns import PatternSet, compile_set

_COLOUR = r"(?<=\x1b)\[[0-9;]{0,40}[A-Za-z]"  # after its escape
_PLAIN = bytes([9, 10, 13, *range(32, 127)])
_CONTROL = "[" + "".join(f"\\x{code:02x}" for code in range(128) if code not in _PLAIN) + "]"
# The names of styled letters that NFKC leaves as they are.
_STYLED = re.compile(r"(?:LATIN LETTER SMALL CAPITAL|NEGATIVE \w+ LATIN CAPITAL LETTER) ([A-Z])")
_BLOCK_BYTES = 4096
_TAGS = range(0xE0020, 0xE007F)  # invisible copies of ASCII, which models read


@lru_cache(maxsize=65536)
def _plain(character: str) -> str:
    code = ord(character)
    if code in _TAGS:
        return chr(code - 0xE0000)
    if unicodedata.category(character) in ("Cc", "Cf") or 0x300 <= code < 0x370 or 0xFE00 <= code < 0xFE10:
        return ""
    styled = _STYLED.fullmatch(unicodedata.name(character, ""))
    return styled[1].lower() if styled else unicodedata.normalize("NFKC", character)


def _unusual(data: bytes, controls: bool) -> Iterator[tuple[int, bytes, bytes]]:
    """Each block of lines that is not all plain: where it starts, the block, and what is not plain in it."""
    start = 0
    while start < len(data):
        block = data[start : data.find(b"\n", start + _BLOCK_BYTES) + 1 or None]  # no disguise spans lines
        if (controls or not block.isascii()) and (rest := block.translate(None, _PLAIN)):
            yield start, block, rest
        start += len(block)


class Undisguised:
    """The plain text, and where each part of it came from."""

    def __init__(self, data: bytes, blocks: dict[int, bytes], table: dict[str, str]) -> None:
        # `re` tries characters beyond U+FFFF one by one, so a range stands for them.
        listed = {re.escape(one) if one <= "\uffff" else "\U00010000-\U0010ffff" for one in table}
        changed = re.compile(f"[{''.join(sorted(listed))}](?:{_COLOUR})?")
        self._table, self._ends, self._shifts, self._length = table, [0], [0], 0
        parts, last, view = [], 0, memoryview(data)
        for start, block in blocks.items():
            self._length += start - last
            parts += view[last:start], changed.sub(self._unmask, text := block.decode()).encode()
            self._length += len(text)
            last = start + len(block)
        self._length += len(data) - last
        self.data = b"".join([*parts, view[last:]])

    def _unmask(self, match: re.Match[str]) -> str:
        found = match[0]
        plain = self._table.get(found, found) if len(found) == 1 else ""
        if len(plain) != len(found):
            self._shifts.append(shift := self._shifts[-1] + len(found) - len(plain))
            self._ends.append(self._length + match.end() - shift)
        return plain

    def original(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of the plain text is in the disguised one."""
        first, last = (at + self._shifts[bisect_right(self._ends, at) - 1] for at in (start, end - 1))
        return min(first, last, self._length - 1), min(max(first, last) + 1, self._length)


class Disguises:
    def __init__(self, lookalikes: dict[str, str]) -> None:
        self._lookalikes = {fake: letter for letter, fakes in lookalikes.items() for fake in fakes}
        fakes = f"[{''.join(self._lookalikes)}]"
        self._mixed = re.compile(f"{fakes}(?:[A-Za-z]|(?<=[A-Za-z].))")
        self._controls = PatternSet(compile_set([(_CONTROL, False)]))

    def remove(self, data: bytes) -> Undisguised | None:
        """None if nothing is disguised."""
        controls = bool(self._controls.occurring(data))
        if data.isascii() and not controls:
            return None
        blocks, characters = {}, set()
        for start, block, rest in _unusual(data, controls):
            blocks[start] = block
            characters.update(rest.decode())
        table = {character: plain for character in characters if (plain := _plain(character)) != character}
        # Only a word that mixes scripts is a disguise: Russian and Greek stay as they are.
        fakes = characters & self._lookalikes.keys()
        if fakes and any(self._mixed.search(block.decode()) for block in blocks.values()):
            table |= {fake: self._lookalikes[fake] for fake in fakes}
        return Undisguised(data, blocks, table) if table else None
