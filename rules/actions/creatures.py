"""/character: making creatures, arming them and looking after them."""

from collections.abc import Callable

from rules.actions.control import note_turn, own, own_many
from rules.actions.lookup import find, find_craft
from rules.actions.roster import Terms, announce, copier, enlist, free_name
from rules.actions.table import Table
from rules.characters import wounds
from rules.characters.character import Character
from rules.characters.checks import checks
from rules.characters.conditions import relieve, require_able
from rules.characters.creation import Sheet, create, usual_bonus
from rules.characters.stat_block import Reading, read_stat_block
from rules.core.blows import Energy
from rules.core.combatant import PARTY, Visibility
from rules.core.names import clean_name, fold, pick
from rules.core.record import Id
from rules.dice import parse
from rules.encounter import aboard, order, ranges
from rules.refusal import Refusal, counted, listed
from rules.ships.ship import Ship
from rules.weapons.attack_text import is_natural, is_ranged, read_critical
from rules.weapons.attacks import MOST_WEAPONS, Attack

FIRST_AID_DC = 15
MOST_EACH_PLAYER = 20
LONGEST_DAMAGE = 30


def add_character(table: Table, name: str, sheet: Sheet, terms: Terms, craft: str | None) -> None:
    add_creatures(table, name, terms, craft, lambda number, called: create(number, called, sheet))


def import_character(
    table: Table,
    text: str,
    terms: Terms,
    craft: str | None,
    *,
    name: str | None = None,
    creature: str | None = None,
) -> None:
    """Of several creatures in one text, the first unless another is asked for."""
    readings = read_stat_block(text)
    reading = _chosen(readings, creature)
    printed = reading.character.name
    called = name or (printed if terms.count > 1 else free_name(table.game, printed))
    first = add_creatures(table, called, terms, craft, copier(reading.character))[0]
    if reading.unread:
        table.ref.figure(first, f"Not read: {'; '.join(reading.unread)}.")
    if others := [
        f"{n} ({r.character.name})" for n, r in enumerate(readings, 1) if r is not reading
    ]:
        table.ref.figure(
            first, f"Also in the text: import again with creature {listed(others, 'or')}."
        )


def add_creatures(
    table: Table, name: str, terms: Terms, craft: str | None, make: Callable[[Id, str], Character]
) -> list[Character]:
    game, caller = table.game, table.caller
    carrier = None if craft is None else find_craft(table, craft)
    theirs = sum(each.owner == caller.id for each in game.characters)
    if not caller.gm and theirs + terms.count > MOST_EACH_PLAYER:
        raise Refusal(f"A player can have {MOST_EACH_PLAYER} characters in a channel.")
    added = enlist(table, name, terms, make)
    announce(table, added)
    for character in added:
        character.group = added[0].id if len(added) > 1 else None
        if carrier is None:
            continue
        if carrier.sunk:
            raise Refusal(f"{carrier.name} has sunk.")
        if ranges.is_placed(game, carrier) and not character.sides_with(carrier):
            table.require_gm("put someone aboard another side's ship in a fight")
        if character.owner is None and terms.side is None and carrier.side != PARTY:
            character.side = carrier.side or character.side
        if isinstance(carrier, Ship):
            aboard.embark(game, character, carrier, None, table.ref)
        else:
            character.aboard = carrier.id
    return added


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
    adamantine: bool = False,
) -> None:
    """A weapon that it already has by that name is replaced; damage `none` takes it away."""
    called = clean_name(weapon, "weapon")
    for character in own_many(table, name, Character):
        table.keep_secret(character)
        table.ref.begin(f"{character.name}'s weapons", character, quiet=True)
        weapons = character.weapons
        old = next((each for each in weapons if fold(each.name) == fold(called)), None)
        if fold(damage) == "none":
            old = pick(
                called, {each.name: each for each in weapons}, f"weapon of {character.name}'s"
            )
            weapons.remove(old)
            table.ref.change(character, "Weapon", old, "none")
            continue
        if old is None and len(weapons) >= MOST_WEAPONS:
            raise Refusal(
                f"{character.name} has {MOST_WEAPONS} weapons: drop one with damage none."
            )
        if len(notation := str(parse(damage))) > LONGEST_DAMAGE:
            raise Refusal(f"A weapon's damage can be {LONGEST_DAMAGE} characters long at most.")
        shoots = is_ranged(called) if ranged is None else ranged
        threat, multiplier = read_critical(critical) if critical else (20, 2)
        new = Attack(
            name=called,
            bonuses=[usual_bonus(character, ranged=shoots) if bonus is None else bonus],
            damage=notation,
            count=old.count if old else 1,
            routine=old.routine if old else max((w.routine + 1 for w in weapons), default=0),
            threat=threat,
            multiplier=multiplier,
            ranged=shoots,
            natural=is_natural(called),
            energy=energy,
            adamantine=adamantine,
        )
        character.weapons = [new if w is old else w for w in weapons] if old else [*weapons, new]
        table.ref.change(character, "Weapon", old or "none", new)
        table.ref.passages[-1].quiet = character.visibility is not Visibility.OPEN


def aid(table: Table, target: str, name: str | None) -> None:
    """First aid stabilises the dying, and ends a crippling strike's nausea."""
    patient = find(table, target, Character)
    healer = own(table, name, Character, but=[] if name else [patient])
    require_able(healer, "act")
    note_turn(table, healer)
    if not (patient.dying or (patient.has("nauseated") and not patient.dead)):
        raise Refusal(f"{patient.name} is neither dying nor nauseated, so first aid does nothing.")
    table.ref.begin(f"{healer.name} gives {patient.name} first aid", patient, healer)
    if checks(healer, "heal", FIRST_AID_DC, table.ref):
        wounds.first_aid(patient, table.ref)
    else:
        table.ref.state(patient, "no better")


def rest(table: Table, name: str | None, nights: int = 1) -> None:
    """A night gives back a hit point for each level, and ends fatigue and timed conditions."""
    for character in own_many(table, name, Character):
        if order.entry_of(table.game, character.id):
            raise Refusal(f"{character.name} cannot rest in the middle of an encounter.")
        if character.dead or character.dying:
            raise Refusal(f"{character.name} is {character.state.lower()}, and rest will not help.")
        table.ref.begin(f"{character.name} rests for {counted(nights, 'night')}", character)
        wounds.heal(character, character.level * nights, table.ref, magic=False)
        for condition in list(character.conditions):
            if condition.rounds is not None or condition.name in {"fatigued", "prone"}:
                relieve(character, condition.name, table.ref)


def save_gear(table: Table, name: str | None) -> None:
    protect_gear(table, own_many(table, name, Character))


def protect_gear(table: Table, characters: list[Character]) -> None:
    if not any(each.gear for each in characters):
        raise Refusal(f"No green fire is eating {characters[0].name}'s gear.")
    for character in characters:
        if character.gear is not None:
            require_able(character, "move" if "move" in character.gear.action else "act")
            title = f"{character.name} spends a {character.gear.action} action saving their gear"
            table.ref.begin(title, character)
            character.gear = None


def _chosen(readings: list[Reading], typed: str | None) -> Reading:
    if typed is None:
        return readings[0]
    numbered = {str(number): reading for number, reading in enumerate(readings, 1)}
    named = {reading.character.name: reading for reading in readings}
    return numbered.get(typed.strip()) or pick(typed, named, "creature in that text")
