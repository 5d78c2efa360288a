"""Initiative: who is in the order, and in what place."""

from collections.abc import Sequence
from itertools import pairwise

from rules.characters.character import Character, Condition
from rules.characters.checks import initiative_modifiers
from rules.characters.conditions import has_yielded
from rules.characters.limbs import is_a_monster
from rules.core.events import Check
from rules.core.names import fold, group_name
from rules.core.record import Id
from rules.core.referee import Referee
from rules.core.words import names
from rules.dice import Expression, Modifier
from rules.game import Encounter, Entry, Fighter, Game
from rules.refusal import Refusal
from rules.ships.handling import agility, dead_in_the_water
from rules.ships.ship import Pattern, Ship
from rules.vehicles.vehicle import Vehicle

THREE_D6 = Expression.of(3, 6)
AVERAGE_3D6 = 10.5
POINTS_PER_LEAD = 2
HIGHEST_ROLL_OFF = 21


def under_way(game: Game) -> Encounter:
    if game.encounter is None:
        raise Refusal("That needs an encounter: the GM begins one with /encounter start.")
    return game.encounter


def in_order(encounter: Encounter) -> list[Entry]:
    """The entries by initiative, highest first.

    Ties go to the higher modifier, then to the remembered roll-off.
    """
    return sorted(encounter.entries, key=_rank, reverse=True)


def current(game: Game) -> Entry | None:
    if (encounter := game.encounter) is not None:
        for entry in encounter.entries:
            if entry.id == encounter.current:
                return entry
    return None


def entry_of(game: Game, number: Id) -> Entry | None:
    for entry in game.encounter.entries if game.encounter else ():
        if number in entry.members:
            return entry
    return None


def members(game: Game, entry: Entry | None) -> list[Fighter]:
    return [game.combatants[number] for number in entry.members] if entry else []


def first_member(game: Game, entry: Entry | None) -> Fighter | None:
    return game.combatants[entry.members[0]] if entry and entry.members else None


def can_act(game: Game, entry: Entry) -> bool:
    for number in entry.members:
        each = game.combatants[number]
        if each.in_the_fight and not (type(each) is Character and has_yielded(each)):
            return True
    return not entry.members


def mark_acted(encounter: Encounter, entry: Entry) -> None:
    """Notes that a turn has been taken.

    A turn is remembered by who took it, so that leaving and joining gains nobody one.
    """
    encounter.acted += entry.members
    if not entry.members:
        encounter.fixed_acted.append(fold(entry.name))


def has_acted(encounter: Encounter, entry: Entry) -> bool:
    if not entry.members:
        return fold(entry.name) in encounter.fixed_acted
    return any(number in encounter.acted for number in entry.members)


def has_the_turn(game: Game, fighter: Fighter) -> bool:
    """Whether it is this one's turn.

    A vehicle has it when its driver does. In a side's turn, all who are awaited have it.
    """
    entry = current(game)
    mover = fighter.driver if isinstance(fighter, Vehicle) else fighter.id
    if entry is None or mover in entry.members:
        return entry is not None
    encounter = under_way(game)
    return any(mover in e.members for e in encounter.entries if e.id in encounter.awaited)


def takes_turns(game: Game, fighter: Fighter) -> bool:
    """Whether it takes turns of its own.

    A vehicle moves on its driver's turn, and its team with it.
    """
    hitched = any(fighter.id in vehicle.team for vehicle in game.vehicles)
    return fighter.in_the_fight and not (isinstance(fighter, Vehicle) or hitched or fighter.hidden)


def entry_name(game: Game, entry: Entry) -> str:
    """What an entry is called: `Sea Wolf`, `Storm` or `Orc ×8`."""
    names = [each.name for each in members(game, entry)]
    if len(names) < 2:
        return names[0] if names else entry.name
    return f"{group_name(names[0])} ×{len(names)}"


