"""`quarterdeck demo`, and the scripts that people write for it."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from bot.cli import main

CLEAN = (
    "GM: /ship add name:Sea Wolf class:corvette hull:pool\nGM: /damage target:Sea Wolf amount:15\n"
)


@pytest.fixture
def demo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(script=None):
        if script is not None:
            (tmp_path / "mine.txt").write_bytes(
                script if isinstance(script, bytes) else script.encode()
            )
        return CliRunner().invoke(main, ["demo", *(["mine.txt"] if script is not None else [])])

    return run


def test_the_demo_sinks_a_ship_saves_pictures_and_leaves_the_live_database_alone(
    demo, tmp_path, monkeypatch
):
    monkeypatch.setenv("QUARTERDECK_DB", str(tmp_path / "live.db"))
    result = demo()
    assert result.exit_code == 0
    assert "Sunk" in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["quarterdeck-demo"]
    pictures = list((tmp_path / "quarterdeck-demo").iterdir())
    assert len(pictures) == result.output.count("└ saved") > 3
    assert all(path.read_bytes().startswith((b"\x89PNG", b"GIF8")) for path in pictures)
    assert {path.suffix for path in pictures} == {".png", ".gif"}


@pytest.mark.parametrize(
    "script",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        "My first battle\n===\n\n" + CLEAN,
        CLEAN.upper(),
        CLEAN.replace("GM: ", ""),
        CLEAN.replace(":", ": ").replace(" ", "\u00a0 "),
        CLEAN.replace("GM: ", "- @GM ").replace("Sea Wolf", "“Sea Wolf”"),
        "1. `/ship add Sea Wolf class=corvette hull=Pool`\n2. `/damage sea-wolf amount:15`",
    ],
)
def test_a_script_plays_however_it_was_typed_or_saved(demo, script):
    assert "HP 190/200" in demo(script).output


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (CLEAN + "/shoot target:x", "Line 3: There is no command “/shoot”"),
        (CLEAN + "/ship sink ship:x", "Line 3: There is no command “/ship sink”: choose /ship add"),
        (CLEAN + "/next colour:red", "Line 3: /next has no option “colour”"),
        (CLEAN + "/damage target:x", "Line 3: /damage needs amount"),
        (CLEAN + "/undo steps:many", "Line 3: steps must be a whole number"),
        (CLEAN + "GM: ship add name:x class:corvette", "Line 3: That looks like a command without"),
        (CLEAN + "/gm import file:nowhere.json", "Line 3: Cannot read the file"),
        ("Just some notes.", "It has no slash commands"),
        (CLEAN.encode("utf-16"), "It is not UTF-8 text"),
    ],
)
def test_a_bad_script_gets_one_line_before_anything_is_played(demo, script, cause):
    result = demo(script)
    assert result.exit_code == 1
    assert result.output.startswith(f"Error: mine.txt: {cause}")
    assert result.output.count("\n") == 1


def test_the_browser_demo_serves_its_page_on_loopback():
    command = [
        sys.executable,
        "-c",
        "from bot.cli import main; main()",
        "demo",
        "--web",
        "--no-browser",
    ]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.fullmatch(
                r"Play at (http://127\.0\.0\.1:\d+/)#.+\n", server.stdout.readline()
            )
            with build_opener(ProxyHandler({})).open(address[1], timeout=10) as page:
                assert b"Viewing as" in page.read()
        finally:
            server.terminate()


def test_a_script_shows_each_form_and_fills_it(demo):
    output = CliRunner().invoke(main, ["demo", "start"]).output
    assert "Difficulty (difficulty): Easy, [Even], Hard" in output
    assert "Round 1" in output


def test_a_form_that_is_not_there_is_reported_and_other_filling_is_chat(demo):
    result = demo(CLEAN + "Ann: fill the buckets!\nAnn: fill name:Mira")
    assert result.output.endswith("Line 4: Ann has no form open: click its button first.\n")
