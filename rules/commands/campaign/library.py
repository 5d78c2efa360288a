"""/library: combatants to and from a shelf, alone or as a company."""

from copy import deepcopy

from rules import bounds, document
from rules.characters.character import Character
from rules.characters.levels import adopt_rules
from rules.commands.campaign.arriving import announce_company, heads_of, set_down
from rules.commands.creatures.character import add_creatures
from rules.commands.enlisting import (
    NewcomerOptions,
    announce,
    copier,
    enlist,
    free_name,
    require_room,
    require_their_rules,
    side_called,
    take_any_vacancy,
)
from rules.commands.fields.everyone import give_to, show_as
from rules.commands.lookup import find_craft
from rules.commands.table import Show, Table
from rules.commands.vehicles.vehicle import put_on_the_road
from rules.core.combatant import PARTY, Visibility
from rules.core.names import fold, group_name
from rules.core.words import for_the_gm, names, say
from rules.encounter.creatures import aboard
from rules.encounter.turns.control import controllers
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.campaign.carrying import as_new, lift, with_their_people
from rules.refusal import Refusal, counted, listed
from rules.ships.ship import Ship
from rules.vehicles.figures import FIGURES, Plan, Propulsion
from rules.vehicles.vehicle import Vehicle

GROUP = "group"


def entry_for(table: Table, named: list[Fighter], *, alone: bool = False) -> Game:
    """Makes a shelf's entry of unharmed copies. A player takes only their own, and no notes."""
    caller = table.caller
    if any(each.owner != caller.id for each in named):
        table.require_gm("save something that you do not own")
    people = named if alone else with_their_people(table.game, named)
    theirs = [e for e in people if caller.gm or (e.owner == caller.id and not e.hidden)]
    company = [e for e in theirs if e in named or not (isinstance(e, Character) and e.dead)]
    a_scene = len(named) > 1 or isinstance(named[0], Character)
    entry = lift(table.game, company, table.ref.dice, with_ranges=a_scene and caller.gm)
    entry.settings = Game().settings
    for copy in entry.combatants.values():
        as_new(copy)
        if not caller.gm:
            copy.note, copy.starts_at, copy.starts_from = "", None, {}
        if len(company) == 1:
            copy.owner, copy.side = None, "" if copy.side == PARTY else copy.side
            if isinstance(copy, Character):
                copy.group = copy.revealed_as = None
    if caller.gm:
        _keep_planned_ranges(table.game, entry)
    if a_scene and caller.gm:
        _keep_the_road(table.game, entry)
    return entry


def _keep_planned_ranges(game: Game, entry: Game) -> None:
    """Turns a range set against a foe who is not saved into the range from all other sides."""
    left = [each for each in game.combatants.values() if each.id not in entry.combatants]
    for copy in entry.combatants.values():
        one = game.combatants[copy.id]
        foes = (each for each in left if not each.sides_with(one))
        planned = (one.starts_from.get(e.id) or e.starts_from.get(one.id) for e in foes)
        bands = filter(None, planned)
        copy.starts_at = min(bands, key=lambda band: band.steps, default=copy.starts_at)


def _keep_the_road(game: Game, entry: Game) -> None:
    """Copies a prepared chase's speeds, and its head start on the last of those not saved."""
    left = (each.distance for each in game.vehicles if each.id not in entry.combatants)
    last = min(left, default=0)
    for vehicle in [each for each in game.vehicles if not each.wrecked]:
        if isinstance(copy := entry.get(vehicle.id), Vehicle):
            copy.speed, copy.distance = vehicle.speed, riding.on_the_map(vehicle.distance - last)


def kind_of(entry: Game) -> str:
    first, *more = heads_of(list(entry.combatants.values()))
    return GROUP if more else type(first).__name__.lower()


def name_of(entry: Game) -> str:
    """Names an entry after its first combatant: `Orc` for Orc 1 to Orc 8."""
    first, *more = heads_of(list(entry.combatants.values()))
    return group_name(first.name) if more else first.name


