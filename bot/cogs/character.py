"""/character: adding, importing, arming and looking after creatures."""

import discord
from discord import app_commands
from discord.app_commands import Range, Transform

from bot.cogs.base import GroupCog, options, terms
from bot.cogs.kinds import (
    AnyCharacter,
    AnyCraft,
    Bonus,
    Count,
    Dice,
    EnergyKind,
    OneOf,
    Seen,
    Side,
    Suggest,
    Text,
    YourCharacter,
    YourCharacters,
    from_game,
)
from bot.cogs.pasting import bring
from bot.cogs.shared_options import DC, MODIFIER_OPTIONS, SPELL_OPTIONS, ConditionName, Feet, Rounds
from bot.play import play
from rules.characters.creation import HIGHEST_LEVEL, HIT_DICE, Sheet
from rules.characters.spells import SaveName, Spell, Use
from rules.commands.combat import casting
from rules.commands.creatures import character
from rules.core.sizes import Size

SpellName = Transform[str, from_game(lambda game, typed: game.spells(typed.name), "sneak attack")]
ReadySpell = Transform[str, from_game(lambda game, _: game.ready_spells())]
HowUsed = Transform[Use, OneOf(Use)]
WeaponName = Transform[str, from_game(lambda game, typed: game.weapons(typed.name))]


Score = Range[int, 1, 100]
HitDie = Transform[str, Suggest(f"d{sides}" for sides in HIT_DICE)]
HowBig = Transform[Size, OneOf(Size)]


