"""What the worst that one channel can send costs another, and the process, and the disk."""

import asyncio
import json
import resource
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from multiprocessing import get_context
from random import Random
from typing import Any

from benchmarks.bench import HEAD, Bench, harbour, megabytes, row
from benchmarks.limits import limited
from bot.demo.acting import click
from bot.store import channels

MEMORY_CAP = 600 * 2**20  # past it, an allocation fails and so does the benchmark
REPEATS, WAVES = 15, 2
LONGEST_WAIT, MOST_MEGABYTES = 0.5, 300
FIRES = ["A2", "C2", "E2", "G2", "I2", "K2", "C8", "E8", "G8", "I8", "K8", "mainsail"]
HUGE_CLAWS = f"20 claws +99 ({' plus '.join(['1000d1000 fire'] * 7)})"

Command = tuple[str, dict[str, Any]]
UNDO: Command = ("undo", {})
TAP = "tap"  # in place of a command. It is sent once, since a second would be refused


async def huge_rolls(hog: Bench) -> list[Command]:
    await hog.do("character add", name="Tank")
    await hog.do("edit", name="Tank", field="resistances", value="fire immune")
    await hog.do("character add", name="Hydra", count=19, weapons=HUGE_CLAWS)
    extra = {"extra-damage": "1000d1000kh999 fire"}
    return [("attack", {"attacker": "Hydra*", "target": "Tank", "mode": "full", **extra})]


async def fireballs(hog: Bench) -> list[Command]:
    await _armada(hog)
    return [("cast", {"effect": "fireball", "target": "*"}), UNDO]


async def burning_fleet(hog: Bench) -> list[Command]:
    await _armada(hog)
    await hog.do("gm import", file=await _every_hull(hog, burning=FIRES[:5]))
    return [("encounter wait", {}), UNDO]


async def lingering_fire(hog: Bench) -> list[Command]:
    await _armada(hog)
    too_long = await _every_hull(hog, lingering=["C2"] * 999)
    await hog.do("gm import", file=await _every_hull(hog, lingering=["C2"] * 500))
    return [("gm import", {"file": too_long}), ("encounter wait", {})]


async def long_waits(hog: Bench) -> list[Command]:
    await hog.set_up("dreadnought", ships=10)
    await hog.do("fire start", ship="Wolf", part=", ".join(FIRES[2:]))
    return [("encounter wait", {"minutes": 120}), UNDO]


async def bloated_weapons(hog: Bench) -> list[Command]:
    await hog.do("ship add", name="Wolf", **{"class": "corvette"})
    await hog.do("character add", name="Ogre", weapons=", ".join(["club +1 (1d6)"] * 12))
    document = await _stored(hog)
    weapons = document["game"]["combatants"]["2"]["weapons"]
    for weapon in weapons:
        weapon["qualities"] = ["x"] * 500
    await hog.do("gm import", file=_file(document))
    await hog.do("library save", name="Ogre")
    weapons[0]["qualities"] = ["x" * 60] * 61_000
    load = ("library load", {"entry": "Ogre", "count": 50})
    return [("gm import", {"file": _file(document)}), load]


async def self_playing_fleet(hog: Bench) -> list[Command]:
    await _armada(hog)
    await hog.do("helm auto", ship="*", always=True)
    return [("next", {})]


async def deep_undo(hog: Bench) -> list[Command]:
    await _armada(hog)
    await hog.do("gm import", file=await _large_game(hog))
    for move in range(50):
        await hog.do("crew assign", ship="A 1", bail=1 + move % 2)
    return [("undo", {"steps": 50}), ("redo", {"steps": 50})]


async def large_imports(hog: Bench) -> list[Command]:
    await _armada(hog)
    return [("gm import", {"file": await _large_game(hog)})]


async def looks(hog: Bench) -> list[Command]:
    await _armada(hog)
    return [("status", {}), ("gm export", {}), ("gm view", {}), _bail("A 1", 1)]


async def pictures(hog: Bench) -> list[Command]:
    await hog.set_up("dreadnought")
    return [("status", {"name": "Wolf"})] * 10


async def tapping_casters(hog: Bench) -> list[Command]:
    await hog.do("ship add", name="Flag", side="party", **{"class": "dreadnought"})
    aboard = {"aboard": "Flag", "count": 50, "visibility": "open", "hp": 900}
    spells = "fireball, bless, cure wounds, magic missile"
    await hog.do("character add", name="Blue", side="party", level=5, spells=spells, **aboard)
    for name, count in (("Red", 50), ("Green", 50), ("Grey", 49)):
        await hog.do("character add", name=name, side="foes", **aboard | {"count": count})
    await hog.do("encounter start", range="close", surprised="foes", dice="1 1 1 20 1 1 1")
    return [(TAP, {"label": "Magic missile"}), UNDO]


