"""What was decided about one call, and the forms in which it may go on, be kept or be shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ...engine.model import Edit, Finding, Text, splice
from ...engine.subject import Subject
from . import strings
from .calls import Call, stamped


class Held(NamedTuple):
    call: Call  # what approval sends
    text: str  # what the reviewer reads
    marks: list[str]  # the words that matched


@dataclass
class Decision:
    call: Call
    subject: Subject
    facts: dict[str, dict[str, Any]]  # empty if no rule could fire
    action: str
    findings: list[Finding]
    metadata: dict[str, Any]
    category: str | None = None
    held: Held | None = None
    cuts: dict[int, list[Edit]] = field(
        default_factory=dict
    )  # passages that stay behind while the rest goes on
    waiting_as: str = ""  # the inbox item that already holds the cut passage
    notes: list[dict[str, str]] = field(default_factory=list)  # findings that no rule made

    @property
    def goes_on(self) -> bool:
        return self.action in ("allow", "redact") or bool(self.cuts)

    def edits(self, conceal: bool, cut: bool = True) -> dict[int, list[Edit]]:
        edits = self.subject.edits(self.findings, conceal)
        for index, cuts in self.cuts.items() if cut else ():
            edits[index] += cuts
        return edits

    def outgoing(self, conceal: bool = False, cut: bool = True) -> Call:
        """The call as it goes on. With `conceal`, as smctl may keep it."""
        data, selector = self.call.body.data, self.call.target.route.selector
        if self.subject.spans:
            data = strings.edited(self.call.judged, self.edits(conceal, cut))
            if selector in self.call.fields:
                data = data | {selector: self.call.fields[selector]}
        return self.call.having(stamped(self.call, data, self.metadata))

    @cached_property
    def texts(self) -> Sequence[Text]:
        """Every string, fit to be logged."""
        if not self.subject.spans:
            return self.subject.texts
        edits = self.edits(conceal=True, cut=False)
        texts = [t._replace(value=splice(t.value, edits[i])) for i, t in enumerate(self.subject.texts)]
        # A key is a string like any other, and also the label of what stands under it.
        keys = {
            old.value: new.value for old, new in zip(self.subject.texts, texts, strict=True) if old != new
        }
        return [text._replace(label=keys.get(text.label, text.label)) for text in texts]

    @property
    def text(self) -> str:
        """The content as it would be stored."""
        if not self.subject.spans:
            return self.subject.content
        edits = self.edits(conceal=True)
        return "\n".join(
            splice(t.value, edits[i]) for i, t in enumerate(self.subject.texts) if t.role == "content"
        )

    def text_from(self, start: int, size: int) -> str:
        """About `size` characters of `text`, from about `start`. One long string is not copied whole."""
        content = self.subject.content
        if len(content) <= size or self.subject.texts[0].value is not content:
            return self.text[start : start + size]
        edits = self.edits(conceal=True)[0]
        near = [(max(0, a - start), b - start, new) for a, b, new in edits if b > start and a < start + size]
        return splice(content[start : start + size], near)

    def report(self) -> list[dict[str, Any]]:
        return [finding.as_json() for finding in self.findings] + self.notes

    def deciding(self) -> str:
        """The rules behind the action, for a refusal to name."""
        causes = [
            f for f in self.report() if f["action"] == self.action and not f.keys() & {"mode", "excepted"}
        ]
        return "; ".join(f"{finding['rule']}: {finding['message']}" for finding in causes)
