"""/attack, /cast and /grapple."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import Cog, options
from bot.cogs.kinds import (
    Anyone,
    AttackMode,
    Bonus,
    Dice,
    EnergyKind,
    Several,
    Suggest,
    Text,
    Weapon,
    YourCharacter,
    Yours,
    from_game,
)
from bot.cogs.shared_options import (
    ATTACK_OPTIONS,
    DC,
    PART,
    SPELL_OPTIONS,
    ConditionName,
    Feet,
    Rounds,
)
from bot.play import play
from rules.characters.spells import SaveName, Spell
from rules.commands.combat import actions, attacking, casting
from rules.commands.combat.attacking import AttackOptions
from rules.commands.table import Table
from rules.core.names import pick_member
from rules.dice import Sway
from rules.moves.combat.grapple import Hold
from rules.weapons.attacks import Mode

Effect = Transform[str, from_game(lambda game, typed: game.spells(typed.caster))]
Extra = Transform[str, from_game(lambda game, typed: game.spells(typed.attacker, on_a_hit=True))]
PartOrBoarders = Transform[str, from_game(lambda game, typed: game.parts_or_boarders(typed.target))]
HoldName = Transform[str, Suggest(Hold)]


class Combat(Cog):
    @app_commands.command()
    @options(
        target="What to attack; a group of attackers shares out a list",
        attacker="Who attacks, if it is not clear; a list or a group such as Orc* works",
        weapon="With none, a ship fires all that is loaded and can reach",
        part=PART,
        extra_damage="Added to a hit, such as 2d6 or 1d6 cold",
        extra="An extra from the attacker's sheet, such as sneak attack",
        **ATTACK_OPTIONS,
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        target: Several,
        attacker: Yours | None = None,
        weapon: Weapon | None = None,
        part: PartOrBoarders | None = None,
        mode: AttackMode = Mode.STANDARD,
        gunner: YourCharacter | None = None,
        flaming: bool = False,
        touch: bool = False,
        bonus: Bonus = 0,
        extra_damage: Text | None = None,
        extra: Extra | None = None,
        dice: Dice | None = None,
        roll: Sway | None = None,
    ) -> None:
        """Attack anything with anything: a sword, a ballista or a whole broadside."""
        orders = AttackOptions(
            weapon=weapon,
            part=part,
            mode=mode,
            gunner=gunner,
            flaming=flaming,
            touch=touch,
            bonus=bonus,
            extra_damage=extra_damage,
            extra=extra,
            roll=roll,
        )
        await play(
            interaction, lambda table: attacking.attack(table, target, attacker, orders), dice
        )

    @app_commands.command()
    @options(
        target="A ship, for an area on its deck; or creatures, by list or group",
        effect="A ready spell, or a spell or extra saved on the caster's sheet",
        **SPELL_OPTIONS,
        part="Where on a ship it is centred",
        caster="Who casts it, if it is not clear",
        level="The slot to cast it with, where a higher one does more",
    )
    async def cast(
        self,
        interaction: discord.Interaction,
        target: Several | None = None,
        effect: Effect | None = None,
        amount: Text | None = None,
        energy: EnergyKind | None = None,
        save: SaveName | None = None,
        dc: DC | None = None,
        part: PartOrBoarders | None = None,
        radius: Feet | None = None,
        caster: YourCharacter | None = None,
        condition: ConditionName | None = None,
        rounds: Rounds | None = None,
        heal: bool | None = None,
        dice: Dice | None = None,
        level: Range[int, 1, 9] | None = None,
    ) -> None:
        """Cast a spell that harms, heals or lays a condition, or switch an extra such as rage."""
        given = Spell(
            amount=amount,
            energy=energy,
            heals=heal,
            save=save,
            dc=dc,
            radius=radius,
            condition=condition,
            rounds=rounds,
            level=level,
        )
        await play(
            interaction, lambda t: casting.cast(t, target, caster, effect, given, part), dice
        )

    @app_commands.command()
    @options(
        target="A foe, a friend who is held, a vehicle's driver, or for a monster a ship",
        attacker="Who grapples, if it is not clear",
        action="Leave it out for the next step: grab, pin, seize, capsize, break or pull free",
    )
    async def grapple(
        self,
        interaction: discord.Interaction,
        target: Anyone,
        attacker: YourCharacter | None = None,
        action: HoldName | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Grab, pin, break or pull free; seize a driver's place; seize or capsize a ship."""

        def wrestle(table: Table) -> None:
            hold = pick_member(action, Hold, "grapple action") if action else None
            actions.grapple(table, target, attacker, hold)

        await play(interaction, wrestle, dice)
