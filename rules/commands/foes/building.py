"""Makes a ready foe's ships and creatures from their description."""

from msgspec import Struct, convert
from msgspec.structs import asdict

from rules.characters.armor_class import bare_ac
from rules.characters.character import Character
from rules.characters.creation import HIGHEST_LEVEL, Sheet, create, usual_bonus
from rules.characters.spells import ready_under
from rules.commands.combat.casting import add_listed
from rules.commands.foes.catalogue import Creatures, Foe, FoeShip
from rules.core.bands import Band
from rules.core.combatant import Visibility
from rules.core.referee import Referee
from rules.encounter.creatures import aboard
from rules.game import Game
from rules.settings import Settings
from rules.ships import design
from rules.ships.ship import Ship
from rules.weapons.attack_text import read_weapons


class FoeLevels(Struct, frozen=True):
    afloat: int  # of ships and monsters
    afoot: int  # of those aboard


def build(foe: Foe, levels: FoeLevels, settings: Settings, ref: Referee) -> Game:
    """Makes a ready foe, as a game of its own to be set down in another."""
    game = Game()
    for vessel in foe.ships:
        for at, name in enumerate(_numbered(vessel.name, vessel.count)):
            ship = make_ship(vessel, levels.afloat, len(game.combatants) + 1, name)
            game.combatants[ship.id] = ship
            for kind in [] if at else vessel.aboard:
                for hand in _enrol(game, kind, levels.afoot, settings):
                    hand.creature_type = foe.creature_type
                    aboard.embark(game, hand, ship, None, ref)
                    hand.serves = ship.id if hand.role else None
                    if ship.hidden and not hand.hidden:
                        hand.visibility, hand.revealed_as = Visibility.HIDDEN, hand.visibility
    for kind in foe.monsters:
        for monster in _enrol(game, kind, levels.afloat, settings):  # it is ships that they fight
            monster.starts_at = Band.CLOSE
    for each in game.combatants.values():
        each.side = foe.side
    return game


def make_ship(vessel: FoeShip, level: int, number: int = 0, name: str = "") -> Ship:
    ranks = max(1, level + vessel.more_levels)
    ship = design.build(
        number, name, vessel.ship_class, ranks=ranks, weapons=vessel.weapons, grade=vessel.crew
    )
    ship.crew.hands += vessel.hands
    ship.crew.complement += vessel.hands
    ship.helm.orders, ship.starts_at = vessel.orders, vessel.starts_at
    ship.cargo, ship.purse = vessel.cargo, vessel.gold * level or None
    ship.visibility = Visibility.HIDDEN if vessel.hidden else Visibility.OPEN
    return ship


def make_creature(kind: Creatures, party: int, settings: Settings, number: int = 0) -> Character:
    """Makes one of a kind, for a party of that level."""
    level = min(HIGHEST_LEVEL, max(1, int(party * kind.levels) + kind.more_levels))
    one = create(number, kind.name, convert(kind.sheet | {"level": level}, Sheet), settings.rules)
    melee, ranged = (f"{usual_bonus(one, ranged=each):+}" for each in (False, True))
    one.weapons = read_weapons(kind.weapons.format(melee=melee, ranged=ranged, **asdict(kind)))
    one.skills = {skill: level + more for skill, more in kind.skills.items()}
    one.role, one.visibility = kind.role, settings.creature_visibility
    one.swim, one.constrict, one.capsizes = kind.swim, kind.constrict, kind.capsizes
    one.cmb, ready = kind.cmb, ready_under(settings.rules)
    if kind.hit_on is not None:
        _keep_pace(one, design.usual_attack(party) - one.rule_set.pace.lag(party) + kind.hit_on)
    add_listed(one, ", ".join(e for e in kind.spells if e.rpartition(" ")[0] in ready))
    one.rule_set.levels.make_ready(one)
    return one


def _enrol(game: Game, kind: Creatures, party: int, settings: Settings) -> list[Character]:
    first, made = len(game.combatants) + 1, []
    for number, name in enumerate(_numbered(kind.name, kind.count), first):
        one = game.combatants[number] = make_creature(kind, party, settings, number)
        one.name, one.group = name, first if kind.count > 1 else None
        made.append(one)
    return made


def _keep_pace(monster: Character, to_hit: int) -> None:
    """Sets a monster's AC and defense, so that the same roll hits under any rule set."""
    monster.ac = to_hit
    monster.basic_defense = to_hit - bare_ac(monster)


def _numbered(name: str, count: int) -> list[str]:
    return [name] if count == 1 else [f"{name} {number}" for number in range(1, count + 1)]
