"""/odds and /forecast."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import Cog, options
from bot.cogs.kinds import (
    AnyCharacter,
    Anyone,
    AnyShip,
    AttackMode,
    Bonus,
    Opening,
    TargetPart,
    Text,
    Weapon,
    from_game,
)
from bot.cogs.shared_options import ATTACK_OPTIONS
from bot.play import Transaction
from bot.play.dispatch import answer, transact
from bot.views.message import Message
from bot.views.odds import fight_message, forecast_message, odds_message
from rules.commands.combat.attacking import AttackOptions
from rules.commands.table import Caller, Table
from rules.dice import Sway
from rules.odds.attacks import odds_of
from rules.odds.fights import fight_forecast
from rules.odds.ships import MOST_ROUNDS, USUAL_ROUNDS, ship_forecast
from rules.refusal import Refusal
from rules.weapons.attacks import Mode

T = TypeVar("T")

Harmful = Transform[str, from_game(lambda game, _: game.harmful_spells())]


class OddsCog(Cog):
    @app_commands.command()
    @options(
        target="What to attack",
        attacker="Who attacks, if it is not you",
        weapon="Leave it out to compare them all",
        part="Where to hit",
        extra_damage="Added to a hit, such as 2d6",
        effect="One of /cast's effects, in place of a weapon",
        **ATTACK_OPTIONS,
    )
    async def odds(
        self,
        interaction: discord.Interaction,
        target: Anyone,
        attacker: Anyone | None = None,
        weapon: Weapon | None = None,
        part: TargetPart | None = None,
        mode: AttackMode = Mode.STANDARD,
        gunner: AnyCharacter | None = None,
        flaming: bool = False,
        touch: bool = False,
        bonus: Bonus = 0,
        extra_damage: Text | None = None,
        effect: Harmful | None = None,
        roll: Sway | None = None,
    ) -> None:
        """The chance to hit, and then to breach, hole, ignite, cripple or drop."""
        orders = AttackOptions(
            weapon=weapon,
            part=part,
            mode=mode,
            gunner=gunner,
            flaming=flaming,
            touch=touch,
            bonus=bonus,
            extra_damage=extra_damage,
            roll=roll,
        )
        question = partial(odds_of, target=target, attacker=attacker, orders=orders, effect=effect)
        await self._work_out(interaction, question, odds_message)

    @app_commands.command()
    @options(
        ship="Whose fire and water; with none, the GM gets the whole fight played out",
        rounds="How far ahead to look for a ship",
        range_="Where a fight that has not begun would start",
    )
    async def forecast(
        self,
        interaction: discord.Interaction,
        ship: AnyShip | None = None,
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
        range_: Opening | None = None,
    ) -> None:
        """What becomes of a burning or leaking ship, or who would win the fight."""
        if ship is None:
            fight = partial(fight_forecast, opening=range_)
            misfit = "Rounds are for one ship's forecast: name the ship too." if rounds else ""
            await self._work_out(interaction, fight, fight_message, misfit, the_gms=True)
        else:
            fate = partial(ship_forecast, name=ship, rounds=rounds or USUAL_ROUNDS)
            misfit = "Range is for a whole fight's forecast: leave ship out." if range_ else ""
            await self._work_out(interaction, fate, forecast_message, misfit)

    async def _work_out(
        self,
        interaction: discord.Interaction,
        question: Callable[[Table, int], T],
        show: Callable[[T], Message],
        misfit: str = "",
        *,
        the_gms: bool = False,
    ) -> None:
        """Answers a question. One that is the GM's, once it is answered, fills any vacancy."""

        async def work() -> tuple[list[Message], Transaction | None]:
            if misfit:
                raise Refusal(misfit)
            table, _ = await transact(interaction, Transaction.table, writes=False)
            if appoints := the_gms and table.caller.could_be_gm:
                table.caller = Caller(table.caller.id, gm=True)
            asked = partial(question, table, self.bot.random.getrandbits(64))
            messages = [show(await self.bot.odds.ask(interaction.user.id, asked))]
            if not appoints:
                return messages, None
            _, tx = await transact(interaction, lambda tx: tx.require_gm("ask that"), writes=False)
            return messages, tx

        await answer(interaction, work, writes=False)
