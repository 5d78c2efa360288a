"""The `quarterdeck` command."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from random import Random

import click
from dotenv import load_dotenv

from bot import live
from bot.app import Bot
from bot.settings import HostSettings, SetupProblem
from bot.store.files import back_up
from bot.store.moving import move_servers
from bot.views.reference import reference
from rules.refusal import counted


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except SetupProblem as problem:
        raise click.ClickException(str(problem)) from None


def host_settings() -> HostSettings:
    """Reads the host's settings. The environment wins over a `.env` file in this folder."""
    try:
        load_dotenv(".env", encoding="utf-8-sig")
    except (UnicodeDecodeError, OSError) as error:
        raise SetupProblem("Cannot read .env: save it as UTF-8 text that you can read.") from error
    return HostSettings.from_environment()


@click.group()
@click.version_option(package_name="quarterdeck")
def main() -> None:
    """Quarterdeck runs d20 ship combat in Discord."""


@main.command()
def run() -> None:
    """Start the live bot, with settings from the environment or .env."""
    with one_line_errors():
        live.run(host_settings())


@main.command()
@click.argument("script", required=False, type=click.Path(path_type=Path))
@click.option("--web", is_flag=True, help="Play in a browser, as GM or player, after any SCRIPT.")
@click.option(
    "--pictures",
    type=click.Path(file_okay=False, path_type=Path),
    default="quarterdeck-demo",
    show_default=True,
    help="The folder to save pictures in.",
)
@click.option("--seed", type=int, help="Seed the dice.  [default: 1, or random with --web]")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The port for --web.")
@click.option("--no-browser", is_flag=True, help="With --web, only print the address.")
def demo(
    script: Path | None, web: bool, pictures: Path, seed: int | None, port: int, no_browser: bool
) -> None:
    """Play a battle through the real bot on a simulator. It needs no token.

    SCRIPT is a text file of slash commands, one to a line, or the name of a bundled one.
    """
    if find_spec("simcord") is None:
        raise click.ClickException("The demo needs its extra: install Quarterdeck with [demo].")
    from bot.demo import show  # the live bot never imports the simulator

    with one_line_errors():
        if web:
            show.in_browser(script, seed, port, open_browser=not no_browser)
        else:
            show.in_terminal(script, 1 if seed is None else seed, pictures)


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Copy the database to a new FILE. It is safe while the bot runs."""
    with one_line_errors():
        database = host_settings().database
        back_up(database, file)
    click.echo(f"Backed up {database} to {file}")


@main.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("target", type=click.Path(path_type=Path))
@click.option("--server", "servers", type=int, multiple=True, help="A server's id. Repeatable.")
@click.option("--shard", "shards", type=int, multiple=True, help="A shard's id. Repeatable.")
@click.option("--shard-count", type=click.IntRange(1), help="The count that --shard is out of.")
@click.option("--replace", is_flag=True, help="Overwrite a server that TARGET already has.")
def move(
    source: Path,
    target: Path,
    servers: tuple[int, ...],
    shards: tuple[int, ...],
    shard_count: int | None,
    replace: bool,
) -> None:
    """Move servers' data from the database SOURCE to TARGET, which may be new.

    With no --server or --shard, every server moves. Stop the bots that use either file first.
    """
    if bool(shards) != bool(shard_count) or not all(0 <= n < (shard_count or 0) for n in shards):
        raise click.ClickException("Give --shard and --shard-count together, each shard below it.")

    def wanted(server: int) -> bool:
        on_shard = shard_count is not None and (server >> 22) % shard_count in shards
        return on_shard or server in servers or not (servers or shards)

    with one_line_errors():
        moved = move_servers(source, target, wanted, replace=replace)
    click.echo(f"Moved {counted(len(moved), 'server')} from {source} to {target}")
    for missing in sorted(set(servers) - set(moved)):
        click.echo(f"{source} had no data for {missing}")


@main.command()
def commands() -> None:
    """Print the reference of slash commands, as Markdown."""

    async def written() -> str:
        bot = Bot(HostSettings(), Random())
        await bot.add_cogs()
        return reference(bot.tree)

    click.echo(asyncio.run(written()), nl=False)