def lead(game: Game, ship: Fighter, over: Fighter) -> int:
    """A ship's bonus to AC and attack against another, or that one's as a negative number."""
    ahead, behind = entry_of(game, ship.id), entry_of(game, over.id)
    if not (isinstance(ship, Ship) and isinstance(over, Ship) and ahead and behind):
        return 0
    points = ahead.initiative - behind.initiative
    if points < 0:
        return -(-points // POINTS_PER_LEAD) * over.in_the_fight
    return points // POINTS_PER_LEAD * ship.in_the_fight


def join(
    game: Game, fighter: Ship | Character, ref: Referee, initiative: int | None = None
) -> None:
    """Adds it to the order: at its group's place if that has one, else the one given or rolled."""
    encounter = under_way(game)
    if is_at_sea(game, fighter) and fighter.id not in encounter.placed:
        encounter.placed.append(fighter.id)
    if isinstance(fighter, Ship):
        fighter.crew.begin_a_fight()
    else:
        if not (
            "flat-footed" not in fighter.rule_set.conditions
            or fighter.has("flat-footed")
            or fighter.uncanny_dodge
            or fighter.id in encounter.acted
        ):
            fighter.conditions.append(Condition(name="flat-footed", until_own_turn=True))
        if shared := _group_entry(game, fighter, initiative):
            if has_acted(encounter, shared):
                encounter.acted.append(fighter.id)
            shared.members.append(fighter.id)
            return
    modifier = agility(fighter) if isinstance(fighter, Ship) else fighter.initiative
    if initiative is None:
        initiative = _roll_initiative(fighter, "Initiative", ref).roll.total
    add_entry(encounter, initiative, modifier=modifier).members.append(fighter.id)


def is_at_sea(game: Game, fighter: Ship | Character) -> bool:
    """Whether it fights at a range.

    A ship has a place in the range table, and so has a big swimmer that is met among ships.
    """
    if isinstance(fighter, Ship):
        return True
    afloat = fighter.aboard is None and not fighter.has("overboard")
    among_ships = any(each.in_the_fight and not each.hidden for each in game.ships)
    return afloat and is_a_monster(fighter) and among_ships


def add_entry(encounter: Encounter, initiative: int, *, modifier: int = 0, name: str = "") -> Entry:
    encounter.entries_made += 1
    entry = Entry(id=encounter.entries_made, name=name, initiative=initiative, modifier=modifier)
    encounter.entries.append(entry)
    return entry


def place_beside(entry: Entry, other: Entry, *, ahead: bool) -> None:
    """Moves an entry straight before or after another.

    They tie, and it is settled as if by a roll-off.
    """
    entry.initiative, entry.modifier = other.initiative, other.modifier
    entry.roll_off = [*other.roll_off, HIGHEST_ROLL_OFF * ahead]
    other.roll_off.append(HIGHEST_ROLL_OFF * (not ahead))


def surprise(game: Game, unaware: Sequence[Fighter], ref: Referee) -> None:
    """Makes this a surprise round for the unaware.

    They have no turn in this round, and every other creature has one action in it.
    """
    encounter = under_way(game)
    encounter.acted += [each.id for each in unaware]
    for character in game.characters:
        if entry_of(game, character.id):
            name = "surprised" if character in unaware else "surprise round"
            character.conditions.append(Condition(name=name))
    ref.aside(None, "{} {is|are} surprised, with no turn this round.", names(unaware, most=6))


def leave(game: Game, number: Id) -> None:
    if (entry := entry_of(game, number)) is not None:
        entry.members.remove(number)
        if isinstance(ship := game.get(number), Ship):
            ship.helm.rowing = False
        if not entry.members:
            encounter = under_way(game)
            encounter.entries.remove(entry)
            encounter.awaited = [each for each in encounter.awaited if each != entry.id]


def take_patterns(game: Game, ref: Referee) -> None:
    """Gives each ship its new initiative: a point lower in the same pattern, or rolled afresh."""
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
    return ref.roll(fighter, label, *initiative_modifiers(fighter))


def _group_entry(game: Game, character: Character, initiative: int | None) -> Entry | None:
    """The entry of its group that a creature can join, if there is one.

    One who has had a turn this round cannot share that of fellows still waiting for theirs.
    """
    if character.group is None:
        return None
    encounter = under_way(game)
    acted = character.id in encounter.acted
    fellows = (each for each in game.characters if each.group == character.group)
    for entry in filter(None, (entry_of(game, each.id) for each in fellows)):
        if initiative in (None, entry.initiative) and (not acted or has_acted(encounter, entry)):
            return entry
    return None
