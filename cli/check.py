"""`smctl check`."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from . import output
from .options import Container, Json, Policies, Upstream

if TYPE_CHECKING:
    from ..harness.check.run import Batch

PROGRESS_BYTES = 2 << 20


def check(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[PATH]…", help="Files, folders, or - for standard input.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="TAG", help="Run only the rules with this tag or id.")
    ] = None,
    policy: Policies = None,
    container: Container = None,
    form: Annotated[
        Literal["text", "json", "jsonl"] | None, typer.Option("--as", help="Read every input as this.")
    ] = None,
    report: Annotated[
        Literal["text", "json", "sarif", "junit"], typer.Option("--format", help="What to print.")
    ] = "text",
    upstream: Upstream = None,
    as_json: Json = False,
) -> None:
    """Judge files as Guard would judge their contents. Exits 1 unless all are allowed.

    A .jsonl file has a memory per line; a .json file is a write body, a list or a list reply; any other
    text file is one memory. With no path, this is `smctl trust`.

    Example: smctl check AGENTS.md notes/ --only secrets
    """
    if not paths:
        from .views import show

        return show("trust", upstream, policy, as_json=as_json or report == "json")

    from ..harness import policies, projects
    from ..harness.check import inputs
    from ..harness.check.run import Batch, Checker
    from ..harness.guard.pipeline import Scope
    from .reports import REPORTS

    files = inputs.find(paths, form)
    rules, project = policies.policy_here(policy or (), only or ()), projects.current()
    for notice in rules.notices:
        output.warn(notice)
    size = sum(file.size for file in files)
    printer = REPORTS["json" if as_json else report](rules, size)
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
    raise typer.Exit(2 if total.errors else 1 if total.decisions.keys() - {"allow"} else 0)


def _with_progress(batches: Iterator["Batch"], size: int) -> Iterator["Batch"]:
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
