"""`smctl check` as a whole process against Kingfisher, and one decision against agent-memory-guard."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from common import (
    BIN,
    SMCTL,
    installed_texts,
    kilobytes,
    many_rules,
    peak_megabytes,
    prose,
    row,
    side_by_side,
)
from smctl.engine.cache import Cache
from smctl.engine.policy import load
from smctl.harness import policies
from smctl.harness.check.run import Checker
from smctl.harness.guard.pipeline import Scope

WORST = [
    "a",
    "a=",
    "password=",
    'password: "',
    "ignore all ",
    "<private>",
    "-----BEGIN PRIVATE KEY-----",
    "4111 ",
    "é\u200b",
    "QUJD",
]


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def against_kingfisher(name: str, path: str, rounds: int) -> None:
    theirs = [str(BIN / "kingfisher"), "scan", path, "--no-validate", "--no-update-check"]
    ours, peer = side_by_side([[SMCTL, "check", "--only", "secrets", path], theirs], rounds)
    row(
        f"`check --only secrets`, {name}",
        f"{ours:.2f} s; Kingfisher {peer:.2f} s; {peer / ours:.1f}x its speed",
    )


def _files() -> None:
    Path("small.md").write_text(kilobytes(1)[0])
    against_kingfisher("one 1 KB file", "small.md", 9)
    Path("tree").mkdir()
    size = 0
    with Path("large.jsonl").open("w") as lines, Path("large.txt").open("w") as whole:
        for number, text in enumerate(cycle(installed_texts())):
            text = f"{number}\n{text[:500_000]}"  # numbered, or a scanner may skip a file that it has seen
            Path(f"tree/{number}.txt").write_text(text)
            whole.write(text)
            lines.writelines(
                json.dumps({"content": text[at : at + 2000]}) + "\n" for at in range(0, len(text), 2000)
            )
            if (size := size + len(text)) > 100_000_000:
                break
    against_kingfisher(f"100 MB in {number:,} files", "tree", 7)
    against_kingfisher("the same as 2 KB memories in one JSONL file", "large.jsonl", 7)
    against_kingfisher("the same as one text file", "large.txt", 7)
    with Path("large.jsonl").open() as lines:
        Path("tenth.jsonl").write_text("".join(lines.readlines(10_000_000)))
    peak_megabytes([SMCTL, "check", "small.md"])  # the first run of a policy also compiles it
    peaks = [peak_megabytes([SMCTL, "check", "--json", name]) for name in ("tenth.jsonl", "large.jsonl")]
    row("Peak memory of `check --json`, on 10 MB and 100 MB", f"{peaks[0]:.0f} MB and {peaks[1]:.0f} MB")


def _decisions() -> None:
    from agent_memory_guard import MemoryGuard, Policy, PolicyViolation

    judge = Checker(Scope(policies.policy_here(), {}), None, lambda *_: None).judge
    peer = MemoryGuard(policy=Policy.strict())

    def ours(texts: list[str]) -> None:
        for text in texts:
            judge({"content": text}).outgoing()

    def theirs(texts: list[str]) -> None:
        for text in texts:
            with suppress(PolicyViolation):
                peer.write(f"note.{time.time_ns()}", text)

    rounds = [[seconds(one, kilobytes(1000, seed)) * 1000 for one in (ours, theirs)] for seed in range(6)]
    mine, other = (sorted(times)[2] for times in zip(*rounds[1:], strict=True))
    row(
        "One decision in-process, whole default policy",
        f"{mine:.0f} µs per KB; agent-memory-guard {other:.0f} µs; {other / mine:.1f}x its speed",
    )

    def growth(unit: str) -> tuple[float, float]:
        quarter, whole = ((unit * (size // len(unit) + 1))[:size] for size in (250_000, 1_000_000))
        small, large = (min(seconds(ours, [text]) for _ in range(2)) for text in (quarter, whole))
        return large, large / small

    row("A 1 MB transcript", "{:.2f} s; {:.1f}x the time of a quarter of it".format(*growth(prose())))
    worst = [growth(unit) for unit in WORST]
    row(
        f"1 MB of repetitive text, worst of {len(WORST)} kinds",
        f"{max(worst)[0]:.2f} s; at most {max(ratio for _, ratio in worst):.1f}x the time of a quarter",
    )


def _loading() -> None:
    Path("rules.yaml").write_text(many_rules(1000))
    for name, extra in (("The default policy", []), ("… with 1,000 more rules", [Path("rules.yaml")])):
        with TemporaryDirectory() as folder:
            cold, warm = (seconds(load, policies.layers(None, extra), Cache(Path(folder))) for _ in range(2))
        row(f"{name} loads in", f"{cold:.1f} s cold; {warm * 1000:.0f} ms from the cache")


def run() -> None:
    _files()
    _decisions()
    _loading()
