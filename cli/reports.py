"""The formats of `smctl check`. Each is written as results arrive."""

import json
import re
import sys
from typing import Any
from urllib.parse import quote

from ..engine.model import Finding
from ..engine.policy import Policy
from ..engine.version import VERSION
from ..harness.check.inputs import Memory
from ..harness.check.run import Batch
from ..harness.guard.decisions import Decision
from . import output

BRIEF_BYTES = 4000  # more input than this, and allowed memories are only counted
_EXCERPT = 110
_EXCERPT_SOURCE = 50_000  # characters, enough to fill an excerpt once long secrets are gone
_TWO_LINES = re.compile(r"\S[^\S\n]*\n\s*\S")


class Report:
    separator = ""
    brief = False  # memories without findings are only counted

    def __init__(self, policy: Policy, size: int) -> None:
        self.policy, self._started = policy, False

    def render(self, memory: Memory, decision: Decision) -> str | None:
        raise NotImplementedError

    def begin(self) -> None:
        pass

    def write(self, rendered: list[str]) -> None:
        if rendered:
            sys.stdout.write(self.separator * self._started)
            sys.stdout.write(self.separator.join(rendered))
            self._started = True

    def end(self, total: Batch) -> None:
        raise NotImplementedError


def _lines(memory: Memory, decision: Decision, finding: Finding) -> list[int]:
    """The lines of the file on which a finding's matches start."""
    if memory.line or not memory.body:
        return [memory.line]
    lines, line, last = [], 1, 0
    for start in sorted({span.start for index, span in finding.spans if index == 0}):
        line += memory.body["content"].count("\n", last, start)
        lines.append(line)
        last = start
    return list(dict.fromkeys(lines)) or [1]


class TextReport(Report):
    def __init__(self, policy: Policy, size: int) -> None:
        super().__init__(policy, size)
        self.brief = size > BRIEF_BYTES

    def render(self, memory: Memory, decision: Decision) -> str | None:
        if not decision.findings and self.brief:
            return None
        category = output.styled(f"  {decision.category}", "dim") if decision.category else ""
        lines = [f"{output.status(decision.action, 7)} {output.line(memory.source)}{category}"]
        several = not memory.line and _TWO_LINES.search(decision.subject.content)
        for finding in decision.findings:
            at = _lines(memory, decision, finding) if several else []
            where = f"  line {', '.join(map(str, at[:8]))}{', …' * (len(at) > 8)}" if at else ""
            lines.append(f"        {output.finding(finding.as_json())}{output.styled(where, 'dim')}")
        if decision.findings and decision.action != "block":
            first = min(
                (span.start for f in decision.findings for index, span in f.spans if index == 0), default=0
            )
            start = max(0, first - _EXCERPT // 2)
            text = decision.text_from(start, _EXCERPT_SOURCE)[: 4 * _EXCERPT]
            excerpt = "…" * bool(start) + output.line(text, _EXCERPT)
            lines.append(f"        {output.styled(excerpt, 'dim')}")
        return "\n".join(lines) + "\n"

    def end(self, total: Batch) -> None:
        actions = self.policy.kinds["guard"]["actions"]
        parts = [f"{total.decisions[a]:,} {output.status(a)}" for a in actions if total.decisions[a]]
        skipped = f" Skipped {output.count(total.skipped, 'binary file')}." if total.skipped else ""
        checked = output.count(total.decisions.total(), "memory", "memories")
        print(f"{chr(10) * self._started}Checked {checked}{': ' * bool(parts)}{', '.join(parts)}.{skipped}")


class JsonReport(Report):
    separator = ",\n"

    def render(self, memory: Memory, decision: Decision) -> str:
        result = {"source": memory.source, "decision": decision.action, "text": decision.text}
        return json.dumps(result | {"category": decision.category, "findings": decision.report()})

    def begin(self) -> None:
        print('{"results": [')

    def end(self, total: Batch) -> None:
        rest = {"checked": total.decisions.total(), "decisions": total.decisions, "skipped": total.skipped}
        print("\n],", json.dumps(rest | {"errors": total.errors, "policy": self.policy.hash})[1:])


class SarifReport(Report):
    separator = ",\n"
    brief = True

    def render(self, memory: Memory, decision: Decision) -> str | None:
        results: list[dict[str, Any]] = [
            {
                "ruleId": finding.rule.id,
                "level": "error" if finding.enforced and finding.action != "allow" else "note",
                "message": {"text": f"{finding.message} ({finding.action})"},
                "locations": [
                    {
                        "physicalLocation": {
                            "artifactLocation": {"uri": quote(memory.path, errors="replace")},
                            "region": {"startLine": line},
                        }
                    }
                ],
            }
            for finding in decision.findings
            for line in _lines(memory, decision, finding)
        ]
        return self.separator.join(map(json.dumps, results)) or None

    def begin(self) -> None:
        guards = (rule for rule in self.policy.rules.values() if rule.kind == "guard" and rule.action)
        rules = [{"id": rule.id, "shortDescription": {"text": rule.message or rule.id}} for rule in guards]
        tool = json.dumps({"driver": {"name": "smctl", "version": VERSION, "rules": rules}})
        print(f'{{"version": "2.1.0", "runs": [{{"tool": {tool}, "results": [')

    def end(self, total: Batch) -> None:
        notes = [{"level": "error", "message": {"text": error}} for error in total.errors]
        invocation = {"executionSuccessful": not notes, "toolExecutionNotifications": notes}
        print(f'\n], "invocations": [{json.dumps(invocation)}]}}]}}')


class JunitReport(Report):
    """The totals come first in this format, so the cases wait in a temporary file."""

    def render(self, memory: Memory, decision: Decision) -> str:
        causes = decision.deciding() if decision.action != "allow" else ""
        return self._case(memory.source, "failure", decision.action, causes)

    def _case(self, name: str, tag: str, kind: str, message: str) -> str:
        from xml.sax.saxutils import quoteattr

        problem = f'<{tag} type="{kind}" message={quoteattr(output.line(message))}/>' if message else ""
        return f'<testcase classname="smctl.check" name={quoteattr(output.line(name))}>{problem}</testcase>\n'

    def begin(self) -> None:
        from tempfile import TemporaryFile

        self._cases = TemporaryFile("w+", encoding="ascii", errors="xmlcharrefreplace")  # noqa: SIM115

    def write(self, rendered: list[str]) -> None:
        self._cases.writelines(rendered)

    def end(self, total: Batch) -> None:
        self.write(
            [self._case(error.partition(": ")[0], "error", "unreadable", error) for error in total.errors]
        )
        checked, errors = total.decisions.total(), len(total.errors)
        counts = (
            f'tests="{checked + errors}" failures="{checked - total.decisions["allow"]}" errors="{errors}"'
        )
        print('<?xml version="1.0" encoding="UTF-8"?>')
        print(f'<testsuites {counts}><testsuite name="smctl check" {counts}>')
        with self._cases as cases:
            cases.seek(0)
            sys.stdout.writelines(cases)
        print("</testsuite></testsuites>")


REPORTS: dict[str, type[Report]] = {
    "text": TextReport,
    "json": JsonReport,
    "sarif": SarifReport,
    "junit": JunitReport,
}
