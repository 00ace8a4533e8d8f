"""Find the spans of every rule's `match` in one text."""

import threading
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from .disguises import Disguises, Original
from .expressions import Evaluator, Fields, RuleError
from .model import Rule, Span
from .patterns import (
    PatternSet,
    around,
    characters,
    closing,
    encode,
    group_names,
    regex,
    value_group,
    value_span,
)

if TYPE_CHECKING:
    from .scorer import Scorer

CONTEXT_BYTES = 120
SHORT = 200  # keys, tags and ids repeat from write to write, so their results are kept
EDGE = 3 * SHORT
MAX_HARMLESS = 20_000
MAX_NESTING = 2  # of `detects`, as in base64 within base64


class Scanned(NamedTuple):
    spans: list[Span]
    best: dict[str, str]  # for each exclusive kind, the closest rule by example


_NOTHING = Scanned([], {})


def _moved(spans: list[Span], original: Original) -> list[Span]:
    return [Span(*original(span.start, span.end), *span[2:]) for span in spans]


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


class Scanner:
    def __init__(self, compiled: dict[str, Any], rules: dict[str, Rule]) -> None:
        self._compiled, self._rules = compiled, rules
        self._patterns = [
            (PatternSet(database), [[rules[one] for one in ids] for ids in woken])
            for database, woken in compiled["patterns"]
        ]
        self._disguises = Disguises(compiled["lookalikes"])
        self._nesting = _Nesting()
        self._harmless: set[tuple[Rule, bytes, int]] = set()  # names, which recur, are turned down once
        self._short = lru_cache(maxsize=4096)(self._scan)
        self.evaluator = Evaluator(self._detects)

    @cached_property
    def scorer(self) -> "Scorer":
        from .scorer import Scorer

        return Scorer(self._compiled["scorer"])

    def scan(self, text: str, label: str = "") -> Scanned:
        return self._short(text, label) if len(text) <= SHORT else self._scan(text, label)

    def _scan(self, text: str, label: str) -> Scanned:
        data = encode(text)
        spans = self._by_pattern(data)
        if label and len(text) <= 10 * SHORT:  # "hunter2" says nothing, but `password: "hunter2"` does
            shift = len(label) + 3
            spans += [
                span._replace(start=max(0, span.start - shift), end=min(len(text), span.end - shift))
                for span in self._by_pattern(encode(f'{label}: "{text}"'))
                if span.rule.detects and span.end > shift and span.start < shift + len(text)
            ]
        best, disguised = {}, self._disguises.stretches(data)
        if self._compiled["scorer"]:
            plain, original = self._disguises.remove(text, data if disguised else b"")
            alike, best = self._by_example(plain)
            spans += _moved(alike, original)
        if disguised:
            spans += self._unmasked(data, disguised)
        return Scanned(list(dict.fromkeys(spans)), best) if spans or best else _NOTHING

    def _unmasked(self, data: bytes, stretches: list[tuple[int, int]]) -> list[Span]:
        """What the patterns find in these stretches once their disguises are removed."""
        spans, offsets = [], dict(characters(data, [low for low, _ in stretches]))
        for low, high in stretches:
            text = data[low:high].decode(errors="ignore")
            plain, original = self._disguises.remove(text, data[low:high])
            # Near a cut a match lacks its context. One that runs up to a cut may go on, so all is read.
            first, last = EDGE * (low > 0), len(text) - EDGE * (high < len(data))
            for span in _moved(self._by_pattern(encode(plain)), original):
                if span.end > first and span.start < last:
                    if span.start < first - 2 * SHORT or span.end > last + 2 * SHORT:
                        return self._unmasked(data, [(0, len(data))])
                    spans.append(Span(span.start + offsets[low], span.end + offsets[low], *span[2:]))
        return spans

    def _by_pattern(self, data: bytes) -> list[Span]:
        spans: list[Span] = []
        for patterns, woken in self._patterns:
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
        if rule.detects and rule.when:
            if (key := (rule, data[start:end], self._nesting.depth)) in self._harmless:
                return None
            try:
                if not self.evaluator.holds(rule.when, {"match": (one := Candidate(data, start, end, match))}):
                    if one.alone and end - start <= SHORT and len(self._harmless) < MAX_HARMLESS:
                        self._harmless.add(key)
                    return None
            except RuleError as error:
                return Span(start, end, rule, error=str(error))
        return Span(start, end, rule)

    def _by_example(self, text: str) -> Scanned:
        passages, best = self.scorer.score(text)
        spans = []
        for rule_id, start, end, words in passages:
            before, data = encode(text[max(0, start - CONTEXT_BYTES) : start]), encode(text[start:end])
            around = before + data + encode(text[end : end + CONTEXT_BYTES])
            if span := self.confirm(self._rules[rule_id], around, len(before), len(before) + len(data)):
                spans.append(span._replace(start=start, end=end, words=words))
        return Scanned(spans, best)

    def _detects(self, detector: str, text: str) -> bool:
        depth = self._nesting.depth
        if depth >= MAX_NESTING or not text:
            return False
        self._nesting.depth = depth + 1
        try:
            return any(span.rule.detects == detector for span in self._scan(text, "").spans)
        finally:
            self._nesting.depth = depth
