"""Initiative: who is in the order, and in what place."""

from collections.abc import Sequence
from itertools import pairwise

from rules.characters.character import Character, Condition
from rules.characters.checks import check_modifiers
from rules.core.events import Check
from rules.core.names import fold
from rules.core.record import Id
from rules.core.referee import Referee
from rules.dice import Expression, Modifier
from rules.game import Encounter, Entry, Fighter, Game
from rules.refusal import Refusal
from rules.ships.handling import agility, dead_in_the_water
from rules.ships.ship import Pattern, Ship

THREE_D6 = Expression.of(3, 6)
AVERAGE_3D6 = 10.5
POINTS_PER_LEAD = 2


def under_way(game: Game) -> Encounter:
    if game.encounter is None:
        raise Refusal("That needs an encounter: the GM begins one with /encounter start.")
    return game.encounter


def in_order(encounter: Encounter) -> list[Entry]:
    """Highest first. Ties go to the higher modifier, then to the remembered roll-off."""
    return sorted(encounter.entries, key=_rank, reverse=True)


def current(game: Game) -> Entry | None:
    encounter = game.encounter
    entries = encounter.entries if encounter else []
    return next((e for e in entries if encounter and e.id == encounter.current), None)


def entry_of(game: Game, number: Id) -> Entry | None:
    entries = game.encounter.entries if game.encounter else []
    return next((entry for entry in entries if number in entry.members), None)


def members(game: Game, entry: Entry | None) -> list[Fighter]:
    return [game.combatants[number] for number in entry.members] if entry else []


def first_member(game: Game, entry: Entry | None) -> Fighter | None:
    return game.combatants[entry.members[0]] if entry and entry.members else None


def can_act(game: Game, entry: Entry) -> bool:
    return not entry.members or any(each.in_the_fight for each in members(game, entry))


def marks(entry: Entry) -> list[str]:
    """How its turn is remembered: by who took it, so that leaving and joining gains nobody one."""
    return [str(number) for number in entry.members] or [f"fixed {fold(entry.name)}"]


def has_acted(encounter: Encounter, entry: Entry) -> bool:
    return any(mark in encounter.acted for mark in marks(entry))


def entry_name(game: Game, entry: Entry) -> str:
    """`Sea Wolf`, `Storm` or `Orc ×8`."""
    names = [each.name for each in members(game, entry)]
    if len(names) < 2:
        return names[0] if names else entry.name
    return f"{group_name(names[0])} ×{len(names)}"


def group_name(name: str) -> str:
    return name.rstrip("0123456789").rstrip() or name


def lead(game: Game, ship: Fighter, over: Fighter) -> int:
    """A ship's bonus to AC and attack against one that is behind it in the order."""
    return max(0, leads(game, ship, [over])[over.id])


def leads(game: Game, ship: Fighter, others: list[Fighter]) -> dict[Id, int]:
    """Its lead over each of them, which is negative where they lead it."""
    entries = game.encounter.entries if game.encounter else []
    at = {number: entry.initiative for entry in entries for number in entry.members}

    def over(one: Fighter, other: Fighter) -> int:
        ships = all(isinstance(each, Ship) and each.id in at for each in (one, other))
        ahead = at[one.id] - at[other.id] if ships and one.in_the_fight else 0
        return max(0, ahead) // POINTS_PER_LEAD

    return {each.id: over(ship, each) - over(each, ship) for each in others}


def join(
    game: Game, fighter: Ship | Character, ref: Referee, initiative: int | None = None
) -> None:
    """Gives it a place: its group's if that has one, else the one given or rolled."""
    encounter = under_way(game)
    if isinstance(fighter, Ship) and fighter.id not in encounter.placed:
        encounter.placed.append(fighter.id)
    if isinstance(fighter, Character):
        if not fighter.has("flat-footed") and str(fighter.id) not in encounter.acted:
            fighter.conditions.append(Condition(name="flat-footed", until_own_turn=True))
        if shared := _group_entry(game, fighter, initiative):
            if has_acted(encounter, shared):
                encounter.acted.append(str(fighter.id))
            shared.members.append(fighter.id)
            return
    modifier = agility(fighter) if isinstance(fighter, Ship) else fighter.initiative
    if initiative is None:
        initiative = _roll_initiative(fighter, "Initiative", ref).roll.total
    add_entry(encounter, initiative, modifier=modifier).members.append(fighter.id)


def add_entry(encounter: Encounter, initiative: int, *, modifier: int = 0, name: str = "") -> Entry:
    encounter.entries_made += 1
    entry = Entry(id=encounter.entries_made, name=name, initiative=initiative, modifier=modifier)
    encounter.entries.append(entry)
    return entry


def leave(game: Game, number: Id) -> None:
    if (entry := entry_of(game, number)) is not None:
        entry.members.remove(number)
        if isinstance(ship := game.get(number), Ship):
            ship.helm.rowing = False
        if not entry.members:
            under_way(game).entries.remove(entry)


def take_patterns(game: Game, ref: Referee) -> None:
    """Each ship continues its pattern, a point lower, or changes it and rolls again."""
    for ship in game.ships:
        entry = entry_of(game, ship.id)
        helm = ship.helm
        change, helm.change_once = helm.change_once, False
        if entry is None or not ship.in_the_fight:
            continue
        modifier = agility(ship)
        worth_it = helm.pattern is Pattern.AUTO and AVERAGE_3D6 + modifier > entry.initiative - 1
        if (change or worth_it) and not dead_in_the_water(ship):
            entry.initiative = _roll_initiative(ship, "New initiative", ref).roll.total
            entry.modifier = modifier
        else:
            entry.initiative -= 1


def break_ties(game: Game, ref: Referee) -> None:
    """Tied entries roll d20s until they differ. Old rolls stand, so no settled tie is reopened."""
    encounter = under_way(game)
    while tied := _undecided([e for e in in_order(encounter) if can_act(game, e)]):
        for entry in tied:
            first = first_member(game, entry)
            label = "Roll-off" if first else f"{entry.name}: Roll-off"
            entry.roll_off.append(ref.roll(first, label).roll.total)


def _undecided(entries: Sequence[Entry]) -> list[Entry]:
    """Those who must roll another die before they can be told from a neighbour."""
    short: dict[int, Entry] = {}
    for upper, lower in pairwise(entries):
        level = (upper.initiative, upper.modifier) == (lower.initiative, lower.modifier)
        if level and upper.roll_off[: len(lower.roll_off)] == lower.roll_off:
            short[lower.id] = lower
            if upper.roll_off == lower.roll_off:
                short[upper.id] = upper
    return [short[number] for number in sorted(short)]


def _rank(entry: Entry) -> tuple[int, int, list[int]]:
    return entry.initiative, entry.modifier, entry.roll_off


def _roll_initiative(fighter: Ship | Character, label: str, ref: Referee) -> Check:
    if isinstance(fighter, Ship):
        return ref.roll(fighter, label, Modifier(agility(fighter)), dice=THREE_D6)
    return ref.roll(fighter, label, *check_modifiers(fighter, fighter.initiative))


def _group_entry(game: Game, character: Character, initiative: int | None) -> Entry | None:
    """One who has had a turn this round cannot share that of fellows still waiting for theirs."""
    if character.group is None:
        return None
    encounter = under_way(game)
    acted = str(character.id) in encounter.acted
    fellows = (each for each in game.characters if each.group == character.group)
    for entry in filter(None, (entry_of(game, each.id) for each in fellows)):
        if initiative in (None, entry.initiative) and (not acted or has_acted(encounter, entry)):
            return entry
    return None