def describe(entry: Game) -> str:
    """Describes an entry: `Wolf, a corvette`, or for a group their names."""
    first, *more = heads = heads_of(list(entry.combatants.values()))
    if more:
        return listed((each.name for each in heads), most=6)
    if isinstance(first, Character):
        return f"{first.name}, a level {first.level} character"
    return f"{first.name}, a {first.ship_class if isinstance(first, Ship) else first.kind}"


def contents_of(entry: Game) -> str:
    everyone = list(entry.combatants.values())
    others = len(everyone) - len(heads_of(everyone))
    return describe(entry) + (f", with {counted(others, 'creature')}" if others else "")


def is_the_same(saved: Game, entry: Game) -> bool:
    """Whether it is the saved thing at another time: a character may have gained levels."""
    old, new = (heads_of(list(each.combatants.values())) for each in (saved, entry))
    if len(old) > 1:
        return {fold(each.name) for each in old} <= {fold(each.name) for each in new}
    if isinstance(old[0], Character) and isinstance(new[0], Character):
        alike = old[0].level <= new[0].level and old[0].size is new[0].size
        return alike and fold(old[0].name) == fold(new[0].name)
    return fold(describe(saved)) == fold(describe(entry))


def lost_in_replacing(saved: Game, entry: Game) -> list[str]:
    """What a saved entry has that a new copy lacks, in words."""
    newer = {fold(each.name): each for each in entry.combatants.values()}
    lost = []
    for old in saved.combatants.values():
        if (new := newer.get(fold(old.name))) is None:
            lost.append(old.name)
        else:
            lost += [f"{old.name}'s {each}" for each in _lacking(old, new)]
    return lost


def _lacking(old: Fighter, new: Fighter) -> list[str]:
    lacks = {"note": old.note not in new.note}
    if isinstance(old, Character) and isinstance(new, Character):
        lacks["levels"] = new.level < old.level
    elif isinstance(old, Ship) and isinstance(new, Ship):
        lacks["ranks"] = new.ranks < old.ranks
        lacks["weapons"] = len(new.weapons) < len(old.weapons)
        lacks[f"{old.crew.grade} crew"] = new.crew.craft < old.crew.craft
        lacks["hands"] = new.crew.hands < old.crew.hands
        lacks["cargo"] = old.cargo not in new.cargo
        lacks["gold"] = (new.purse or 0) < (old.purse or 0)
    return [what for what, is_lost in lacks.items() if is_lost]


def load_entry(
    table: Table, text: str, name: str | None, terms: NewcomerOptions, craft: str | None
) -> Show:
    entry = document.load(text)
    bounds.require_copyable(text, len(entry.combatants), terms.count)
    require_their_rules(table, entry.characters, "That entry")
    if len(entry.combatants) > 1 or any(each.is_secret for each in entry.characters):
        take_any_vacancy(table, terms)
    if not table.caller.gm:  # this channel's GM may be a player where the notes were written
        for each in entry.combatants.values():
            each.note, each.starts_at = "", None
    if len(entry.combatants) == 1:
        (original,) = entry.combatants.values()
        sideless, known = terms.side is None, table.last_id
        show = _load_one(table, original, name, terms, craft)
        if sideless:
            _tell_of_rivals(table, [e for e in table.game.combatants.values() if e.id > known])
    else:
        show = load_company(table, entry, name, terms, craft)
    if entry.note and table.caller.gm:
        table.ref.aside(None, "{}", for_the_gm(say("Your note: {}", entry.note)))
    return show


def load_company(
    table: Table, entry: Game, name: str | None, terms: NewcomerOptions, craft: str | None
) -> Show:
    """Adds an entry of several as it was saved, but for the options that are given."""
    if not table.caller.gm:
        return _load_for_a_player(table, entry, name, terms, craft)
    require_room(table.game, len(entry.combatants) * terms.count)
    _apply(table, entry, terms)
    company = []
    for _ in range(terms.count):
        company += set_down(table, deepcopy(entry), name)
    if craft is not None:
        _put_aboard(table, heads_of(company), craft)
    show = announce_company(table, company)
    if terms.side is None:
        _tell_of_rivals(table, company)
    show.gm_first = True  # the entry's name may tell what is hidden in it
    return show


