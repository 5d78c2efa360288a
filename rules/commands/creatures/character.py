"""/character: making creatures, arming them, levelling them and looking after them."""

import re
from collections.abc import Callable
from itertools import cycle

from msgspec.structs import replace

from rules.characters import levels
from rules.characters.character import Character
from rules.characters.creation import (
    HIGHEST_LEVEL,
    Sheet,
    create,
    read_hit_dice,
    stock_weapon,
    usual_bonus,
)
from rules.characters.spells import MOST_SPELLS
from rules.characters.stat_block import ReadCreature, read_stat_block
from rules.characters.stat_block.heading import is_a_foes
from rules.commands.campaign.arriving import MOST_CARDS
from rules.commands.combat.casting import add_listed
from rules.commands.control import own, own_many, whose_sheets
from rules.commands.enlisting import (
    MOST_AT_ONCE,
    NewcomerOptions,
    announce,
    copier,
    enlist,
    free_name,
    require_its_rules,
    take_any_vacancy,
    tell_unread,
)
from rules.commands.fields.creatures import FIELDS
from rules.commands.lookup import find, find_craft, those_left
from rules.commands.table import Show, Table
from rules.core.blows import Energy
from rules.core.combatant import PARTY, Visibility
from rules.core.names import clean_name, fold, pick, whole_number
from rules.core.printed import NEXT_SHEET
from rules.core.record import Id
from rules.encounter.creatures import aboard
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.moves.creatures.care import FirstAid, SaveGear
from rules.refusal import Refusal, counted, listed
from rules.ships.ship import Ship
from rules.weapons.attack_text import is_natural, is_ranged
from rules.weapons.attacks import MOST_WEAPONS, Attack
from rules.weapons.damage_text import read_critical, read_damage, set_damage

MOST_EACH_PLAYER = 20


def add_character(
    table: Table, name: str, sheet: Sheet, terms: NewcomerOptions, craft: str | None
) -> Show:
    def make(number: Id, called: str) -> Character:
        character = create(number, called, sheet, table.game.settings.rules)
        add_listed(character, sheet.spells or "")
        return character

    return add_creatures(table, name, terms, craft, make)


def import_character(
    table: Table,
    text: str,
    terms: NewcomerOptions,
    craft: str | None,
    *,
    name: str | None = None,
    creature: str | None = None,
    over: str | None = None,
) -> Show:
    """Adds a creature from a stat block: of several, the first unless another is named."""
    readings = read_stat_block(text)
    reading = _chosen(readings, creature)
    printed = reading.character.name
    require_its_rules(table, reading.rules, "That stat block")
    if over is None:
        # A portfolio of several is a party's, or a hero's with a familiar.
        if (len(readings) > 1 and NEXT_SHEET not in text) or is_a_foes(text):
            take_any_vacancy(table, terms)
        called = name or free_name(table.game, printed, terms.count)
        craft = craft or _partys_ship(table, terms)
        show = add_creatures(table, called, terms, craft, copier(reading.character))
    elif name or craft or terms != NewcomerOptions():
        raise Refusal("With over they keep their name, owner and place: leave those options out.")
    else:
        show = import_over(table, over, reading.character)
    first = table.game.combatants[show.cards[0]]
    if not (over or name) and terms.count == 1 and first.owner and first.name != printed:
        table.ref.aside(first, "To bring a character up to date instead, name them in over.")
    if first.owner is None and terms == NewcomerOptions() and len(table.game.combatants) == 1:
        mine = "If {} is your own character, /edit their owner to me, and /gm remove yourself."
        table.ref.confide(first, mine, first)
    tell_unread(table, first, reading.unread)
    if others := [
        f"{n} ({r.character.name})" for n, r in enumerate(readings, 1) if r is not reading
    ]:
        which = listed(others, "or")
        table.ref.confide(first, "Also in the text: import again with creature {}.", which)
    return show


