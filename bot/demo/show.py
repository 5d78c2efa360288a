"""`quarterdeck demo`: a script in the terminal, or a table to play at in the browser."""

import asyncio
import shutil
import sys
import textwrap
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord
import simcord

from bot.demo import transcript
from bot.demo.acting import act
from bot.demo.script import GM, Step, read_script
from bot.demo.simulator import Server, simulate
from bot.settings import SetupProblem
from bot.views.reference import commands
from rules.refusal import Refusal, counted, listed

SCRIPTS = Path(__file__).with_name("scripts")
LARGEST_SCRIPT = 1_000_000


def in_terminal(script: Path | None, seed: int, pictures: Path) -> None:
    async def main(database: Path) -> None:
        async with simulate(database, seed) as server:
            printer = Printer(server, pictures)
            await _play(server, _find(script) if script else SCRIPTS / "battle.txt", printer)
        if printer.saved:
            click.echo(f"\n{counted(printer.saved, 'file')} saved in {pictures}")

    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # not every console has ▰ and 🔥
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "demo.db")))


def in_browser(script: Path | None, seed: int | None, port: int, *, open_browser: bool) -> None:
    async def main(database: Path) -> None:
        async with simulate(database, seed) as server:
            gm = server.person(GM)
            if script is None:
                await gm.slash(server.channel, "start")
            else:
                await _play(server, _find(script), None)
            if len(server.people) == 1:
                server.person("Player")
            viewers = list(server.people.values())  # the page opens in the first seat, the GM's
            try:
                async with server.env.preview(
                    server.channel, viewers=viewers, layout="channel", port=port
                ) as page:
                    click.echo(f"Play at {page.url}")
                    click.echo(
                        "Type / for commands, and switch seats with Viewing as. Ctrl-C stops."
                    )
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, page.url)
                    await page.wait_closed()
            except (OSError, simcord.SetupError) as error:
                raise SetupProblem(
                    f"Cannot serve the page ({error}): try another --port."
                ) from error

    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(main(Path(folder, "demo.db")))


class Printer:
    def __init__(self, server: Server, pictures: Path) -> None:
        self._server, self._pictures = server, pictures
        self._width = min(110, shutil.get_terminal_size((110, 24)).columns)
        self.saved = 0

    def step(self, step: Step) -> None:
        if step.is_for_the_bot:
            click.secho(f"\n{step.who}: {step.text}", fg="cyan", bold=True)
        else:
            click.secho(f"\n{step.text}", italic=step.is_chat, reverse=not step.is_chat)

    def reply(self, step: Step, message: discord.Message) -> None:
        if message.flags.ephemeral:
            click.secho(f"  (only {step.who} sees this)", dim=True)
        self._blocks(transcript.blocks(self._server, message))
        for attachment in message.attachments:
            self._line(f"saved {self._save(attachment.url)}", "  └ ")

    def form(self, step: Step) -> None:
        if step.is_for_the_bot:
            self._blocks(transcript.form_block(self._server, step.who))

    def _blocks(self, blocks: list[tuple[str, list[str]]]) -> None:
        for title, lines in blocks:
            if title:
                self._line(title, "  ┌ ", bold=True)
            for line in lines:
                self._line(line, "  │ " if title else "  ")

    def _line(self, text: str, margin: str, *, bold: bool = False) -> None:
        rows = textwrap.wrap(text, self._width - len(margin), subsequent_indent="  ") or [""]
        for row in rows:
            click.echo((margin + click.style(row, bold=bold)).rstrip())

    def _save(self, url: str) -> Path:
        self.saved += 1
        name, suffix = Path(url).stem, Path(url).suffix
        kind = name.partition("-")[0] if suffix in {".png", ".gif"} else "file"
        path = self._pictures / f"{kind}-{self.saved:02}{suffix}"
        try:
            self._pictures.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self._server.attachment(url))
        except OSError as error:
            raise SetupProblem(f"Cannot save {path} ({error.strerror}): set --pictures.") from error
        return path


def _find(script: Path) -> Path:
    bundled = {path.stem: path for path in sorted(SCRIPTS.glob("*.txt"))}
    if not script.exists() and str(script) not in bundled:
        raise SetupProblem(f"There is no file {script}; the bundled scripts are {listed(bundled)}.")
    return script if script.is_file() else bundled.get(str(script), script)


async def _play(server: Server, path: Path, printer: Printer | None) -> None:
    try:
        steps = read_script(_text_of(path), commands(server.bot.tree), path.parent)
    except Refusal as refusal:
        raise SetupProblem(f"{path}: {refusal}") from None
    missed = []
    for step in steps:
        if printer:
            printer.step(step)
        try:
            messages = await act(server, step)
        except Refusal as refusal:
            if step.command:
                raise SetupProblem(f"{path}: Line {step.line}: {refusal}") from None
            missed.append(f"Line {step.line}: {refusal}")
            continue
        if printer:
            for message in messages:
                printer.reply(step, message)
            printer.form(step)
    if missed:
        raise SetupProblem(f"{path}: {' '.join(missed)}")


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_SCRIPT:
            raise Refusal("A script can be 1 MB at most.")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("It is not UTF-8 text: save it as plain UTF-8.") from None
    except OSError as error:
        raise Refusal(f"It cannot be read ({error.strerror}).") from None
