"""Turn files into memories, a piece at a time, so that memory use does not grow with the input."""

import io
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import UsageError
from ..guard.bodies import as_text, encoding_of

PIECE_BYTES = 256 << 10
MAX_MEMORY_BYTES = 256 << 20
_LONE_CR = re.compile(rb"\r[^\n]")
_FORMS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "json"}
_TEXT_KEYS = ("newcontent", "content", "text", "memory", "chunk")
_LIST_KEYS = ("documents", "memories", "memoryentries", "results", "chunks")
_CONTENT_KEYS = {*_TEXT_KEYS, *_LIST_KEYS, "messages", "file"}
_KEPT = {
    key.lower(): key
    for key in (
        "metadata",
        "containerTag",
        "containerTags",
        "customId",
        "entityContext",
        "supportingContext",
        "messages",
    )
}


class File(NamedTuple):
    path: str
    form: str  # jsonl, json or text
    named: bool  # given by name; a file found in a folder is read as plain text if it is nothing more
    size: int


class Piece(NamedTuple):
    """What can be read again is read where it is judged, which costs less than sending it there."""

    file: File
    lines: str | range | None = None  # the lines, or their bytes in the file; None for all of it
    line: int = 1
    error: str = ""

    @property
    def size(self) -> int:
        return self.file.size if self.lines is None else len(self.lines)


class Memory(NamedTuple):
    path: str
    place: str  # such as ":12" or "[3]"
    line: int  # where it starts; 0 if it is the whole text of the file
    body: dict[str, Any] | None  # as a write; None if it cannot be read, for the reason in `problem`
    problem: str = ""

    @property
    def source(self) -> str:
        return self.path + self.place


def find(paths: Sequence[str], form: str | None = None) -> list[File]:
    def file(path: str, named: bool, size: int) -> File:
        return File(path, form or _FORMS.get(path[path.rfind(".") :].lower(), "text"), named, size)

    def inside(folder: str) -> Iterator[File]:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        yield from (file(e.path.removeprefix("./"), False, e.stat().st_size) for e in entries if e.is_file())
        for entry in entries:
            if entry.is_dir(follow_symlinks=False) and entry.name != ".git":
                yield from inside(entry.path)

    files = []
    try:
        for path in paths:
            if path != "-" and Path(path).is_dir():
                files += inside(str(Path(path)))
            else:
                files.append(file(path, True, 0 if path == "-" else Path(path).stat().st_size))
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}.") from error
    return files


def _opened(file: File) -> Any:
    return nullcontext(sys.stdin.buffer) if file.path == "-" else open(file.path, "rb")  # noqa: PTH123


def pieces(file: File) -> Iterator[Piece]:
    if file.form != "jsonl":
        yield Piece(file)
        return
    try:
        with _opened(file) as stream:
            encoding, line = encoding_of(head := stream.peek(2)), 1
            plain = file.size and stream.seekable() and encoding == "utf-8" and not _LONE_CR.search(head)
            while plain and (raw := stream.read(PIECE_BYTES) + stream.readline()):
                yield Piece(file, range(stream.tell() - len(raw), stream.tell()), line)
                line += len(raw.splitlines()) if b"\r" in raw else raw.count(b"\n")
            text = io.TextIOWrapper(stream, encoding, "replace")
            while lines := text.read(PIECE_BYTES) + text.readline():
                yield Piece(file, lines, line)
                line += lines.count("\n")
    except OSError as error:
        yield Piece(file, error=str(error.strerror))


def memories(piece: Piece) -> list[Memory]:
    file, found = piece.file, []
    if piece.error:
        return [Memory(file.path, "", 0, None, piece.error)]
    try:
        if piece.lines is None:
            return _whole(file)
        for number, line in enumerate(_lines(file, piece.lines), piece.line):
            if line := line.lstrip("\ufeff").strip():
                found += _parsed(line, file, number)
    except OSError as error:
        return [Memory(file.path, "", 0, None, str(error.strerror))]
    return found


def _lines(file: File, lines: str | range) -> list[str]:
    if isinstance(lines, str):
        return lines.split("\n")
    with _opened(file) as stream:
        stream.seek(lines.start)
        return [line.decode("utf-8", "replace") for line in stream.read(len(lines)).splitlines()]


