"""Linear-time matching: Hyperscan picks the patterns that occur, in one pass, and RE2 finds where."""

import threading
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import hyperscan
import re2

from .problems import MistakeError

type Trigger = tuple[str, bool]  # a pattern, and whether all of its occurrences are wanted or only the first

_FLAGS = hyperscan.HS_FLAG_UTF8 | hyperscan.HS_FLAG_PREFILTER
_STEP = 1 << 16
_CONTINUATIONS = bytes(range(0x80, 0xC0))  # every byte of a character but its first
_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.max_mem = 32 << 20  # with less, a large pattern falls back to RE2's slow matcher


def encode(text: str) -> bytes:
    """UTF-8 with one character per character of `text`: a lone surrogate becomes '?'."""
    return text.encode(errors="replace")


@lru_cache(maxsize=4096)
def regex(pattern: str, binary: bool = True) -> Any:
    return re2.compile(encode(pattern) if binary else pattern, _OPTIONS)


@lru_cache(maxsize=4096)
def tester(pattern: str) -> Callable[[bytes], Any]:
    """Whether the pattern occurs. A set of one skips the second pass, with which `regex` finds where."""
    patterns = re2.Set.SearchSet(_OPTIONS)
    patterns.Add(encode(pattern))
    try:
        patterns.Compile()
    except re2.error:  # sets have less room
        return regex(pattern).search
    return patterns.Match


def check(pattern: str) -> None:
    try:
        regex(pattern)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace")[:120]
        help_ = "Patterns use RE2 syntax: no lookaround or backreferences, and \\ before a literal ( [ * + ?"
        raise MistakeError(f"bad pattern: {reason}", help_) from error
    if "\b" in pattern:
        raise MistakeError(
            "the pattern holds a backspace", "Write '\\b' in single quotes, or r'\\b' in `when`."
        )


def compile_set(patterns: list[Trigger]) -> bytes:
    flags = [_FLAGS if every else _FLAGS | hyperscan.HS_FLAG_SINGLEMATCH for _, every in patterns]
    database = hyperscan.Database()
    try:
        database.compile([encode(p) for p, _ in patterns], list(range(len(patterns))), flags=flags)
    except hyperscan.error as error:
        raise MistakeError(f"bad pattern: {error}".rstrip("."), "Simplify it, or add a 'hint'.") from error
    return hyperscan.dumpb(database)


class PatternSet(threading.local):
    """Thread-local, because a scan needs scratch space of its own."""

    def __init__(self, compiled: bytes) -> None:
        self._database = hyperscan.loadb(compiled, hyperscan.HS_MODE_BLOCK)
        self._database.scratch = hyperscan.Scratch(self._database)

    def occurring(self, data: bytes) -> dict[int, list[int]]:
        """The patterns that occur, each with where its occurrences end."""
        found: dict[int, list[int]] = {}
        self._database.scan(data, _note, 0, found)
        return found


def _note(index: int, _start: int, end: int, _flags: int, found: Any) -> None:
    found.setdefault(index, []).append(end)


def around(offsets: list[int], reach: int) -> list[tuple[int, int]]:
    """The stretches within reach of any offset, last first."""
    stretches: list[tuple[int, int]] = []
    first, *others = sorted(offsets, reverse=True)
    last = first
    for offset in others:
        if first - offset > 2 * reach:
            stretches.append((max(0, first - reach), last + reach))
            last = offset
        first = offset
    return [*stretches, (max(0, first - reach), last + reach)]


@lru_cache(maxsize=4096)
def group_names(compiled: Any) -> dict[str, int]:
    return {name.decode(): index for name, index in compiled.groupindex.items()}


def value_group(match: Any) -> str:
    """What a match is about: the group named `value` (or `value2`, …) that took part, if any."""
    named = group_names(match.re).items()
    return next((name for name, index in named if name.startswith("value") and match.start(index) >= 0), "")


def value_span(match: Any) -> tuple[int, int]:
    return match.span(group_names(match.re).get(value_group(match), 0))


def closing(opener: str, closer: str, data: bytes, start: int) -> int:
    """Where the block open at `start` ends. Blocks nest, and one left open runs to the end."""
    depth = 1
    for match in regex(f"({closer})|{opener}").finditer(data, start):
        depth += -1 if match.span(1)[0] >= 0 else 1
        if not depth:
            return match.end()
    return len(data)


def characters(data: bytes, offsets: list[int]) -> Iterator[tuple[int, int]]:
    """Each byte offset with its character offset."""
    last = count = 0
    for offset in sorted(offsets):
        for at in range(last, offset, _STEP):
            part = data[at : min(at + _STEP, offset)]
            count += len(part if part.isascii() else part.translate(None, _CONTINUATIONS))
        last = offset
        yield offset, count
