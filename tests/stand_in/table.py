"""The real bot connected to the stand-in, and what people and Discord do to it."""

import asyncio
import time
from itertools import count
from random import Random

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import create_bot
from bot.sending import A_MINUTE
from bot.settings import HostSettings
from tests.stand_in import payloads
from tests.stand_in.payloads import GM, PLAYER, SERVER, TEXT
from tests.stand_in.service import TOKEN, Asked

LONGEST_WAIT = 30
COMMAND, CLICK = 2, 3


def point_at(address, assign=setattr):
    """Sends all of discord.py's traffic to the stand-in. It must come before any client starts."""
    assign(Route, "BASE", f"http://{address}")
    assign(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{address}/"))


async def until(condition):
    async with asyncio.timeout(LONGEST_WAIT):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


class Table:
    def __init__(self, service, database):
        self.service, self.database = service, database
        self.bot = self._connection = None
        self.channel = TEXT

    async def start(self, **settings):
        """Starts the bot, or starts it again, and waits until it is ready."""
        await self.stop()
        self.bot = create_bot(HostSettings(self.database, shard_count=1, **settings), Random(1))
        self.bot._connection.guild_ready_timeout = 0.001  # the server follows READY at once
        await self.bot.login(TOKEN)
        self._connection = asyncio.create_task(self.bot.connect())
        # The sweep starts just after the bot is ready, and must not be taken for an event's work.
        await until(self.bot.get_cog("Housekeeping").sweeps.is_running)

    async def stop(self):
        if self.bot is not None:
            await self.bot.close()
        if self._connection is not None:
            await self._connection
        self.bot = self._connection = None

    async def happen(self, event, data):
        """Sends an event, waits for all that it sets off, and returns the new messages."""
        tasks, messages = asyncio.all_tasks(), len(self.service.messages)
        heard = self.bot.wait_for("socket_event_type", check=event.__eq__, timeout=LONGEST_WAIT)
        await self.service.emit(event, data)
        await heard
        await until(lambda: all(map(_serves_http, asyncio.all_tasks() - tasks)))
        return self.service.messages[messages:]

    async def slash(self, command, /, *, late=False, **options):
        """As the GM. `late` has it arrive with its 3 seconds already spent."""
        return await self._interact(GM, COMMAND, payloads.command(command, options), late)

    async def click(self, who, message, label, *, late=False):
        data = {"custom_id": message.buttons[label], "component_type": 2}
        return await self._interact(who, CLICK, data, late, message)

    async def pick(self, who, message, menu):
        """Picks the first option of a menu."""
        every = (each for row in message.body["components"] for each in row["components"])
        found = next(each for each in every if each.get("placeholder", "").startswith(menu))
        values = [found["options"][0]["value"]]
        data = {"custom_id": found["custom_id"], "component_type": 3, "values": values}
        return await self._interact(who, CLICK, data, False, message)

    def wait(self, minutes):
        """Moves on Discord's ids, which tell the time."""
        self.service.ids = count(next(self.service.ids) + minutes * A_MINUTE)

    async def again(self):
        """Discord sends the last interaction a second time."""
        return await self.happen("INTERACTION_CREATE", self._last)

    async def add_ships(self):
        await self.slash("ship add", name="Wolf", owner=PLAYER, **{"class": "corvette"})
        await self.slash("ship add", name="Tusk", **{"class": "longship"})

    async def start_encounter(self, *, late=False):
        """Wolf, the player's, goes first."""
        return await self.slash("encounter start", range="medium", dice="6 6 6 1 1 1", late=late)

    async def start_fight(self, *, late=False):
        await self.add_ships()
        return await self.start_encounter(late=late)

    async def add_bot(self):
        self.service.has_bot = True
        return await self.happen("GUILD_CREATE", payloads.server(self.service.granted))

    async def remove_bot(self):
        self.service.has_bot = False
        return await self.happen("GUILD_DELETE", {"id": str(SERVER)})

    async def grant(self, **permissions):
        granted = self.service.granted = discord.Permissions(self.service.granted.value)
        granted.update(**permissions)
        role = {"guild_id": str(SERVER), "role": payloads.everyone(granted)}
        return await self.happen("GUILD_ROLE_UPDATE", role)

    async def _interact(self, who, kind, data, late, tapped=None):
        service, number = self.service, next(self.service.ids)
        at = time.monotonic() - (4 if late else 0)
        service.asked[str(number)] = Asked(self.channel, at, tapped=tapped)
        asked = payloads.interaction(number, self.channel, who, service.granted, kind, data)
        if tapped is not None:
            asked["message"] = payloads.message(tapped.id, tapped.channel, tapped.body)
        self._last = asked
        return await self.again()


def _serves_http(task):
    """The stand-in keeps a task for each open connection."""
    return task.get_coro().__qualname__.startswith("RequestHandler.")
