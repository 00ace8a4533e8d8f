"""The one path by which anything is judged: texts are scanned once, and then put to a kind's rules."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from .expressions import Fields, RuleError
from .model import REDACTED, Edit, Evaluation, Finding, Rule, Span, Text, splice
from .patterns import encode, regex

if TYPE_CHECKING:
    from .policy import Policy

type Facts = Mapping[str, Mapping[str, Any]]
type Located = list[tuple[int, Span]]


class Subject:
    """The texts of one write, document or line, with all that matched in them."""

    def __init__(self, policy: "Policy", texts: Sequence[Text], given: Mapping[str, Iterable[str]]) -> None:
        self.policy, self.texts, self._given = policy, texts, given
        self.spans: Located = []
        self._best: dict[str, str] = {}
        parts, longest, scan = [], 0, policy.scanner.scan
        for index, (value, role, label) in enumerate(texts):
            spans, best = scan(value, label)
            if spans:
                self.spans += [(index, span) for span in spans]
            if role == "content":
                parts.append(value)
                if len(value) > longest:
                    longest, self._best = len(value), best
        self.content = "\n".join(parts)
        for rule in policy.given:
            for literal in given.get(rule.match["given"], ()):
                self._find_literal(rule, literal)
        if self.spans and len(parts) > 1:
            for rule in {span.rule for _, span in self.spans if "until" in span.rule.match}:
                self._carry_block(rule)
        if private := self.spans and {index for index, span in self.spans if span.rule.detects == "private"}:
            # The words that counted in a match by example may be private ones.
            self.spans = [(i, span._replace(words=()) if i in private else span) for i, span in self.spans]

    def conceal(self, text: str) -> str:
        return self.policy.conceal(text, self._given)

    def _carry_block(self, rule: Rule) -> None:
        """A block that one part of the content opens and a later one closes covers all between."""
        ends = {(index, span.end) for index, span in self.spans if span.rule is rule}
        closer, inside = regex(rule.match["until"], binary=False), None
        for index, text in ((i, text.value) for i, text in enumerate(self.texts) if text.role == "content"):
            closed = [match.end() for match in closer.finditer(encode(text).decode())]
            if inside is not None and closed:
                self.spans += [*inside, (index, Span(0, closed[0], rule))]
                inside = None
            if inside is not None and text:
                inside.append((index, Span(0, len(text), rule)))
            elif inside is None and (index, len(text)) in ends and len(text) not in closed:
                inside = []

    def _find_literal(self, rule: Rule, literal: str) -> None:
        for index, text in enumerate(self.texts):
            start = text.value.find(literal) if literal else -1
            while start >= 0 and self.policy.scanner.confirm(rule, data := encode(literal), 0, len(data)):
                self.spans.append((index, Span(start, start + len(literal), rule)))
                start = text.value.find(literal, start + len(literal))

    def names(self, kind: str, facts: Facts) -> dict[str, Any]:
        """What an expression of this kind sees."""
        names: dict[str, Any] = {}
        for group, defaults in self.policy.defaults[kind].items():
            names[group] = SimpleNamespace()
            vars(names[group]).update(defaults, **facts.get(group, {}))
        subject = names[self.policy.kinds[kind]["subject"]]
        subject.text = self.content
        subject.bytes = subject.bytes or len(encode(self.content))
        if type(getattr(subject, "metadata", None)) is dict:
            subject.metadata = Fields(subject.metadata)
        return names

    def wakes(self, kind: str, on: str = "") -> bool:
        """Whether any rule of the kind could fire. If none could, its facts need not be gathered."""
        return bool(self.spans) or kind in self._best or (kind, on, "") in self.policy.woken

    def candidates(self, kind: str, on: str) -> dict[Rule, Located]:
        """The rules whose `match` holds, or that have none, each with its spans."""
        woken, roles = self.policy.woken, self.policy.kinds[kind]["in"]
        found: dict[Rule, Located] = {rule: [] for rule in woken.get((kind, on, ""), ())}
        for index, span in self.spans:
            cause = f"detector {span.rule.detects}" if span.rule.detects else span.rule.id
            for rule in woken.get((kind, on, cause), ()):
                if self.texts[index].role in rule.match.get("in", roles):
                    found.setdefault(rule, []).append((index, span))
        return found

    def evaluate(self, kind: str, facts: Facts, today: date, on: str = "") -> Evaluation:
        """Consider every rule of the kind. The strictest action wins, whatever the order of the files."""
        spec = self.policy.kinds[kind]
        found = self.candidates(kind, on)
        closest = self.policy.rules[self._best[kind]] if kind in self._best else None
        if closest in found:
            closest = None
        elif closest:
            found[closest] = []
        if not found:
            return Evaluation(spec["actions"][0], [], {}, [])
        findings: list[Finding] = []
        stamps: dict[Rule, dict[str, Any]] = {}
        names = self.names(kind, facts) if self.policy.reads_facts.intersection(found) else {}
        for rule in sorted(found, key=lambda rule: (rule is closest, rule.id)):
            try:
                findings += self._apply(rule, found[rule], names, today, stamps)
            except RuleError as error:
                message = f"The rule failed ({error}) at {rule.origin['id']}"
                findings.append(Finding(rule, spec["on_error"], message, found[rule], error=True))
            if spec.get("exclusive") and rule in stamps:
                break
        actions, fired = spec["actions"], [finding.rule for finding in findings]
        findings = [finding for finding in findings if finding.action or finding.rule.category]
        action = max(
            (f.action for f in findings if f.enforced and f.action), key=actions.index, default=actions[0]
        )
        metadata = {key: value for stamp in stamps.values() for key, value in stamp.items()}
        return Evaluation(action, findings, metadata, fired)

    def _apply(
        self,
        rule: Rule,
        spans: Located,
        names: dict[str, Any],
        today: date,
        stamps: dict[Rule, dict[str, Any]],
    ) -> list[Finding]:
        evaluator = self.policy.scanner.evaluator
        if failed := next((span for _, span in spans if span.error), None):
            raise RuleError(f"{failed.rule.id}: {failed.error}")
        names["match"] = Matches(self, spans)
        if rule.when and not evaluator.holds(rule.when, names):
            return []
        message = rule.message or rule.id
        if "{{" in message:
            message = self.conceal(evaluator.render(message, names))
        findings = []
        for exception in self.policy.exceptions.get(rule.id, ()):
            covered = self._covered(exception, spans, names, today)
            if covered is not None:
                findings.append(Finding(rule, rule.action, message, covered, excepted=exception["reason"]))
                gone = set(covered)
                if not (spans := [located for located in spans if located not in gone]):
                    return findings
        if rule.mode == "enforce" and (rule.set or rule.category):
            values = {k: evaluator.render(v, names) if isinstance(v, str) else v for k, v in rule.set.items()}
            stamps[rule] = {key: value for key, value in values.items() if value != ""}
        return [Finding(rule, rule.action, message, spans), *findings]

    def _covered(
        self, exception: dict[str, Any], spans: Located, names: dict[str, Any], today: date
    ) -> Located | None:
        """The spans that an exception lets pass, or None if it does not apply."""
        try:
            when = exception.get("when")
            if exception["expires"] < today.isoformat() or (
                when and not self.policy.scanner.evaluator.holds(when, names)
            ):
                return None
        except RuleError:
            return None
        if "pattern" not in exception:
            return spans
        excused: dict[int, bytearray] = {}
        for index in {index for index, _ in spans}:
            text = encode(self.texts[index].value).decode()
            excused[index] = bytearray(len(text))
            for match in regex(exception["pattern"], binary=False).finditer(text):
                excused[index][match.start() : match.end()] = b"\1" * len(match[0])
        return [(i, span) for i, span in spans if 0 not in excused[i][span.start : span.end]] or None

    def edits(self, findings: Iterable[Finding], conceal: bool = False) -> dict[int, list[Edit]]:
        """The redactions of each text. With `conceal`, detected secrets go too, whatever the rules say."""
        edits: dict[int, list[Edit]] = defaultdict(list)
        excepted = set()
        for finding in findings:
            if finding.excepted:
                excepted.update(finding.spans)
            elif finding.enforced and finding.rule.action == "redact":
                for index, span in finding.spans:
                    edits[index].append((span.start, span.end, finding.rule.replace))
        if conceal:
            concealed = self.policy.kinds["detector"]["conceal"]
            done = {(index, edit[:2]) for index, made in edits.items() for edit in made}
            for index, span in self.spans:
                if (
                    span.rule.detects in concealed
                    and (index, span) not in excepted
                    and (index, span[:2]) not in done
                ):
                    edits[index].append((span.start, span.end, REDACTED))
        return edits


class Matches:
    """The `match` facts of every kind but detectors."""

    def __init__(self, subject: Subject, spans: Located) -> None:
        self._texts, self._spans = subject.texts, spans

    @property
    def count(self) -> int:
        return len({(index, span.start) for index, span in self._spans})

    @property
    def text(self) -> str:
        return next(iter(self.texts), "")

    @property
    def texts(self) -> list[str]:
        return [self._texts[index].value[span.start : span.end] for index, span in self._spans]

    @property
    def tags(self) -> list[str]:
        return sorted({tag for _, span in self._spans for tag in span.rule.tags})

    @cached_property
    def whole(self) -> bool:
        cuts: dict[int, list[Edit]] = defaultdict(list)
        for index, span in self._spans:
            cuts[index].append((span.start, span.end, ""))
        content = {index: text.value for index, text in enumerate(self._texts) if text.role == "content"}
        return bool(cuts.keys() & content) and not any(splice(t, cuts[i]).strip() for i, t in content.items())