def _tell_of_rivals(table: Table, company: list[Fighter]) -> None:
    """Warns the GM when what they have loaded will fight their other forces too."""
    game, numbers = table.game, {each.id for each in company}
    heads = heads_of(list(game.combatants.values()))
    the_gms = [e for e in heads if e.side != PARTY and e.in_the_fight and not controllers(game, e)]
    new = [each for each in the_gms if each.id in numbers]
    others = (each for each in the_gms if each.id not in numbers)
    if new and (rivals := [each for each in others if not any(map(each.sides_with, new))]):
        text = "{} {is an enemy|are enemies} of {} too. To make allies, load with side:{}."
        warning = say(text, names(new), names(rivals), rivals[0].allegiance)
        table.ref.aside(None, "{}", for_the_gm(warning))


def _load_for_a_player(
    table: Table, entry: Game, name: str | None, terms: NewcomerOptions, craft: str | None
) -> Show:
    """Adds each of an entry's creatures as the player's own character."""
    if len(entry.characters) < len(entry.combatants):
        table.require_gm("load a ship or a vehicle")
    shows = [_load_one(table, each, name, terms, craft) for each in entry.characters]
    return Show(cards=shows[0].cards, newcomers=[n for each in shows for n in each.newcomers])


def _apply(table: Table, entry: Game, terms: NewcomerOptions) -> None:
    everyone = list(entry.combatants.values())
    heads = heads_of(everyone)
    sides = {each.allegiance for each in heads}
    side = PARTY if terms.owner and terms.side is None else terms.side
    for fighter in [e for e in everyone if side is not None and e.allegiance in sides]:
        fighter.side = side_called(table.game, side or "")
        fighter.owner = fighter.owner if fighter.side == PARTY else None
    for fighter in entry.characters if side is not None else []:
        if not fighter.side and (under := entry.get(fighter.aboard)):
            aboard.sign_on(fighter, under)
    for head in heads:
        if terms.owner is not None:
            give_to(Table(entry, table.caller, table.ref), head, terms.owner)
        if terms.visibility is not None:
            show_as(entry, head, terms.visibility)


def _put_aboard(table: Table, heads: list[Fighter], typed: str) -> None:
    carrier = find_craft(table, typed)
    if carrier.sunk:
        raise Refusal(f"{carrier.name} has sunk.")
    for each in heads:
        if not isinstance(each, Character):
            raise Refusal(f"{each.name} is not a creature, and cannot go aboard anything.")
        each.aboard, each.starts_at = carrier.id, None
        if isinstance(carrier, Ship):
            aboard.embark(table.game, each, carrier, None, table.ref)
    if carrier.hidden:
        show_as(table.game, carrier, Visibility.HIDDEN)


def _load_one(
    table: Table, original: Fighter, name: str | None, terms: NewcomerOptions, craft: str | None
) -> Show:
    called = name or free_name(table.game, original.name, terms.count)
    if terms.owner is None and table.caller.gm:
        secrecy = None if original.visibility is Visibility.OPEN else original.visibility
        terms.side = terms.side or original.side or None
        terms.visibility = terms.visibility or secrecy
    if isinstance(original, Character):
        adopt_rules(original, table.game.settings.rules)
        return add_creatures(table, called, terms, craft, copier(original))
    table.require_gm("load a ship or a vehicle")
    if craft is not None:
        raise Refusal(f"{original.name} is not a creature, and cannot go aboard anything.")
    if isinstance(original, Ship):
        return announce(table, enlist(table, called, terms, copier(original)))
    if terms.count > 1:
        raise Refusal("Vehicles are loaded one at a time.")
    preset = FIGURES.presets.get(original.kind, Plan(squares=2, hp=1))
    horses = str(preset.horses) if original.drive is Propulsion.PULLED else None
    return Show(cards=[put_on_the_road(table, called, copier(original), terms, None, horses).id])
