import codecs
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support import PLANTED, ROOT, token


def results(smctl, *arguments, **options):
    return smctl("check", "--json", *arguments, **options).json["results"]


def test_readable_output(smctl, snapshot):
    shutil.copytree(ROOT / "examples", "examples")
    result = smctl(
        "check",
        "examples/memories.jsonl",
        "--policy",
        "examples/codename.yaml",
        "--only",
        "privacy",
        "--only",
        "acme.codename",
    )
    assert (result.code, result.err) == (1, "")
    assert result.out == snapshot


def test_results_come_in_input_order_with_the_text_as_stored(smctl):
    secret = token()
    Path("b.jsonl").write_text(f'{{"content": "Fine."}}\n\n{{"text": "a {secret}", "label": "{secret}"}}\n')
    Path("a.md").write_text(f"{PLANTED} {secret}")
    result = smctl("check", "b.jsonl", "a.md", "-", "--json", input="<private>x</private>")
    assert (result.code, secret in result.out + result.err) == (1, False)
    assert [(r["source"], r["decision"], r["text"]) for r in result.json["results"]] == [
        ("b.jsonl:1", "allow", "Fine."),
        ("b.jsonl:3", "redact", "a [REDACTED]"),
        ("a.md", "hold", f"{PLANTED} [REDACTED]"),
        ("-", "block", "[REDACTED]"),
    ]
    assert [r["decision"] for r in results(smctl, "a.md", "--only", "secrets")] == ["redact"]
    assert smctl("check", "-", input="Fine.").code == 0


@pytest.mark.parametrize(
    "data",
    [
        ["One.", {"text": "Two."}],
        {"documents": ["One.", {"content": "Two."}], "containerTag": "t"},
        {"memories": [{"id": "1", "content": "One."}, {"title": "Two.", "content": None}], "pagination": {}},
        {"documents": [], "chunks": [], "memories": [{"memory": "One."}, {"memory": "Two."}]},
        [{"messages": [{"role": "user", "content": "One."}]}, {"content": "Old.", "newContent": "Two."}],
    ],
)
def test_json_shapes(smctl, data):
    Path("in.json").write_text(json.dumps(data))
    assert [result["text"] for result in results(smctl, "in.json")] == ["One.", "Two."]


def test_files_as_people_save_them(smctl):
    clean = '{"content": "Café."}\n{"content": "a <private>b</private>"}\n'
    saved = {
        "bom.jsonl": codecs.BOM_UTF8 + clean.encode(),
        "crlf.jsonl": clean.replace("\n", "\r\n\r\n").encode(),
        "wide.jsonl": clean.encode("utf-16"),
        "CASE.JSONL": clean.replace("content", "Content").strip().encode(),
    }
    for name, content in saved.items():
        Path(name).write_bytes(content)
    assert [result["text"] for result in results(smctl, *saved)] == ["Café.", "a [REDACTED]"] * len(saved)


def test_folders_and_bad_input(smctl):
    Path("notes/.git").mkdir(parents=True)
    files = {
        "a.png": "\0",
        "package.json": f'{{"x": "{token()}"}}',
        ".git/config": token(),
        "z.jsonl": '{"content": "A."}\n{oops\n{"content": "B."}',
    }
    for name, content in files.items():
        Path("notes", name).write_text(content)
    found = smctl("check", "notes", "--json").json
    assert ([r["decision"] for r in found["results"]], found["skipped"]) == (
        ["redact", "allow", "allow", "allow"],
        1,
    )
    named = smctl("check", "notes/z.jsonl", "--json")
    assert (named.code, len(named.json["results"]), "z.jsonl:2: not valid JSON" in named.err) == (2, 2, True)
    missing = smctl("check", "nothing.md", "--json")
    assert (missing.code, missing.json) == (2, {"error": "nothing.md: No such file or directory."})
    assert "Did you mean 'secrets'?" in smctl("check", "notes", "--only", "secret").err


