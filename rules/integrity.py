"""Checks that a game from outside hangs together.

The loader has checked each figure alone, and `bounds` will check its size.
"""

from collections.abc import Iterable, Iterator

from rules.characters.character import Character
from rules.characters.checks import MOST_SKILLS
from rules.characters.conditions import MOST_CONDITIONS
from rules.characters.creation import HIT_DICE
from rules.characters.limbs import MOST_LIMBS
from rules.characters.magic import as_cast_by, sharing_with
from rules.characters.rule_sets import RULE_SETS
from rules.characters.spells import MOST_SPELLS, Spell, ready_under, require_sense
from rules.core.bands import Band
from rules.core.names import fold, is_stored_name
from rules.core.sizes import Size
from rules.core.tags import is_tag
from rules.dice import parse
from rules.game import MOST_COMBATANTS, MOST_CORDS, Encounter, Fighter, Game
from rules.refusal import Refusal
from rules.ships.crew import Task
from rules.ships.design import MAST_PLACES
from rules.ships.figures import FIGURES
from rules.ships.jobs import REPAIR_MINUTES
from rules.ships.ship import Ship
from rules.ships.weather import is_foul
from rules.vehicles.vehicle import Vehicle
from rules.voyage.soundness import findings
from rules.weapons.attacks import MOST_WEAPONS
from rules.weapons.engines import ENGINES, MOST_MOUNTS, Mount

LARGEST_ID = 10**9
LONGEST_FIGHT = 500_000  # rounds or turns, which leaves them room to count on
LARGEST_BONUS = 10_000

Finding = tuple[bool, str]  # whether it is as it should be, and what is wrong if not


def verify(game: Game) -> None:
    for sound, fault in _findings(game):
        if not sound:
            raise Refusal(f"That game is damaged: {fault}.")


def _findings(game: Game) -> Iterator[Finding]:
    everyone = game.combatants
    yield len(everyone) <= MOST_COMBATANTS, f"it has over {MOST_COMBATANTS} combatants"
    yield _distinct((fold(e.name), e.hidden) for e in everyone.values()), "two have the same name"
    for number, fighter in everyone.items():
        for sound, fault in _fighter(game, number, fighter):
            yield sound, f"combatant {number} {fault}"
    yield len(game.cords) <= MOST_CORDS, "it has too many cords"
    for cord in game.cords:
        ends = isinstance(game.get(cord.holder), Ship) and cord.bound in everyone
        yield ends and cord.holder != cord.bound, "a cord is tied to nothing"
    yield is_foul(game.weather) == (game.coming is not None), "its sea does not suit its weather"
    places = [each.at for each in game.road.hazards]
    yield places == sorted(places), "the hazards on its road are out of order"
    sides = (chase.fleeing, chase.pursuers) if (chase := game.road.chase) else ()
    yield all(map(is_stored_name, sides)), "its chase has a side that cannot be used"
    if game.encounter is not None:
        yield from _encounter(game, game.encounter)
    yield from findings(game.voyage, game.ships)


def _fighter(game: Game, number: int, fighter: Fighter) -> Iterator[Finding]:
    yield number == fighter.id and 0 < number < LARGEST_ID, "has the wrong id"
    yield is_stored_name(fighter.name), "has a name that cannot be used"
    yield not fighter.side or is_stored_name(fighter.side), "has a side that cannot be used"
    yield fighter.owner is None or 0 < fighter.owner < 2**63, "has an owner who cannot exist"
    planned = (fighter.starts_at, *fighter.starts_from.values())
    yield Band.BEYOND not in planned, "is to start out of range"
    if isinstance(fighter, Ship):
        yield from _ship(fighter)
    elif isinstance(fighter, Vehicle):
        yield from _mounts(fighter.weapons)
        hands = [*fighter.team, *filter(None, [fighter.driver])]
        yield all(map(game.character, hands)), "has a driver or team that is not there"
        yield fighter.size.steps >= Size.LARGE.steps and fighter.ramming <= 100, "is the wrong size"
    else:
        yield from _character(game, fighter)