HOGS: dict[str, Callable[[Bench], Awaitable[list[Command]]]] = {
    "380 attacks of 8,000 dice each": huge_rolls,
    "A fireball on each of 200 dreadnoughts": fireballs,
    "A round of 200 burning dreadnoughts": burning_fleet,
    "Imports with 500 and 999 lingering fires a ship, and their rounds": lingering_fire,
    "Two-hour waits with a dreadnought ablaze": long_waits,
    "Imports of 61,000 weapon qualities; 50 loads of 6,000": bloated_weapons,
    "Turns of 200 dreadnoughts that play themselves": self_playing_fleet,
    "Undo and redo of 50 moves in a 1,700 KB game": deep_undo,
    "Imports of a 1,700 KB game": large_imports,
    "Views, exports and moves of 200 dreadnoughts": looks,
    "Pictures of a dreadnought": pictures,
    "A tap for 50 casters in a game of 200": tapping_casters,
}


def run() -> Iterator[str]:
    """Times a neighbour in each case, in a new process so that its peak memory is its own."""
    yield "| One channel keeps sending | Another's slowest answer | Peak memory |\n|---|---|---|"
    for name in HOGS:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            seconds, peak = process.submit(_capped, name).result()
        wait = limited(seconds, "{:.2f} s", most=LONGEST_WAIT)
        yield f"| {name} | {wait} | {limited(peak, '{:.0f} MB', most=MOST_MEGABYTES)} |"
    yield f"| At most | {LONGEST_WAIT} s | {MOST_MEGABYTES} MB |"


async def disk() -> AsyncIterator[str]:
    yield HEAD
    async with harbour() as server:
        bench = Bench(server)
        await _armada(bench)
        for number in range(60):
            await bench.do("attack", attacker=f"A {number % 50 + 1}", target=f"B {number % 50 + 1}")
        folder = server.bot.settings.database.parent
        size = sum(file.stat().st_size for file in folder.iterdir())
        await bench.do("undo", steps=50)
        yield row("200 dreadnoughts in a fight, with full undo", size / 1e6, 10, " MB")


def _capped(name: str) -> tuple[float, float]:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    seconds = asyncio.run(_slowest_move(name))
    return seconds, megabytes("VmHWM")


async def _slowest_move(name: str) -> float:
    """The neighbour's longest wait for a move or a picture, while the hog has commands waiting."""
    async with harbour() as server:
        hog, neighbour, slowest = Bench(server), Bench(server), 0.0
        await neighbour.set_up()
        moves = cycle([_bail("Wolf", 1), ("status", {"name": "Wolf"}), _bail("Wolf", 2)])
        commands = await HOGS[name](hog)
        for _ in range(WAVES):
            server.forget()
            server.let_handlers_overlap()
            for command, options in commands * (1 if commands[0][0] == TAP else REPEATS):
                await _send(hog, command, options)
            while True:
                slowest = max(slowest, await _seconds(neighbour, *next(moves)))
                if len(server.bot.serving) <= 1:  # the neighbour's own may not have ended
                    break
            await server.settle()
            server.wait_for_handlers()
        return slowest


async def _send(hog: Bench, command: str, options: dict[str, Any]) -> None:
    gm = hog.server.person("GM")
    if command == TAP:
        await gm.slash(hog.channel, "status")  # for its buttons
        await hog.server.settle()
        await click(gm, hog.channel, options["label"])
    else:
        await gm.slash(hog.channel, command, **options)


async def _seconds(bench: Bench, command: str, options: dict[str, Any]) -> float:
    start = time.perf_counter()
    result = await bench.do(command, **options)
    while not result.acknowledged:  # noqa: ASYNC110
        await asyncio.sleep(0.005)
    if not (result.deferred or (result.response and result.response.embeds)):
        raise RuntimeError("The neighbour's move was refused")
    return time.perf_counter() - start


async def _armada(bench: Bench) -> None:
    for name, side in zip("ABCD", ("red", "blue") * 2, strict=True):
        await bench.do("ship add", name=name, side=side, count=50, **{"class": "dreadnought"})
    await bench.do("encounter start", range="close")


async def _every_hull(bench: Bench, **fields: list[str]) -> tuple[str, bytes]:
    """The channel's game as a file, edited as someone might before importing it."""
    document = await _stored(bench)
    for ship in document["game"]["combatants"].values():
        ship["hull"] |= fields
    return _file(document)


async def _large_game(bench: Bench) -> tuple[str, bytes]:
    """The fleet with twice its weapons and a battered deck: about 1,700 KB."""
    document, random = await _stored(bench), Random(1)
    for ship in document["game"]["combatants"].values():
        ship["weapons"] += [each | {"name": f"Spare {each['name']}"} for each in ship["weapons"]]
        squares = (f"{column}{row}" for column in "CDEFGHIJK" for row in range(2, 9))
        ship["hull"]["damage"] = {square: random.randint(1, 9) for square in squares}
    return _file(document)


async def _stored(bench: Bench) -> Any:
    address = channels.Address(bench.server.guild.id, bench.channel.id)
    channel = await bench.server.bot.store.read(lambda db: channels.load(db, address))
    return json.loads(channel.document)


def _file(document: Any) -> tuple[str, bytes]:
    return "game.json", json.dumps(document, separators=(",", ":")).encode()


def _bail(ship: str, hands: int) -> Command:
    return "crew assign", {"ship": ship, "bail": hands}