def import_crew(table: Table, text: str, counts: str, craft: str | None) -> Show:
    """Adds every creature in a text as foes: so many of each, or one number for them all."""
    table.require_gm("add foes")
    readings = read_stat_block(text)
    typed = re.split(r"[\s,;]+|and", counts.strip(" ,;.") or "1")
    numbers = [whole_number(each, "How many", 1, MOST_AT_ONCE) for each in typed if each]
    if len(numbers) not in {1, len(readings)}:
        found = listed(each.character.name for each in readings)
        raise Refusal(f"That text has {found}: give one number, or one for each in order.")
    show = Show()
    for reading, count in zip(readings, cycle(numbers)):
        require_its_rules(table, reading.rules, "That stat block")
        called = free_name(table.game, reading.character.name, count)
        terms = NewcomerOptions(count=count)
        added = add_creatures(table, called, terms, craft, copier(reading.character))
        tell_unread(table, table.game.combatants[added.cards[0]], reading.unread)
        show.cards += added.cards[: MOST_CARDS - len(show.cards)]
        show.newcomers += added.newcomers
    return show


def _partys_ship(table: Table, terms: NewcomerOptions) -> str | None:
    """The name of the ship on which a player's newcomer belongs, if the party has just one."""
    ships = [e for e in table.game.ships if e.side == PARTY and e.in_the_fight and not e.hidden]
    a_players = not table.caller.gm or terms.owner is not None
    belongs = a_players and fold(terms.side or PARTY) == PARTY
    return ships[0].name if belongs and len(ships) == 1 else None


def add_creatures(
    table: Table,
    name: str,
    terms: NewcomerOptions,
    craft: str | None,
    make: Callable[[Id, str], Character],
) -> Show:
    """Adds creatures to the game.

    The GM's creatures aboard something hidden are hidden with it, until it is seen.
    """
    game, caller = table.game, table.caller
    carrier = None if craft is None else find_craft(table, craft)
    theirs = sum(each.owner == caller.id for each in game.characters)
    if not caller.gm and theirs + terms.count > MOST_EACH_PLAYER:
        raise Refusal(f"A player can have {MOST_EACH_PLAYER} characters in a channel.")
    revealed_as = None
    if caller.gm and terms.owner is None:
        visibility = terms.visibility or game.settings.creature_visibility
        if carrier is not None and carrier.hidden and visibility is not Visibility.HIDDEN:
            revealed_as, visibility = visibility, Visibility.HIDDEN
        terms = replace(terms, visibility=visibility)
    added = enlist(table, name, terms, make)
    show = announce(table, added)
    for character in added:
        character.revealed_as, character.rules = revealed_as, game.settings.rules
        character.group = added[0].id if len(added) > 1 else None
        if carrier is None:
            continue
        if carrier.sunk:
            raise Refusal(f"{carrier.name} has sunk.")
        if ranges.is_placed(game, carrier) and not character.sides_with(carrier):
            table.require_gm("put someone aboard another side's ship in a fight")
        if character.owner is None and terms.side is None and carrier.side != PARTY:
            aboard.sign_on(character, carrier)
        if isinstance(carrier, Ship):
            aboard.embark(game, character, carrier, None, table.ref)
        else:
            character.aboard = carrier.id
    return show


def give_weapon(
    table: Table,
    name: str | None,
    weapon: str,
    damage: str,
    *,
    bonus: int | None = None,
    critical: str | None = None,
    ranged: bool | None = None,
    energy: Energy | None = None,
    adamantine: bool | None = None,
) -> None:
    """Adds, changes or drops a creature's weapon.

    A weapon that it has by that name keeps whatever is not given; damage `none` drops it.
    """
    called = clean_name(weapon, "weapon")
    for character in whose_sheets(table, name):
        character.rule_set.keeper.require_sheet(character, "whose weapons are on their own sheet")
        table.options_hold_figures(character)
        table.ref.begin(character, "{}'s weapons", character, quiet=character.is_secret)
        if fold(damage) == "none":
            held = {each.name: each for each in character.weapons}
            dropped = pick(called, held, f"weapon of {character.name}'s")
            character.weapons.remove(dropped)
            table.ref.change(character, "Weapon", dropped, "none")
            continue
        old = next((each for each in character.weapons if fold(each.name) == fold(called)), None)
        before = str(old or "none")
        new = old or _new_weapon(character, called, ranged)
        set_damage(new, read_damage(damage))
        new.energy = energy or new.energy
        if bonus is not None:
            new.bonuses = [each + bonus - new.bonuses[0] for each in new.bonuses]
        if critical is not None:
            new.threat, new.multiplier = read_critical(critical)
        new.ranged = new.ranged if ranged is None else ranged
        new.adamantine = new.adamantine if adamantine is None else adamantine
        table.ref.change(character, "Weapon", before, str(new))