def _ship(ship: Ship) -> Iterator[Finding]:
    deck, hull, crew = ship.deck, ship.hull, ship.crew
    helped = [each.agility for each in ship.helm.helped.values()]
    yield is_stored_name(ship.ship_class), "is of a class with a name that cannot be used"
    yield crew.overhaul <= REPAIR_MINUTES, "takes too long over its repairs"
    yield ship.material in hull.materials, "is of a material that its hull cannot be"
    yield ship.hull_size in FIGURES.hull_sizes, "has a hull of no known size"
    helped += [each.agility for each in ship.conditions]
    yield _modest(ship.base_agility, ship.handiness, ship.ranks, *helped), "is too agile"
    yield len(ship.conditions) <= 2 * MOST_CONDITIONS, "has too many conditions"
    yield all(_is_label(each.name) for each in ship.conditions), "has an unusable condition"
    yield [mast.place for mast in ship.masts] in MAST_PLACES, "has masts out of place"
    stands = [mast.square for mast in ship.masts] + [weapon.square for weapon in ship.weapons]
    yield all(square in deck for square in stands), "has a mast or weapon off its deck"
    yield from _mounts(ship.weapons)
    yield bool(crew.away) <= (crew.away_on is not None), "has boarders on no ship"
    yield crew.sailing >= 0, "has more hands at work than in its crew"
    at_work = crew.jobs or crew.bailing or crew.plugging or crew.firefighting
    yield hull.mended_by_hands or not at_work, "has work that a pool hull lacks"
    masts, sails = {mast.name for mast in ship.masts}, {mast.sail for mast in ship.masts}
    squares, sections = set(deck.squares), set(deck.sections)
    for names, possible in (
        (hull.damaged, squares | sections | masts),
        (hull.holes, squares),
        (hull.breaches, sections),
        (hull.burning, squares | masts | sails),
        (hull.lingering, squares | sections | masts | sails),
    ):
        yield set(names) <= possible, "has damage to a part that it lacks"
    yield _distinct(hull.burning), "burns twice in one place"
    yield hull.share_left >= 0, "holds more water than it can"
    parts = {Task.MEND: sails, Task.RIG: sails, Task.REPAIR: squares, Task.PATCH: sections}
    yield all(job.part in parts[job.task] for job in crew.jobs), "has a job on a part that it lacks"


def _mounts(weapons: list[Mount]) -> Iterator[Finding]:
    yield len(weapons) <= MOST_MOUNTS, "has too many weapons"
    yield _distinct(fold(each.name) for each in weapons), "has two weapons of one name"
    for weapon in weapons:
        engine = weapon.engine
        yield (
            is_stored_name(weapon.name),
            f"has a weapon's name that cannot be used, {weapon.name!r}",
        )
        usable = _is_dice(engine.damage) and bool(engine.reach)
        known = weapon.drawn_as in ENGINES and is_stored_name(weapon.kind)
        modest = (
            engine.multiplier <= 10 and weapon.level <= 100 and _modest(engine.idle, engine.crew)
        )
        yield usable and modest and known, "has a weapon that is unusable"


def _character(game: Game, character: Character) -> Iterator[Finding]:
    craft = game.get(character.aboard)
    yield character.aboard is None or isinstance(craft, Ship | Vehicle), "is aboard nothing"
    on_deck = isinstance(craft, Ship) and character.square in craft.deck
    yield on_deck or not character.square, "stands on a square that is not there"
    yield max(len(character.grips), len(character.limb_damage)) <= MOST_LIMBS, "has too many limbs"
    for grip in character.grips:
        held = game.get(grip.held)
        at_the_rail = isinstance(held, Ship) and grip.square in held.deck
        in_hand = isinstance(held, Character) and held is not character and not grip.square
        yield at_the_rail or in_hand, "grapples nobody"
    yield 0 <= (character.group or 0) < LARGEST_ID, "is in a group that cannot exist"
    yield _modest(character.initiative), "has an initiative that is out of bounds"
    named = [*character.skills, *(each.name for each in character.conditions)]
    named += [each.source for each in character.conditions if each.source]
    named += [e.against for each in character.conditions for e in each.bonuses if e.against]
    named += [each.name for each in character.weapons] + [each.name for each in character.spells]
    named += [each.condition for each in character.spells if each.condition is not None]
    yield all(map(_is_label, named)), "has a skill, condition or weapon with an unusable name"
    yield len(character.weapons) <= MOST_WEAPONS, "has too many weapons"
    yield len(character.conditions) <= 2 * MOST_CONDITIONS, "has too many conditions"
    yield set(character.hit_dice) <= set(HIT_DICE), "has a hit die that does not exist"
    yield len(character.skills) <= MOST_SKILLS, "has too many skills"
    yield len(character.spells) <= MOST_SPELLS, "has too many spells"
    yield all(_is_spell(character, each) for each in character.spells), "has an unusable spell"
    yield not character.constrict or _is_dice(character.constrict), "constricts with no dice"
    for weapon in character.weapons:
        dice = [weapon.damage, *(extra.damage for extra in weapon.extras)]
        yield len(dice) < 10 and all(map(_is_dice, dice)), "has a weapon whose damage is not dice"


