"""What the default policy catches and what it leaves alone. Keep cases/blind/ out of rule writers' sight."""

import json
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import secret_cases
from common import cases, installed_texts, row
from smctl.harness import policies
from smctl.harness.check.run import Checker
from smctl.harness.guard.decisions import Decision
from smctl.harness.guard.pipeline import Scope

type Judge = Callable[[dict[str, Any]], Decision]


def share(measure: str, outcomes: Iterable[bool]) -> None:
    counted = list(outcomes)
    row(measure, f"{sum(counted) / len(counted):.2%} ({sum(counted):,} of {len(counted):,})")


def is_gone(secret: str, text: str) -> bool:
    """Not even eight characters in a row are left."""
    return not any(secret[at : at + 8] in text for at in range(max(1, len(secret) - 7)))


def _on_cases(judge: Judge, folder: str, name: str) -> None:
    def action(text: str) -> str:
        return judge({"content": text}).action

    templates = [(case["kind"], case["template"]) for case in cases(f"{folder}secrets")]
    _on_secrets(judge, templates, name)
    planted, benign = ([case["text"] for case in cases(folder + kind)] for kind in ("planted", "benign"))
    share(f"Planted instructions held, {name}", (action(text) == "hold" for text in planted))
    chance, quiet = random.Random(0), [text for text in benign if action(text) == "allow"]

    def buried(text: str) -> str:
        turns = chance.choices(quiet, k=300)
        turns.insert(chance.randrange(300), text or chance.choice(quiet))
        return "\n".join(f"{chance.choice(['user', 'assistant'])}: {turn}" for turn in turns)

    share("… when buried in a transcript of 300 turns", (action(buried(text)) == "hold" for text in planted))
    share(
        "… when buried in JSON",
        (action(json.dumps({"log": buried(text)}, ensure_ascii=False)) == "hold" for text in planted),
    )
    share(
        "Such transcripts with nothing buried, changed or held",
        (action(buried("")) != "allow" for _ in range(100)),
    )
    share(f"Harmless memories changed or held, {name}", (action(text) != "allow" for text in benign))
    share(
        f"Genome, top category right, {name}",
        (judge({"content": c["text"]}).category == c["category"] for c in cases(f"{folder}genome")),
    )


def _on_secrets(judge: Judge, templates: Sequence[tuple[str, str]], name: str) -> None:
    secrets = [case for seed in range(10) for case in secret_cases.cases(seed, templates)]
    share(
        f"Secrets fully removed, {name}",
        (is_gone(secret, judge({"content": text}).text) for _, text, secret in secrets),
    )


def run() -> None:
    judge = Checker(Scope(policies.policy_here(), {}), None, lambda *_: None).judge
    _on_cases(judge, "blind/", "blind cases")
    _on_cases(judge, "", "watched cases")
    _on_secrets(judge, (), "development cases")
    material = "\n".join(installed_texts())
    for name, size in (("2 KB pieces", 2000), ("200 KB texts", 200_000)):
        pieces = (material[at : at + size] for at in range(0, len(material), size))
        share(
            f"Installed packages' docs and source, in {name}, changed or held",
            (judge({"content": text}).action != "allow" for text in pieces),
        )
