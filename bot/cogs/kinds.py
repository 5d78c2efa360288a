"""Kinds of option: their bounds, their choices, and what autocompletes in them."""

from collections.abc import Callable, Iterable

import discord
from discord import app_commands
from discord.app_commands import Choice, Namespace, Range, Transform

from bot.play import Transaction
from bot.play.dispatch import transact
from rules.commands.enlisting import MOST_AT_ONCE
from rules.core.bands import Band
from rules.core.blows import Energy
from rules.core.combatant import Visibility
from rules.core.names import suggestions
from rules.refusal import Refusal
from rules.sight.choices import Choices
from rules.weapons.attacks import Mode

LONGEST_TEXT = 1_000
MOST_CHOICES, LONGEST_CHOICE = 25, 100


class Suggest(app_commands.Transformer[discord.Client]):
    """Free text. What autocompletes comes from a fixed list, or from the channel's data."""

    def __init__(
        self,
        fixed: Iterable[str] = (),
        stored: Callable[[Transaction, Namespace], Iterable[str]] | None = None,
    ) -> None:
        self._fixed, self._stored = list(fixed), stored

    @property
    def max_value(self) -> int:
        return LONGEST_TEXT

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        """Suggests values. After a comma it completes the next item of a list."""
        offered, typed = self._fixed, str(value)
        if (stored := self._stored) is not None:
            try:
                found, _ = await transact(
                    interaction, lambda s: list(stored(s, interaction.namespace)), writes=False
                )
            except Refusal:
                return []
            offered = [*found, *offered]
        whole = suggestions(typed, dict.fromkeys(offered))
        if not whole and "," in typed:
            start, _, last = typed.rpartition(",")
            whole = [f"{start}, {each}" for each in suggestions(last, dict.fromkeys(offered))]
        fitting = [each for each in whole if len(each) <= LONGEST_CHOICE]
        return [Choice(name=each, value=each) for each in fitting[:MOST_CHOICES]]


class OneOf(app_commands.Transformer[discord.Client]):
    """A short closed list, which Discord enforces."""

    def __init__(self, members: Iterable[str]) -> None:
        self._members = {str(member): member for member in members}

    @property
    def choices(self) -> list[Choice[int | float | str]]:
        return [Choice(name=value, value=value) for value in self._members]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return self._members[value]


def from_game(offer: Callable[[Choices, Namespace], Iterable[str]], *fixed: str) -> Suggest:
    def stored(tx: Transaction, typed: Namespace) -> Iterable[str]:
        table = tx.table()
        return offer(Choices(table.game, table.caller), typed)

    return Suggest(fixed, stored)


def names(
    *kinds: str, own: bool = False, groups: bool = False, also: tuple[str, ...] = ()
) -> Suggest:
    return from_game(lambda game, _: game.names(*kinds, own=own, groups=groups), *also)


def troubles(kind: str) -> Suggest:
    return from_game(lambda game, typed: game.troubles(typed.ship or typed.character, kind))


Text = Range[str, 1, LONGEST_TEXT]
Dice = Range[str, 1, LONGEST_TEXT]
Count = Range[int, 1, MOST_AT_ONCE]
Bonus = Range[int, -100, 200]
Seen = Transform[Visibility, OneOf(Visibility)]
EnergyKind = Transform[Energy, OneOf(Energy)]

Anyone = Transform[str, names()]
Several = Transform[str, names(groups=True)]
Yours = Transform[str, names(own=True, groups=True)]
AnyShip = Transform[str, names("ship")]
YourShip = Transform[str, names("ship", own=True)]
AnyCraft = Transform[str, names("ship", "vehicle")]
AnyCharacter = Transform[str, names("character")]
YourCharacter = Transform[str, names("character", own=True)]
YourCharacters = Transform[str, names("character", own=True, groups=True)]
Side = Transform[str, from_game(lambda game, _: game.sides())]
TargetPart = Transform[str, from_game(lambda game, typed: game.parts(typed.target))]
Weapon = Transform[str, from_game(lambda game, typed: game.weapons(typed.attacker or typed.ship))]
AttackMode = Transform[Mode, OneOf(Mode)]
Opening = Transform[Band, OneOf(band for band in Band if band is not Band.BEYOND)]
