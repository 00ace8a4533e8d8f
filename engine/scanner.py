"""Find the spans of every rule's `match` in one text: as it is, under its key, and without disguises."""

import re
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from .disguises import Disguises
from .matcher import CONTEXT_BYTES, SHORT, Matcher
from .model import Rule, Span
from .patterns import encode

if TYPE_CHECKING:
    from .scorer import Scorer


class Scanned(NamedTuple):
    spans: list[Span]
    best: dict[str, str]  # for each exclusive kind, the closest rule by example


_NOTHING = Scanned([], {})
_INVISIBLE_SPACES = re.compile(r"[\u200b-\u200d\u2060\ufeff][A-Za-z]{2}")  # they may part words, not letters
LONG = 4 << 20  # from here on, a second thread saves more than it costs


class Scanner:
    def __init__(self, compiled: dict[str, Any], rules: dict[str, Rule]) -> None:
        self._compiled, self._rules = compiled, rules
        self._disguises = Disguises(compiled["lookalikes"])
        self._short = lru_cache(maxsize=4096)(self._scan)
        self._matcher = Matcher(compiled["patterns"], rules, lambda text: self._scan(text, "").spans)
        self.evaluator, self.confirm = self._matcher.evaluator, self._matcher.confirm

    @cached_property
    def scorer(self) -> "Scorer":
        from .scorer import Scorer

        return Scorer(self._compiled["scorer"])

    def scan(self, text: str, label: str = "") -> Scanned:
        if len(text) <= SHORT:
            return self._short(text, label)
        return self._scan(text, label, threaded=len(text) > LONG)

    def _scan(self, text: str, label: str, threaded: bool = False) -> Scanned:
        data = encode(text)
        if not threaded:
            spans, (more, best) = self._matcher.find(data), self._as_read(text, data)
        else:
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(1) as pool:  # Hyperscan and RE2 let other threads run
                as_written = pool.submit(self._matcher.find, data)
                (more, best), spans = self._as_read(text, data), as_written.result()
        if label and len(text) <= 10 * SHORT:  # "hunter2" says nothing, but `password: "hunter2"` does
            shift = len(label) + 3
            spans += [
                span._replace(start=max(0, span.start - shift), end=min(len(text), span.end - shift))
                for span in self._matcher.find(encode(f'{label}: "{text}"'))
                if span.rule.detects and span.end > shift and span.start < shift + len(text)
            ]
        return Scanned(list(dict.fromkeys(spans + more)), best) if spans or more or best else _NOTHING

    def _as_read(self, text: str, data: bytes) -> tuple[list[Span], dict[str, str]]:
        """What a model's reading of the text adds: matches by example, and those behind a disguise."""
        plain, (spans, best) = self._disguises.remove(data), _NOTHING
        if self._compiled["scorer"]:
            spans, best = self._by_example(plain.data.decode() if plain else text)
        if plain:
            spans = spans + self._matcher.find(plain.data)
            spans = [Span(*plain.original(span.start, span.end), *span[2:]) for span in spans]
            if self._compiled["scorer"] and _INVISIBLE_SPACES.search(text):
                spans += self._by_example(text).spans
        return spans, best

    def _by_example(self, text: str) -> Scanned:
        passages, best = self.scorer.score(text)
        spans = []
        for rule_id, start, end, words in passages:
            before, data = encode(text[max(0, start - CONTEXT_BYTES) : start]), encode(text[start:end])
            around = before + data + encode(text[end : end + CONTEXT_BYTES])
            if span := self.confirm(self._rules[rule_id], around, len(before), len(before) + len(data)):
                spans.append(span._replace(start=start, end=end, words=words))
        return Scanned(spans, best)