def _new_weapon(character: Character, called: str, ranged: bool | None) -> Attack:
    """Adds a weapon ahead of the stock cutlass, so that /attack takes it up unasked."""
    weapons = character.weapons
    if len(weapons) >= MOST_WEAPONS:
        raise Refusal(f"{character.name} has {MOST_WEAPONS} weapons: drop one with damage none.")
    shoots = is_ranged(called) if ranged is None else ranged
    new = Attack(
        name=called,
        bonuses=[usual_bonus(character, ranged=shoots)],
        damage="0",
        routine=max((each.routine + 1 for each in weapons), default=0),
        ranged=shoots,
        natural=is_natural(called),
    )
    stock = stock_weapon(character)
    weapons.insert(weapons.index(stock) if stock in weapons else len(weapons), new)
    return new


def aid(table: Table, target: str, name: str | None) -> None:
    """Gives first aid, which stabilises the dying and ends a crippling strike's nausea."""
    patient = find(table, target, Character)
    healer = own(table, name, Character, but=[] if name else [patient])
    table.make(FirstAid(healer, patient))


def rest(table: Table, name: str | None, nights: int = 1, *, short: bool = False) -> None:
    """Rests creatures, giving back hit points, abilities and spells."""
    if short and nights > 1:
        raise Refusal("A short rest is an hour: leave nights out.")
    for character in those_left(whose_sheets(table, name)):
        if order.entry_of(table.game, character.id):
            raise Refusal(f"{character.name} cannot rest in the middle of an encounter.")
        if character.dead or character.dying:
            raise Refusal(f"{character.name} is {character.state.lower()}, and rest will not help.")
        if short:
            table.ref.begin(character, "{} takes a short rest", character)
            character.rule_set.rest.catch_breath(character, table.ref)
            continue
        table.ref.begin(character, "{} rests for {}", character, counted(nights, "night"))
        character.rule_set.rest.sleep(character, nights, table.ref)


def save_gear(table: Table, name: str | None) -> None:
    """Saves gear from green fire, for those of a group who owe the action and can take it."""
    moves = [SaveGear(each) for each in own_many(table, name, Character)]
    owed = [each for each in moves if each.character.gear] or moves
    for move in [each for each in owed if each.is_legal(table.game)] or owed:
        table.make(move)


def _chosen(readings: list[ReadCreature], typed: str | None) -> ReadCreature:
    if typed is None:
        return readings[0]
    numbered = {str(number): reading for number, reading in enumerate(readings, 1)}
    named = {reading.character.name: reading for reading in readings}
    return numbered.get(typed.strip()) or pick(typed, named, "creature in that text")


def level_up(
    table: Table, name: str | None, level: int | None, hit_die: str | None, skills: str | None
) -> None:
    """Raises a creature by one level, or to the level named."""
    die, *more = read_hit_dice(hit_die, None) if hit_die else [None]
    if more:
        raise Refusal("Give the one die that the new levels have, such as d10.")
    for character in those_left(whose_sheets(table, name)):
        to = level or character.level + 1
        if to > HIGHEST_LEVEL:
            raise Refusal(f"A character can have {HIGHEST_LEVEL} levels at most.")
        was, before = character.level, levels.figures_of(character)
        table.options_hold_figures(character)
        table.ref.begin(character, "{}'s new level", character, quiet=character.is_secret)
        levels.set_level(character, to, die)
        if skills is not None:
            FIELDS["skills"].write(table, character, skills)
        table.ref.change(character, "Level", was, to)
        levels.tell_changes(character, before, table.ref)
        if was == to and before == levels.figures_of(character):
            table.ref.confide(character, "{It} {is|are} level {} already.", to, character)


def import_over(table: Table, name: str, sheet: Character) -> Show:
    character = own(table, name, Character)
    was, before = character.level, levels.figures_of(character)
    table.options_hold_figures(character)
    table.ref.begin(character, "{} has a new sheet", character, quiet=character.is_secret)
    levels.take_sheet(character, sheet)
    if len(character.spells) > MOST_SPELLS:
        raise Refusal(
            f"That would give {character.name} over {MOST_SPELLS} spells: drop some first."
        )
    table.ref.change(character, "Level", was, character.level)
    levels.tell_changes(character, before, table.ref)
    return Show(cards=[character.id])
