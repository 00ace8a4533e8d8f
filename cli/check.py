"""`smctl check`."""

from typing import Annotated, Literal

import typer

from .options import Container, Json, Policies, Upstream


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

    from .check_files import check_files

    raise typer.Exit(
        check_files(paths, only or (), "json" if as_json else report, policy or (), container, form)
    )
