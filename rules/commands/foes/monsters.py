"""Fits a sea monster to the party. It is a race: how long it lasts, against how soon it heaves."""

from math import exp, log, sqrt
from statistics import mean

from msgspec.structs import replace

from rules.characters import limbs
from rules.characters.character import Character
from rules.characters.offense import routines
from rules.commands.foes import strength
from rules.commands.foes.building import make_creature
from rules.commands.foes.catalogue import Creatures, Foe
from rules.commands.foes.party import PartyRoster
from rules.core.bands import Band
from rules.core.blows import Source
from rules.core.sizes import Size
from rules.dice import parse
from rules.encounter.creatures import aboard
from rules.game import Game
from rules.moves.monsters.holds import CAPSIZE_DC
from rules.moves.monsters.repelling import AXES, GANG, MOST_GANGS
from rules.weapons.attacks import MOST_ALIKE
from rules.weapons.damage_text import with_bonus

OPENING_ROUNDS = 2  # to close and to seize, however few the defenders
EVEN_ROUNDS = 1.2  # that it must then last to win half its fights against one defender
HANDS_A_DEFENDER = 3
STEEPNESS = 3.0  # the log of the odds, for each e-fold of those rounds
HEAVES_ON = 10  # the roll with which a fitted monster heels the party's ship
BITES_TO_FELL = 4
MOST_A_DIE = 10  # added to its damage
FLEES_AT = 0.75  # of its hit points, lost


def fit(game: Game, foe: Foe, level: int, wanted: float) -> Foe:
    """Gives it the size, heave, hit points, limbs and blows for those log odds."""
    rounds = _even_rounds(PartyRoster.of(game)) * exp(-wanted / STEEPNESS)
    return replace(foe, monsters=[_lasting(game, each, level, rounds) for each in foe.monsters])


def advantage(game: Game, foe: Foe, level: int) -> float:
    """The log of the odds that the party wins."""
    party, rounds = PartyRoster.of(game), 0.0
    for kind in foe.monsters:
        monster = make_creature(kind, level, game.settings)
        killed = monster.hp * FLEES_AT / _harm(party, monster)
        maimed = kind.limbs / 2 * limbs.LIMB_HP / _cutting(party, monster)
        rounds += kind.count * min(killed, maimed)
    return STEEPNESS * log(_even_rounds(party) / rounds)


def _even_rounds(party: PartyRoster) -> float:
    """More defenders hold out longer, since its limbs are shared among them."""
    hands = sum(each.crew.hands for each in party.ships)
    defenders = max(1, len(party.people) + hands / HANDS_A_DEFENDER)
    return OPENING_ROUNDS + EVEN_ROUNDS * sqrt(defenders)


def _lasting(game: Game, kind: Creatures, level: int, rounds: float) -> Creatures:
    party, monster = PartyRoster.of(game), make_creature(kind, level, game.settings)
    ship = max(party.ships, key=lambda each: each.size)
    size: Size = max(monster.size, ship.hull_size, key=lambda each: each.steps)
    sailing = sum(each.value for each in aboard.seamanship(game, ship)[1])
    cut = _cutting(party, monster) * rounds / limbs.LIMB_HP
    count = min(MOST_ALIKE, max(limbs.LIMBS_TO_SEIZE, 2 * round(cut)))
    # It sweeps the deck in half its rounds, sharing its limbs among the people and the hands.
    squeezes = (1 + count / (len(party.people) + 1)) * rounds / 2
    return replace(
        kind,
        sheet=kind.sheet | {"size": size, "hp": round(_harm(party, monster) * rounds / FLEES_AT)},
        limbs=count,
        bite=_blow(party, BITES_TO_FELL, 2) or kind.bite,
        constrict=_blow(party, squeezes, 1) or kind.constrict,
        cmb=max(CAPSIZE_DC, sailing + 14) - HEAVES_ON,
    )


def _blow(party: PartyRoster, hits: float, dice: int) -> str:
    """The damage, in so many d6, that fells one of the party in that many hits, if any."""
    if not (people := [strength.with_figures(each) for each in party.people if not each.down]):
        return ""
    wanted = mean(e.hp / hits + (e.rule_set.defense.armor_dr(e) or 0) for e in people)
    more = round(wanted - parse(f"{dice}d6").average)
    return with_bonus(f"{dice}d6", min(MOST_A_DIE * dice, max(0, more)))


def _harm(party: PartyRoster, monster: Character) -> float:
    """What the party takes off its hit points in a round.

    Blades are at its body half the time, and a limb that they sever costs it half as much again.
    """
    ac, dr = monster.ac or 0, monster.rule_set.defense.armor_dr(monster) or 0
    shot = sum(
        max(0, parse(gun.engine.damage).average - dr)
        * strength.chance(ship.crew.attack - monster.rule_set.pace.lag(ship.level), ac)
        / max(1, gun.engine.idle + 1 - bool(party.people))  # they help to load
        for ship in party.ships
        for gun in ship.guns
        if Band.BOARDING in gun.engine.reach and gun.engine.source is not Source.GREEN_FIRE
    )
    spells = sum(map(strength.spellfire, party.people))  # often saved against
    return max(1, shot + (spells + _blades(party, ac, dr)) / 2 + _cutting(party, monster) / 4)


def _cutting(party: PartyRoster, monster: Character) -> float:
    """What their blades and the hands' axes deal to its limbs in a round."""
    ac, ship = limbs.limb_ac(monster), max(party.ships, key=lambda each: each.size)
    gangs = min(MOST_GANGS, ship.crew.capacity / GANG)
    axes = gangs * AXES.average * strength.chance(ship.crew.attack, ac)
    return (axes + _blades(party, ac)) / 2


def _blades(party: PartyRoster, ac: int, dr: int = 0) -> float:
    """What the party's melee weapons deal in a round."""
    return sum(
        max((strength.blows(one, e, ac, dr) for e in routines(one) if not e[0].ranged), default=0)
        for one in map(strength.with_figures, party.people)
    )
