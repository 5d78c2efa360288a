"""The ready foes of foes.toml, built at the party's level."""

from statistics import mean

from msgspec import convert

from rules.characters.armor_class import bare_ac
from rules.characters.character import Character, Role
from rules.characters.creation import HIGHEST_LEVEL, Sheet, create, usual_bonus
from rules.commands.campaign.library import load_company
from rules.commands.combat.casting import add_listed
from rules.commands.enlisting import NewcomerOptions
from rules.commands.table import Show, Table
from rules.core.bands import Band
from rules.core.combatant import PARTY, Visibility
from rules.core.record import Record, read_figures
from rules.core.referee import Referee
from rules.core.words import for_the_gm, say
from rules.encounter.creatures import aboard
from rules.game import Game
from rules.ships import design
from rules.ships.crew import Grade
from rules.ships.ship import Orders, Ship
from rules.weapons.attack_text import read_weapons


class Creatures(Record, kw_only=True):
    name: str
    count: int = 1
    role: Role | None = None
    levels: float = 1  # for each of the party's
    more_levels: int = 0
    sheet: dict[str, object] = {}  # as /character add takes it
    skills: dict[str, int] = {}  # on top of its level
    weapons: str  # {melee} and {ranged} are its attack bonuses
    spells: str = ""
    swim: int = 0
    constrict: str = ""
    hit_on: int | None = (
        None  # a monster's defense keeps pace with the gunners: about this roll hits
    )


class FoeShip(Record, kw_only=True):
    name: str
    ship_class: str
    count: int = 1
    weapons: str | None = None
    crew: Grade = Grade.SEASONED
    hands: int = 0  # on top of its complement
    orders: Orders = Orders.FIGHT
    hidden: bool = False
    starts_at: Band | None = None
    cargo: str = ""
    gold: int = 0  # for each level
    aboard: list[Creatures] = []


class Foe(Record, kw_only=True):
    about: str
    side: str
    match: str  # the class of ship for which it is a fair fight
    ships: list[FoeShip] = []
    monsters: list[Creatures] = []


FOES = read_figures(__package__, "foes.toml", dict[str, Foe])


def party_levels(game: Game) -> tuple[int, int]:
    """Gives the party's best ship's level and its characters' average; either fills in for both."""
    ships = [e.level for e in game.ships if e.side == PARTY and not (e.sunk or e.hidden)]
    party = [e for e in game.characters if e.side == PARTY and not (e.dead or e.hidden)]
    levels = [each.level for each in party if each.owner] or [each.level for each in party]
    people = round(mean(levels)) if levels else max(ships, default=1)
    return max(ships, default=people), people


def load_foe(
    table: Table,
    called: str,
    level: int | None,
    name: str | None,
    terms: NewcomerOptions,
    craft: str | None,
) -> Show:
    table.require_gm("load a ready foe")
    foe = FOES[called]
    afloat, afoot = party_levels(table.game) if level is None else (level, level)
    entry = build(foe, afloat, afoot, table.ref, table.game.settings.creature_visibility)
    show = load_company(table, entry, name, terms, craft)
    levels = f"level {afloat}" + f" afloat and {afoot} on deck" * (afloat != afoot)
    advice = say("{} Made for a {} of {}.", foe.about, foe.match, levels)
    table.ref.aside(None, "{}", for_the_gm(advice))
    return show


def build(foe: Foe, afloat: int, afoot: int, ref: Referee, seen: Visibility) -> Game:
    """Makes a ready foe. `seen` is how its creatures are shown."""
    game = Game()
    for vessel in foe.ships:
        for name in _numbered(vessel.name, vessel.count):
            ship = _ship(len(game.combatants) + 1, name, vessel, afloat)
            game.combatants[ship.id] = ship
            for hand in [e for kind in vessel.aboard for e in _enrol(game, kind, afoot, seen)]:
                aboard.embark(game, hand, ship, None, ref)
                hand.serves = ship.id if hand.role else None
                if ship.hidden and not hand.hidden:
                    hand.visibility, hand.revealed_as = Visibility.HIDDEN, seen
    for kind in foe.monsters:
        for monster in _enrol(game, kind, afloat, seen):  # it is ships that they fight
            monster.starts_at = Band.CLOSE
    for each in game.combatants.values():
        each.side = foe.side
    return game


def _ship(number: int, name: str, vessel: FoeShip, level: int) -> Ship:
    ship = design.build(
        number, name, vessel.ship_class, ranks=level, weapons=vessel.weapons, grade=vessel.crew
    )
    ship.crew.hands += vessel.hands
    ship.crew.complement += vessel.hands
    ship.helm.orders, ship.starts_at = vessel.orders, vessel.starts_at
    ship.cargo, ship.purse = vessel.cargo, vessel.gold * level or None
    ship.visibility = Visibility.HIDDEN if vessel.hidden else Visibility.OPEN
    return ship


def _enrol(game: Game, kind: Creatures, party: int, seen: Visibility) -> list[Character]:
    level = min(HIGHEST_LEVEL, max(1, int(party * kind.levels) + kind.more_levels))
    first, made = len(game.combatants) + 1, []
    for number, name in enumerate(_numbered(kind.name, kind.count), first):
        one = create(number, name, convert(kind.sheet | {"level": level}, Sheet))
        melee, ranged = (f"{usual_bonus(one, ranged=each):+}" for each in (False, True))
        one.weapons = read_weapons(kind.weapons.format(melee=melee, ranged=ranged))
        one.skills = {skill: level + more for skill, more in kind.skills.items()}
        one.role, one.visibility, one.group = kind.role, seen, first if kind.count > 1 else None
        one.swim, one.constrict = kind.swim, kind.constrict
        if kind.hit_on is not None:
            _keep_pace(one, design.usual_attack(party) + kind.hit_on)
        add_listed(one, kind.spells)
        game.combatants[number] = one
        made.append(one)
    return made


def _keep_pace(monster: Character, to_hit: int) -> None:
    """Sets a monster's AC and defense, so that the same roll hits under either rule set."""
    monster.ac = to_hit
    monster.basic_defense = to_hit - bare_ac(monster)


def _numbered(name: str, count: int) -> list[str]:
    return [name] if count == 1 else [f"{name} {number}" for number in range(1, count + 1)]