def test_a_large_input_keeps_its_order_across_workers(smctl):
    texts = [f"Note {number}. " + "All is well. " * 30 for number in range(4000)]
    Path("many.jsonl").write_text("".join(json.dumps({"content": text}) + "\n" for text in texts))
    assert [result["text"] for result in results(smctl, "many.jsonl")] == texts


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-16"), ("\r", "utf-8")]
)
def test_a_large_input_is_sifted_to_the_same_findings(smctl, newline, encoding):
    secret = token()
    odd = {
        700: {"Text": f"Use {secret}"},
        1500: {"content": "Fine.", "metadata": {"password": secret[4:20]}},
        2200: {"content": "Fine.", secret: "x"},
        2900: {"content": f"{secret[:2]}\u200b{secret[2:]} \ud800"},
    }
    lines = [json.dumps(odd.get(n, {"text": f"Café {n}. " + "All is well. " * 30})) for n in range(1, 3001)]
    Path("many.jsonl").write_text(newline.join(lines), encoding, newline="")
    result = smctl("check", "many.jsonl", "--only", "secrets")
    assert re.findall(r"many.jsonl:(\d+)", result.out) == [str(number) for number in odd]
    assert result.out.endswith("Checked 3,000 memories: 2,996 allow, 4 redact.\n")


def test_rules_without_a_match_and_the_container_count_for_every_line(smctl):
    Path("some.jsonl").write_text('{"content": "All is well."}\n' * 200)
    Path("all.yaml").write_text("version: 1\nrules: [{id: t.all, when: write.bytes > 5, action: hold}]")
    assert "200 hold" in smctl("check", "some.jsonl", "--policy", "all.yaml", "--only", "t.all").out
    assert "200 block" in smctl("check", "some.jsonl", "--only", "secrets", "--container", token()).out


def test_the_excerpt_of_a_long_memory_shows_the_place_and_no_secret(smctl):
    first, second = token(), token()
    Path("long.md").write_text("All is well.\n" * 9000 + f"Use {first} or {second} now.\n" + "Calm. " * 9000)
    out = smctl("check", "long.md", "--only", "secrets").out
    assert ("line 9001" in out, "Use [REDACTED] or [REDACTED] now." in out) == (True, True)


def test_sarif_and_junit_point_at_the_line(smctl):
    secret = token()
    Path("A & <B>.md").write_text(f"# Notes\n\nUse {secret}\n")
    sarif = smctl("check", "A & <B>.md", "--format", "sarif")
    (found,) = sarif.json["runs"][0]["results"]
    assert found["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "A%20%26%20%3CB%3E.md"},
        "region": {"startLine": 3},
    }
    junit = smctl("check", "A & <B>.md", "--format", "junit")
    suite = ElementTree.fromstring(junit.out)[0]
    assert (suite.get("failures"), suite[0].get("name"), suite[0][0].get("type")) == (
        "1",
        "A & <B>.md",
        "redact",
    )
    assert secret not in sarif.out + junit.out


def test_colour_follows_the_environment_and_never_the_text(smctl):
    text = "\x1b[31m[red]x[/red] <private>y</private>"
    assert "\x1b" not in smctl("check", "-", input=text).out
    assert "\x1b[33mredact" in smctl("check", "-", input=text, env={"FORCE_COLOR": "1"}).out
    assert "\x1b" not in smctl("check", "-", input=text, env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).out


@pytest.mark.parametrize(
    "arguments", [["note.md"], ["--json", "note.md", "--only", "secrets"], ["note.md", "--only", "nothing"]]
)
def test_a_plain_check_ends_as_it_does_through_typer(smctl, arguments):
    Path("note.md").write_text(f"Use {token()} now.")
    plain = smctl("check", *arguments)
    assert plain.code in (1, 2)
    assert plain == smctl("check", "--as", "text", *arguments)


def test_a_plain_check_imports_no_typer():
    Path("note.md").write_text("All is well.")
    command = [sys.executable, "-X", "importtime", "-m", "smctl.cli", "check", "note.md"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ("1 allow" in done.stdout, "hyperscan" in done.stderr, "typer" in done.stderr) == (
        True,
        True,
        False,
    )


def test_a_text_long_enough_for_two_threads_loses_both_kinds_of_secret(smctl):
    plain, disguised, calm = token(), token().replace("_", "\u200b_"), "All is well. " * 170_000
    Path("long.md").write_text(f"{calm}\n{disguised}\n{calm}\n{plain}\n")
    [result] = results(smctl, "long.md", "--only", "secrets")
    assert result["text"].replace(calm, "…") == "…\n[REDACTED]\n…\n[REDACTED]\n"
