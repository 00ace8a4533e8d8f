"""Judge many memories in input order, on every core once the input is large."""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from typing import Any

from ..guard.bodies import Body
from ..guard.calls import Call
from ..guard.decisions import Decision
from ..guard.pipeline import Scope, decide, is_idle
from ..guard.routes import RefusalError, Route, Target
from ..guard.strings import searcher, texts_of
from . import inputs
from .inputs import File, Memory, Piece

PARALLEL_BYTES = 1 << 20
TASK_BYTES = 1 << 20  # at most; a smaller input has smaller tasks, so that every core gets some

_ADD = Target(Route("v3.add", [], "write", "add"), "POST", "/v3/documents", {}, [])


@dataclass
class Batch:
    size: int = 0
    rendered: list[Any] = field(default_factory=list)
    decisions: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)
    skipped: int = 0


def as_write(body: dict[str, Any], container: str | None = None) -> Call:
    if container and "containerTag" not in body and "containerTags" not in body:
        body = body | {"containerTag": container}
    return Call(_ADD, Body(body))


@dataclass
class Checker:
    scope: Scope
    container: str | None
    render: Callable[[Memory, Decision], Any]  # runs in the worker, so that only its result is sent back
    brief: bool = False  # `render` says nothing of a memory without findings
    today: date = field(default_factory=date.today)

    def judge(self, body: dict[str, Any]) -> Decision:
        call, scope = as_write(body, self.container), self.scope
        if scope.project.get("known") and scope.project["container"] not in call.containers:
            scope = scope._replace(project={"containers": scope.project["containers"]})
        return decide(call, scope, self.today)

    def _needs_a_match(self) -> bool:
        """Whether a memory in which nothing matches is allowed."""
        subject = self.scope.policy.scan(texts_of({"containerTag": self.container}))
        return is_idle(subject, self.scope, _ADD.route.event)

    def batch(self, pieces: Sequence[Piece]) -> Batch:
        batch = Batch(sum(piece.size for piece in pieces))
        matches, sifting = searcher(self.scope.policy.scanner.scan), self.brief and self._needs_a_match()
        for memory in chain.from_iterable(map(inputs.memories, pieces)):
            try:
                # Most lines hold no match, and deciding a short one costs as much as scanning it.
                if sifting and memory.line and memory.body and not matches(memory.body):
                    batch.decisions["allow"] += 1
                elif memory.body:
                    decision = self.judge(memory.body)
                    batch.decisions[decision.action] += 1
                    if (rendered := self.render(memory, decision)) is not None:
                        batch.rendered.append(rendered)
                elif memory.problem:
                    batch.errors.append(f"{memory.source}: {memory.problem}")
                else:
                    batch.skipped += 1
            except RefusalError as error:
                batch.errors.append(f"{memory.source}: {error.details}")
        return batch

    def run(self, files: Sequence[File]) -> Iterator[Batch]:
        cores, size = min(os.cpu_count() or 1, 8), sum(file.size for file in files)
        pieces = (piece for file in files for piece in inputs.pieces(file))
        groups = _grouped(pieces, min(TASK_BYTES, size // (8 * cores)))
        single = len(files) == 1 and files[0].form != "jsonl"
        piped = any(not file.size and file.named for file in files)  # only this process can read a pipe
        if cores == 1 or single or piped or size < PARALLEL_BYTES:
            yield from map(self.batch, groups)
            return
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        _forked.append(self)
        with ProcessPoolExecutor(cores, get_context("fork")) as pool:
            running = deque()
            for group in groups:
                running.append(pool.submit(_work, group))
                if len(running) > 3 * cores:  # reading never gets far ahead of judging
                    yield running.popleft().result()
            yield from (future.result() for future in running)


_forked: list[Checker] = []  # workers inherit the compiled policy, which cannot be pickled


def _work(pieces: Sequence[Piece]) -> Batch:
    return _forked[-1].batch(pieces)


def _grouped(pieces: Iterable[Piece], least: int) -> Iterator[list[Piece]]:
    group, size = [], 0
    for piece in pieces:
        group.append(piece)
        if (size := size + piece.size + 200) >= least:
            yield group
            group, size = [], 0
    if group:
        yield group
