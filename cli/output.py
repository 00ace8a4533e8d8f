"""Printing. Memory text is data: it never reaches a terminal as markup or as control codes."""

import json
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TextIO

from ..engine.layers import RULES

_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff\U000e0000-\U000e007f]"
)
_CARRIED = ("--upstream", "--base-url", "--cloud-url", "--cloud-api-key-env", "--policy")
_COLOURS = {
    "green": (
        "allow",
        "delivered",
        "ok",
        "pass",
        "approve",
        "done",
        "stored",
        "forgotten",
        "moved",
        "apply",
        "undone",
        "move",
        "true",
    ),
    "yellow": ("redact", "queued", "warn", "skipped", "unsure", "confirm", "choose", "unknown"),
    "magenta": ("hold", "held"),
    "red": ("block", "blocked", "refused", "fail", "failed", "reject", "deny", "false", "altered", "missing"),
}
_COLOUR_OF = {word: colour for colour, words in _COLOURS.items() for word in words}


def coloured(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
    return forced or (stream.isatty() and os.environ.get("TERM") != "dumb")


def plain(text: object) -> str:
    """Control and invisible characters are spelt out, so that a reviewer sees them."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], str(text).replace("\r\n", "\n"))


def line(text: object, width: int = 0) -> str:
    words = plain(" ".join(str(text)[: 4 * width or None].split()))
    return f"{words[: width - 1]}…" if width and len(words) > width else words


def styled(text: object, style: str) -> str:
    if not coloured(sys.stdout):
        return plain(text)
    import typer

    effect: Any = {style: True} if style in ("bold", "dim", "reverse") else {"fg": style}
    return typer.style(plain(text), **effect)


def status(word: str, width: int = 0) -> str:
    return styled(f"{word:<{width}}", _COLOUR_OF.get(word, "reset"))


def highlighted(text: str, marks: Iterable[str]) -> str:
    pattern = "|".join(re.escape(mark) for mark in sorted(marks, key=len, reverse=True) if mark)
    pieces = re.split(f"({pattern})", text) if pattern else [text]
    mark = (
        (lambda piece: styled(piece, "reverse"))
        if coloured(sys.stdout)
        else (lambda piece: f"»{plain(piece)}«")
    )
    return "".join(mark(piece) if index % 2 else plain(piece) for index, piece in enumerate(pieces))


def finding(found: dict[str, Any]) -> str:
    notes = [
        found.get("mode") and f"audit: would {found['action']}",
        found.get("excepted") and f"excepted: {found['excepted']}",
        ", ".join(found.get("matched", ())),
        found.get("words") and f"words: {', '.join(found['words'])}",
    ]
    aside = "; ".join(filter(None, notes))
    aside = styled(f" ({line(aside)})", "dim") if aside else ""
    return f"{styled(found['rule'], 'cyan')}  {line(found['message'])}{aside}"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def path(text: object) -> str:
    """Paths as people write them: built-in files by their place in smctl, the rest from here or from home."""
    for folder, short in ((RULES.parent, "smctl:"), (Path.cwd(), ""), (Path.home(), "~/")):
        inside = "(?=rules/|policies/)" if short == "smctl:" else ""
        text = re.sub(f"(?<![^ (]){re.escape(str(folder))}/{inside}", short, str(text))
    return plain(text)


def quoted(word: object) -> str:
    return shlex.quote(str(word))


def again(*flags: str) -> str:
    """The command line that is running, with these flags if it lacks them."""
    words = [word for word in sys.argv[1:] if word != "--dry-run"]
    return shlex.join(["smctl", *words, *(flag for flag in flags if flag not in words)])


def confirm(question: str, default: bool) -> bool:
    """Asks only on a terminal. Elsewhere the answer is `default`."""
    import typer

    return typer.confirm(question) if sys.stdin.isatty() and sys.stdout.isatty() else default


def onward(command: str) -> str:
    """A suggested command, with those of this one's servers and policies that it takes too."""
    given, words = [], iter(sys.argv[1:])
    for flag, equals, value in (word.partition("=") for word in words):
        if flag in _CARRIED:
            given.append((flag, value if equals else next(words, "")))
    if not given or not command.startswith("smctl "):
        return command
    import typer

    from .main import app

    target: Any = typer.main.get_command(app)
    present = command.split()
    for word in present[1:]:
        if not (inner := hasattr(target, "get_command") and target.get_command(None, word)):
            break
        target = inner
    taken = {flag for option in target.params if {*option.opts}.isdisjoint(present) for flag in option.opts}
    return " ".join([command, *(shlex.join(pair) for pair in given if pair[0] in taken)])


def next_command(command: str) -> None:
    print(f"\nNext: {styled(onward(command), 'bold')}")


def banner() -> str:
    return f"{styled('▌ smctl', 'blue')} {styled('the policy layer for agent memory', 'blue')}"


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A bar with the time remaining.

    It appears on a terminal only, and only once there is progress to show.
    """
    bars: list[Any] = []

    def advance(done: int, total: int) -> None:
        if not bars and sys.stderr.isatty() and done < total:
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            bars.extend((bar, bar.add_task(label)))
            bar.start()
        if bars:
            bars[0].update(bars[1], completed=done, total=total)

    try:
        yield advance
    finally:
        if bars:
            bars[0].stop()


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column is never cut, since it holds the id that the next command needs."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=None, pad_edge=False, header_style="bold")
    for index, name in enumerate(columns):
        grid.add_column(name, no_wrap=index == 0, overflow="fold")
    for row in rows:
        grid.add_row(*(Text(plain(cell), _COLOUR_OF.get(str(cell), "")) for cell in row))
    colour = coloured(sys.stdout)
    console = Console(
        force_terminal=colour,
        color_system="standard" if colour else None,
        width=None if sys.stdout.isatty() else 200,
    )
    with console.capture() as capture:
        console.print(grid)
    print("\n".join(text.rstrip() for text in capture.get().splitlines()))


def emit(data: dict[str, Any]) -> None:
    print(json.dumps(data, indent=2))


def warn(message: str) -> None:
    print(plain(message), file=sys.stderr)


def fail(message: str, code: int, **details: Any) -> NoReturn:
    if "--json" in sys.argv:
        emit({"error": message, **details})
    warn(message)
    sys.exit(code)
