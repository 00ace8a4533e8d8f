"""The program's entry point. Hooks run on every tool call and commit, so they do not wait for typer."""

import sys


def main() -> None:
    if sys.argv[1:2] == ["hook"] and not {"--help", "-h"} & {*sys.argv}:
        from .hook import run

        run(sys.argv[2:])
    else:
        # httpx would import its own command line, and with it click, pygments and most of rich.
        sys.modules["httpx._main"] = None  # pyright: ignore[reportArgumentType]
        from .exits import run

        run(_command)


def _command() -> int | None:
    paths, only, report, words = [], [], "text", iter(sys.argv[2:])
    for word in words:
        if word == "--only":
            only.append(next(words, "-"))
        elif word == "--json":
            report = "json"
        else:
            paths.append(word)
    # Any other option, and every mistake, is typer's to read.
    if sys.argv[1:2] == ["check"] and paths and not any(word.startswith("-") for word in paths + only):
        from .check_files import check_files

        return check_files(paths, only, report)
    from .main import app

    return app(prog_name="smctl")
