"""Say why each rule fired or did not, clause by clause."""

import ast
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from .expressions import UNSHOWN, RuleError
from .matcher import Candidate
from .model import Evaluation, Rule, Span, splice
from .patterns import encode, regex, value_span
from .subject import Facts, Matches, Subject

_SHOWN = 5


class Clause(NamedTuple):
    clause: str
    value: bool | str  # or the error that it gave
    detail: str = ""


class Explanation(NamedTuple):
    rule: Rule
    fired: bool
    reason: str
    clauses: list[Clause]


class Explainer:
    def __init__(self, subject: Subject, facts: Facts, today: date, on: str) -> None:
        self._subject, self._facts, self._today, self._on = subject, facts, today, on
        self._policy = subject.policy
        self.evaluation = self._evaluate("guard")
        self._hidden = subject.edits(self.evaluation.findings, conceal=True)

    def _evaluate(self, kind: str) -> Evaluation:
        return self._subject.evaluate(kind, self._facts, self._today, self._event(kind))

    def _event(self, kind: str) -> str:
        return self._on if kind == "guard" else next(iter(self._policy.kinds[kind].get("on", ())), "")

    def relevant(self) -> list[Explanation]:
        """The rules that fired, and those that matched and were stopped by their `when`."""
        fired = [*self.evaluation.fired, *self._evaluate("genome").fired]
        matched = [rule for rule, spans in self._subject.candidates("guard", self._on).items() if spans]
        return [self.rule(rule) for rule in dict.fromkeys(fired + matched)]

    def rule(self, rule: Rule) -> Explanation:
        if not rule.enabled:
            return Explanation(rule, False, f"it is switched off at {rule.origin['enabled']}", [])
        if rule.detects:
            return self._detector(rule)
        if rule.on and self._event(rule.kind) not in rule.on:
            return Explanation(
                rule, False, f"it applies on {' and '.join(rule.on)}, and this is a {self._on}", []
            )
        evaluation = self._evaluate(rule.kind)
        spans = self._subject.candidates(rule.kind, self._event(rule.kind)).get(rule, [])
        fired, clauses = rule in evaluation.fired, []
        if rule.match:
            words = ""
            if self._policy.kinds[rule.kind].get("exclusive") and "like" in rule.match and not self._hidden:
                words = ", ".join(self._policy.scanner.scorer.why(rule.id, self._subject.content))
            found = "; ".join(self._quote(index, span) for index, span in spans[:_SHOWN])
            clauses.append(
                Clause(_matcher(rule), fired or bool(spans), found or (words and f"words: {words}"))
            )
        names = self._subject.names(rule.kind, self._facts) | {"match": Matches(self._subject, spans)}
        clauses += self._clauses(rule.when, names)
        findings = [finding for finding in evaluation.findings if finding.rule is rule]
        if fired:
            reason = f"it gives {rule.action or rule.category or 'metadata'}" + " in audit mode only" * (
                rule.mode == "audit"
            )
            if findings and (findings[0].error or findings[0].excepted):
                reason = (
                    findings[0].message
                    if findings[0].error
                    else f"an exception covers it: {findings[0].excepted}"
                )
        else:
            reason = next(
                (f"`{c.clause}` is false" for c in clauses if c.value is False),
                "another rule of its kind won",
            )
        return Explanation(rule, fired, reason, clauses)

    def _detector(self, rule: Rule) -> Explanation:
        if spans := [(index, span) for index, span in self._subject.spans if span.rule is rule]:
            found = "; ".join(self._quote(*located) for located in spans[:_SHOWN])
            return Explanation(
                rule, True, f"it detects {rule.detects}", [Clause(_matcher(rule), True, found)]
            )
        for data in (encode(text.value) for text in self._subject.texts if "pattern" in rule.match):
            if match := regex(rule.match["pattern"]).search(data):
                clauses = list(
                    self._clauses(rule.when, {"match": Candidate(data, *value_span(match), match)})
                )
                reason = "its pattern occurs, and its `when` or `hint` turned the match down"
                return Explanation(rule, False, reason, [Clause(_matcher(rule), True), *clauses])
        return Explanation(rule, False, "its `match` does not occur", [Clause(_matcher(rule), False)])

    def _quote(self, index: int, span: Span) -> str:
        near = [
            (max(0, s - span.start), e - span.start, "[REDACTED]")
            for s, e, _ in self._hidden.get(index, ())
            if s < span.end and e > span.start
        ]
        shown = splice(self._subject.texts[index].value[span.start : span.end], near)
        words = f" (words: {', '.join(span.words)})" if span.words else ""
        return f"{span.rule.id} at {span.start} to {span.end}: {shown[:100]!r}{words}"

    def _clauses(self, when: str, names: dict[str, Any]) -> Iterator[Clause]:
        evaluator = self._policy.scanner.evaluator
        for node in _operands(ast.parse(when, mode="eval").body) if when else ():
            parts = (
                part
                for part in ast.walk(node)
                if isinstance(part, ast.Attribute) and isinstance(part.value, ast.Name)
            )
            facts = dict.fromkeys(ast.unparse(part) for part in parts if part.attr not in UNSHOWN)
            detail = self._subject.conceal(
                ", ".join(f"{fact} = {evaluator.value(fact, names)!r}" for fact in facts)
            )
            try:
                value = bool(evaluator.value(ast.unparse(node), names))
            except RuleError as error:
                value = f"error: {error}"
            yield Clause(ast.unparse(node), value, detail)


def _operands(node: ast.expr) -> list[ast.expr]:
    return (
        [leaf for value in node.values for leaf in _operands(value)]
        if isinstance(node, ast.BoolOp)
        else [node]
    )


def _matcher(rule: Rule) -> str:
    match = rule.match
    parts = {
        "pattern": f"pattern {match.get('pattern')}",
        "detector": f"detector {', '.join(match.get('detector', ()))}",
        "like": f"like its {len(match.get('like', ()))} sentences",
        "given": f"given {match.get('given')}",
    }
    return f"match: {' or '.join(text for key, text in parts.items() if key in match)}"
