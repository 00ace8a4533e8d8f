"""Find where the rules' patterns match, and put each match of a detector to its `when`."""

import threading
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from .expressions import Evaluator, Fields, RuleError
from .model import Rule, Span
from .patterns import PatternSet, around, characters, closing, group_names, regex, value_group, value_span

CONTEXT_BYTES = 120
SHORT = 200  # as keys, tags and ids are. They repeat from write to write, so their results are kept
MAX_HARMLESS = 20_000
MAX_NESTING = 2  # of `detects`, as in base64 within base64


class Candidate:
    """The `match` facts of a detector."""

    def __init__(self, data: bytes, start: int, end: int, match: Any = None) -> None:
        self._data, self._start, self._end, self._match = data, start, end, match
        self.text = data[start:end].decode(errors="ignore")
        self.alone = True  # only `text` has been read

    @property
    def before(self) -> str:
        self.alone = False
        return self._data[max(0, self._start - CONTEXT_BYTES) : self._start].decode(errors="ignore")

    @property
    def after(self) -> str:
        self.alone = False
        return self._data[self._end : self._end + CONTEXT_BYTES].decode(errors="ignore")

    @cached_property
    def groups(self) -> Fields:
        self.alone = False
        named = group_names(self._match.re).items() if self._match else ()
        return Fields({name: (self._match[index] or b"").decode(errors="ignore") for name, index in named})


class _Nesting(threading.local):
    depth = 0


class Matcher:
    def __init__(self, sets: list[Any], rules: dict[str, Rule], scan: Callable[[str], list[Span]]) -> None:
        """`scan` is the whole scan of a text, which `detects` asks for."""
        self._sets = [
            (PatternSet(database), [[rules[one] for one in ids] for ids in woken]) for database, woken in sets
        ]
        self._scan, self._nesting = scan, _Nesting()
        self._harmless: set[tuple[Rule, bytes, int]] = set()  # names recur, and are turned down once
        self.evaluator = Evaluator(self._detects)

    def find(self, data: bytes) -> list[Span]:
        spans: list[Span] = []
        for patterns, woken in self._sets:
            if found := patterns.occurring(data):
                for index, ends in sorted(found.items()):
                    for rule in woken[index]:
                        spans += self._search(rule, data, ends)
        if spans and not data.isascii():
            at = dict(characters(data, [offset for span in spans for offset in span[:2]]))
            return [Span(at[span.start], at[span.end], *span[2:]) for span in spans]
        return spans

    def _search(self, rule: Rule, data: bytes, ends: list[int]) -> Iterator[Span]:
        pattern, position = rule.match["pattern"], 0
        search = regex(pattern).search
        windows = around(ends, rule.match.get("within", len(data)))
        while windows and position < len(data):
            low, high = windows[-1]
            match = search(data, max(low, position), high) if position < high else None
            if match and high < len(data) and match.end() + SHORT > high:  # it may go on past the window
                match, position = search(data, match.start()), match.start() + 1
            if not match:
                windows.pop()
                continue
            start, end = value_span(match)
            span = self.confirm(rule, data, start, end, match) if end > start else None
            if span and "until" in rule.match:
                end = closing(pattern, rule.match["until"], data, match.end())
                span = span._replace(end=end)
            if span and (each := rule.match.get("each", {}).get(value_group(match))):
                items = regex(each).finditer(data[start:end])
                yield from (
                    span._replace(start=start + at, end=start + to) for at, to in map(value_span, items)
                )
            elif span:
                yield span
            # A short value that was turned down may itself hold the next match, as in `key=token=…`.
            retry = not span and match.start() < start and end - start <= SHORT
            position = max(start if retry else end, match.start() + 1)

    def confirm(self, rule: Rule, data: bytes, start: int, end: int, match: Any = None) -> Span | None:
        """A detector's `when` judges each match. Other kinds' is asked later, about the whole subject."""
        if not (rule.detects and rule.when):
            return Span(start, end, rule)
        if (key := (rule, data[start:end], self._nesting.depth)) in self._harmless:
            return None
        candidate = Candidate(data, start, end, match)
        try:
            if self.evaluator.holds(rule.when, {"match": candidate}):
                return Span(start, end, rule)
        except RuleError as error:
            return Span(start, end, rule, error=str(error))
        if candidate.alone and end - start <= SHORT:
            if len(self._harmless) >= MAX_HARMLESS:
                self._harmless.clear()
            self._harmless.add(key)
        return None

    def _detects(self, detector: str, text: str) -> bool:
        depth = self._nesting.depth
        if depth >= MAX_NESTING or not text:
            return False
        self._nesting.depth = depth + 1
        try:
            return any(span.rule.detects == detector for span in self._scan(text))
        finally:
            self._nesting.depth = depth