def _encounter(game: Game, encounter: Encounter) -> Iterator[Finding]:
    yield all(map(game.get, encounter.escaped)), "someone who is not there has escaped"
    yield not encounter.storm or is_foul(game.weather), "it has a storm in fair weather"
    yield all(map(game.get, encounter.prizes)), "a prize is not there"
    tags = encounter.tags.values()
    yield _distinct(tags) and all(map(is_tag, tags)), "its tags cannot be used"
    numbers = [entry.id for entry in encounter.entries]
    members = [number for entry in encounter.entries for number in entry.members]
    yield len(numbers) <= 2 * MOST_COMBATANTS, "the order is too long"
    yield (
        _distinct(numbers) and max(numbers, default=0) <= encounter.entries_made,
        "its order is misnumbered",
    )
    counts = encounter.round, encounter.turns, encounter.entries_made
    yield max(counts) <= LONGEST_FIGHT, "its encounter has run too long"
    initiatives = (abs(entry.initiative) for entry in encounter.entries)
    yield max(initiatives, default=0) <= LONGEST_FIGHT, "an initiative is out of bounds"
    yield (
        _distinct(encounter.awaited) and set(encounter.awaited) <= set(numbers),
        "it awaits nobody",
    )
    yield encounter.current in (None, *numbers), "the turn belongs to nobody in the order"
    yield (
        all(entry.members or is_stored_name(entry.name) for entry in encounter.entries),
        "an entry has no name",
    )
    pairs = (0 < one < other < LARGEST_ID for one, row in encounter.ranges.items() for other in row)
    yield all(pairs) and encounter.opening_range is not Band.BEYOND, "its range table is garbled"
    for listing in (members, encounter.placed):
        there = all((each := game.get(number)) and not each.hidden for number in listing)
        yield there and _distinct(listing), "the encounter lists someone twice, hidden or not there"
    yield not any(isinstance(game.get(n), Vehicle) for n in members), "a vehicle is in the order"


def _distinct(items: Iterable[object]) -> bool:
    every = list(items)
    return len(set(every)) == len(every)


def _modest(*figures: int) -> bool:
    """Whether these figures are small enough for play to add to them and store the sum."""
    return all(abs(figure) <= LARGEST_BONUS for figure in figures)


def _is_label(text: str) -> bool:
    """Whether text can be a name. A stat block's can be longer than those that people may type."""
    return bool(fold(text)) and len(text) <= 100 and len(text.splitlines()) == 1


def _is_spell(character: Character, spell: Spell) -> bool:
    if spell.effect and not any(spell.effect in ready_under(each) for each in RULE_SETS):
        return False
    figures = (spell.attack, spell.damage, spell.defense, spell.saves, spell.dc, spell.radius)
    if any(each.uses != spell.uses for each in sharing_with(character, spell)):
        return False
    try:
        require_sense(as_cast_by(character, spell))
    except Refusal:
        return False
    return _modest(*filter(None, figures))


def _is_dice(text: str) -> bool:
    try:
        parse(text)
    except Refusal:
        return False
    return True
