"""Decide a request. This needs no proxy and no database, so `check` and Guard share it."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple

from ...engine.model import Text
from ...engine.policy import Policy
from ...engine.subject import Subject
from . import strings
from .calls import Call, facts_of
from .decisions import Decision
from .holds import Hold, Precedent


class Scope(NamedTuple):
    """The policy for a container, with the `project` facts. `broken` says why its own layer is missing."""

    policy: Policy
    project: dict[str, Any]
    broken: str = ""


def is_idle(subject: Subject, scope: Scope, event: str) -> bool:
    return not (subject.wakes("guard", event) or subject.wakes("genome") or scope.broken)


def decide(
    call: Call, scope: Scope, today: date, precedents: Callable[[Call], Sequence[Precedent]] = lambda _: ()
) -> Decision:
    target, policy = call.target, scope.policy
    texts = strings.texts_of(call.judged)
    texts += [Text(value, "identifier") for value in target.values.values()]
    texts += [Text(value, "identifier", key) for key, value in target.query]
    texts += [Text(key, "identifier") for key, _ in target.query]
    subject = policy.scan(texts, {"credential": call.credentials})
    if is_idle(subject, scope, target.route.event):
        return Decision(call, subject, {}, "allow", [], {})
    facts = {"write": facts_of(call), "project": scope.project}
    evaluation = subject.evaluate("guard", facts, today, target.route.event)
    decision = Decision(call, subject, facts, evaluation.action, evaluation.findings, evaluation.metadata)
    if target.route.creates:
        genome = subject.evaluate("genome", facts, today)
        decision.category = next((f.rule.category for f in genome.findings if not f.error), None)
        decision.findings += [finding for finding in genome.findings if finding.error]
        decision.metadata = genome.metadata | decision.metadata
    if scope.broken and decision.action != "block" and target.route.event != "read":
        decision.action = "hold"
        decision.notes.append({"rule": "policy.broken", "action": "hold", "message": scope.broken})
    if decision.action == "hold":
        Hold(decision, precedents(call) if call.ids else ()).settle()
    return decision
