"""What `smctl check` does with files, once its arguments are read."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..harness import policies, projects
from ..harness.check import inputs
from ..harness.check.run import Batch, Checker
from ..harness.guard.pipeline import Scope
from . import output
from .reports import REPORTS

PROGRESS_BYTES = 2 << 20


def check_files(
    paths: Sequence[str],
    only: Sequence[str],
    report: str,
    policy: Sequence[Path] = (),
    container: str | None = None,
    form: str | None = None,
) -> int:
    """Prints the report, and returns the exit code."""
    files = inputs.find(paths, form)
    rules, project = policies.policy_here(policy, only), projects.current()
    for notice in rules.notices:
        output.warn(notice)
    size = sum(file.size for file in files)
    printer = REPORTS[report](rules, size)
    scope = Scope(rules, projects.facts(project, projects.recorded()))
    container = container or (project and project.container)
    batches = Checker(scope, container, printer.render, printer.brief).run(files)
    total = Batch()
    printer.begin()
    for batch in _with_progress(batches, size) if size > PROGRESS_BYTES and sys.stderr.isatty() else batches:
        printer.write(batch.rendered)
        total.decisions += batch.decisions
        total.errors += batch.errors[: 100 - len(total.errors)]
        total.skipped += batch.skipped
    printer.end(total)
    for error in total.errors:
        output.warn(error)
    return 2 if total.errors else 1 if total.decisions.keys() - {"allow"} else 0


def _with_progress(batches: Iterator[Batch], size: int) -> Iterator[Batch]:
    from rich.console import Console
    from rich.progress import Progress

    # Redrawn by hand: a refresh thread must not be running when the workers fork.
    bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
    task = bar.add_task("Checking", total=size)
    with bar:
        for batch in batches:
            pause = bool(batch.rendered) and sys.stdout.isatty()
            if pause:
                bar.stop()
            yield batch
            if pause:
                bar.start()
            bar.update(task, advance=batch.size, refresh=True)