def _whole(file: File) -> list[Memory]:
    with _opened(file) as stream:
        content = b"" if file.size > MAX_MEMORY_BYTES else stream.read(file.size or MAX_MEMORY_BYTES + 1)
    if max(file.size, len(content)) > MAX_MEMORY_BYTES:
        problem = f"one memory may have {MAX_MEMORY_BYTES >> 20} MiB; split it, or use .jsonl"
        return [Memory(file.path, "", 0, None, problem)]
    if (text := as_text(content)) is None:
        return [Memory(file.path, "", 0, None, "it is not text" if file.named else "")]
    text = text.removeprefix("\ufeff")
    return _parsed(text, file, 0) if file.form == "json" else [Memory(file.path, "", 0, {"content": text})]


def _parsed(text: str, file: File, line: int) -> list[Memory]:
    path, named, at = file.path, file.named, f":{line}" if line else ""
    try:
        data = json.loads(text)
        if type(data) is dict and (keys := _write_keys(tuple(data))) and None not in data.values():
            body: dict[str, Any] = {"content": None}  # it comes first
            body.update(zip(keys, data.values(), strict=True))
            if type(body["content"]) is str:
                return [Memory(path, at, line or 1, body)]
        found = [Memory(path, at + place, line or 1, body) for place, body in _bodies(data)]
    except json.JSONDecodeError as error:
        problem = (
            f"not valid JSON: {error.msg} at {'' if line else f'line {error.lineno}, '}column {error.colno}"
        )
    except (ValueError, RecursionError):
        problem = "the JSON is too deeply nested, or holds too long a number"
    else:
        missing = "no text in 'content' or 'text'; to check it as it stands, add --as text"
        if named or (found and all(memory.body for memory in found)):
            return [memory if memory.body else memory._replace(problem=missing) for memory in found]
        problem = missing
    return [Memory(path, at, line, None, problem) if named else Memory(path, at, line, {"content": text})]


@lru_cache(maxsize=256)
def _write_keys(keys: tuple[str, ...]) -> list[str] | None:
    """The keys as a write spells them, if just one holds content, as in nearly every line of a file."""
    names = [key.strip().lower() for key in keys]
    contents = [name for name in names if name in _CONTENT_KEYS]
    if len(contents) == 1 and contents[0] in _TEXT_KEYS:
        return ["content" if name in contents else _KEPT.get(name, name) for name in names]
    return None


def _bodies(data: Any, shared: dict[str, Any] | None = None) -> Iterator[tuple[str, dict[str, Any] | None]]:
    """The memories in a write body, a list, or a list reply, each with its place in it."""
    shared = shared or {}
    if isinstance(data, str):
        yield "", shared | {"content": data}
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from ((f"[{index}]{place}", body) for place, body in _bodies(item, shared))
    elif isinstance(data, dict):
        fields: dict[str, Any] = {
            key.strip().lower(): value for key, value in data.items() if value is not None
        }
        used = {key for key in _LIST_KEYS if isinstance(fields.get(key), list)}
        body: dict[str, Any] = shared | {
            _KEPT.get(key, key): value for key, value in fields.items() if key not in used
        }
        lists = [fields[key] for key in _LIST_KEYS if key in used]
        titles = [fields[key] for key in ("title", "summary") if isinstance(fields.get(key), str)]
        if texts := [key for key in _TEXT_KEYS if isinstance(fields.get(key), str)]:
            main = next((key for key in texts if fields[key]), texts[0])
            # Guard reads every other field too, though only as context.
            rest = {
                key: value
                for key, value in (body | {key: fields[key] for key in used}).items()
                if key != main
            }
            yield (
                "",
                {"content": fields[main]}
                | {f"other {k}" if k in _CONTENT_KEYS else k: v for k, v in rest.items()},
            )
        elif lists:
            yield from _bodies([item for items in lists for item in items], body)
        elif titles:  # a list reply's rows carry no content unless it was asked for
            yield "", {"content": "\n".join(titles)} | body
        else:
            yield "", body if "messages" in body else None
    else:
        yield "", None