class CharacterCog(
    GroupCog,
    name="character",
    description="Make and look after characters and monsters",
):
    @app_commands.command()
    @options(
        name="A name is enough: the rest has defaults",
        level="Levels or hit dice",
        hit_die="d8 unless you say; a mix such as 3d8+2d10 works",
        con="The score; 0 for none",
        dex="The score",
        str_="The score",
        size="Medium unless you say",
        hp="In place of the worked-out total",
        bab="Base attack bonus",
        defense="Basic defense bonus; the base attack bonus unless you say",
        armor="Armor and natural armor, which are DR under the serpents rules",
        shield="Shield, dodge and deflection, which add to defense",
        fort="The save's total",
        ref="The save's total",
        will="The save's total",
        skills="Totals: sailing +8, leadership +5, gunnery",
        weapons="Such as cutlass +4 (1d6+1/18-20), longbow +3 (1d8/x3)",
        ac="Armor class, unless defense is rolled; worked out from its parts unless you say",
        spells="Ready spells and extras, with uses a day: bless 2, magic missile, rage 1",
        guest="Their sheet is kept elsewhere, as for 5e: the bot keeps no hp for them",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: Text,
        level: Range[int, 1, HIGHEST_LEVEL] | None = None,
        hit_die: HitDie | None = None,
        con: Range[int, 0, 100] | None = None,
        dex: Score | None = None,
        str_: Score | None = None,
        size: HowBig | None = None,
        hp: Range[int, 1, 100_000] | None = None,
        bab: Bonus | None = None,
        defense: Bonus | None = None,
        armor: Range[int, 0, 100] | None = None,
        shield: Bonus | None = None,
        fort: Bonus | None = None,
        ref: Bonus | None = None,
        will: Bonus | None = None,
        skills: Text | None = None,
        weapons: Text | None = None,
        owner: discord.User | None = None,
        aboard: AnyCraft | None = None,
        side: Side | None = None,
        count: Count = 1,
        visibility: Seen | None = None,
        ac: Range[int, 0, 200] | None = None,
        spells: Text | None = None,
        guest: bool = False,
    ) -> None:
        """Add a character or monster. A player's is their own; the GM's is masked."""
        sheet = Sheet(
            level=level,
            hit_die=hit_die,
            con=con,
            dex=dex,
            strength=str_,
            size=size,
            hp=hp,
            bab=bab,
            defense=defense,
            armor=armor,
            shield=shield,
            fortitude=fort,
            reflex=ref,
            will=will,
            skills=skills,
            weapons=weapons,
            ac=ac,
            spells=spells,
            guest=guest,
        )
        given = terms(owner, side, count, visibility)
        await play(interaction, lambda t: character.add_character(t, name, sheet, given, aboard))

    @app_commands.command(name="import")
    @options(
        file="Text, a saved web page or a Hero Lab .por; leave it out for a box to paste into",
        name="In place of the printed name",
        creature="Which, by name or number, when the text has several",
        over="A character whose newer sheet this is; they keep their owner, place and wounds",
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        owner: discord.User | None = None,
        aboard: AnyCraft | None = None,
        side: Side | None = None,
        count: Count = 1,
        visibility: Seen | None = None,
        name: Text | None = None,
        creature: Text | None = None,
        over: YourCharacter | None = None,
    ) -> None:
        """Add a creature from a Pathfinder, 3.5 or 5e stat block."""
        given = terms(owner, side, count, visibility)
        await bring(
            interaction,
            file,
            lambda t, text: character.import_character(
                t, text, given, aboard, name=name, creature=creature, over=over
            ),
        )

    @app_commands.command()
    @options(
        weapon="What it is called",
        damage="Such as 1d8+3 or 2d6 fire; none takes the weapon away",
        name="Whose, if it is not clear",
        bonus="The first attack's total",
        critical="Such as 19-20 or x3",
        ranged="Guessed from its name unless you say",
        energy="The kind of damage",
        adamantine="It passes armor's DR",
    )
    async def weapon(
        self,
        interaction: discord.Interaction,
        weapon: WeaponName,
        damage: Text,
        name: YourCharacters | None = None,
        bonus: Bonus | None = None,
        critical: Text | None = None,
        ranged: bool | None = None,
        energy: EnergyKind | None = None,
        adamantine: bool | None = None,
    ) -> None:
        """Give a character a weapon, or change one."""
        await play(
            interaction,
            lambda table: character.give_weapon(
                table,
                name,
                weapon,
                damage,
                bonus=bonus,
                critical=critical,
                ranged=ranged,
                energy=energy,
                adamantine=adamantine,
            ),
        )

    @app_commands.command()
    @options(
        spell="A ready one, such as bless or rage, or a name of your own",
        name="Whose, if it is not clear",
        uses="A day; 0 for no limit",
        like="The ready spell that one of your own starts from",
        use="Cast, unless it is a breath weapon or an extra",
        **SPELL_OPTIONS | {"amount": "Damage or healing, such as 8d6; none takes the spell away"},
        **MODIFIER_OPTIONS,
    )
    async def spell(
        self,
        interaction: discord.Interaction,
        spell: SpellName,
        name: YourCharacters | None = None,
        uses: Range[int, 0, casting.MOST_USES] | None = None,
        like: ReadySpell | None = None,
        use: HowUsed | None = None,
        amount: Text | None = None,
        energy: EnergyKind | None = None,
        heal: bool | None = None,
        save: SaveName | None = None,
        dc: DC | None = None,
        radius: Feet | None = None,
        condition: ConditionName | None = None,
        rounds: Rounds | None = None,
        attack: Bonus | None = None,
        damage: Bonus | None = None,
        defense: Bonus | None = None,
        saves: Bonus | None = None,
    ) -> None:
        """Save a spell or an extra on a character's sheet, or change one."""
        given = Spell(
            effect=like,
            use=use,
            amount=amount,
            energy=energy,
            heals=heal,
            save=save,
            dc=dc,
            radius=radius,
            condition=condition,
            rounds=rounds,
            attack=attack,
            damage=damage,
            defense=defense,
            saves=saves,
        )
        await play(interaction, lambda table: casting.save_spell(table, name, spell, given, uses))

    @app_commands.command()
    @options(target="Someone dying, bleeding or nauseated", name="Who gives it, if it is not clear")
    async def aid(
        self,
        interaction: discord.Interaction,
        target: AnyCharacter,
        name: YourCharacter | None = None,
        dice: Dice | None = None,
    ) -> None:
        """Give first aid: Heal DC 15."""
        await play(interaction, lambda table: character.aid(table, target, name), dice)

    @app_commands.command()
    @options(
        name="Whose, if it is not clear",
        level="The new level; one more unless you say",
        hit_die="Of the new levels, if it differs",
        skills="New totals: sailing +9, heal +6",
    )
    async def level(
        self,
        interaction: discord.Interaction,
        name: YourCharacters | None = None,
        level: Range[int, 1, HIGHEST_LEVEL] | None = None,
        hit_die: HitDie | None = None,
        skills: Text | None = None,
    ) -> None:
        """Gain a level: hit points, attacks, defense and saves follow."""
        await play(interaction, lambda t: character.level_up(t, name, level, hit_die, skills))

    @app_commands.command()
    @options(
        name="Who rests, if it is not clear", nights="How many", short="An hour, to spend hit dice"
    )
    async def rest(
        self,
        interaction: discord.Interaction,
        name: YourCharacters | None = None,
        nights: Range[int, 1, 365] = 1,
        short: bool = False,
    ) -> None:
        """Sleep, for hit points and your spells back; or take a short rest."""
        await play(interaction, lambda table: character.rest(table, name, nights, short=short))

    @app_commands.command(name="save-gear")
    @options(name="Whose, if it is not clear")
    async def save_gear(
        self, interaction: discord.Interaction, name: YourCharacters | None = None
    ) -> None:
        """Spend the action that saves your gear from green fire."""
        await play(interaction, lambda table: character.save_gear(table, name))
