"""A creature aboard ship: when it boards, and what work it turns to."""

from collections.abc import Iterator

from rules.ai import appraisal, captain, marksman, tactics
from rules.ai.choice import Choice, because
from rules.characters.character import Character, Role
from rules.characters.checks import skill_bonus
from rules.core.bands import Band
from rules.encounter.creatures import aboard, swimming
from rules.encounter.ships import boarding, ranges
from rules.encounter.turns import order
from rules.game import Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.gunnery import Fire
from rules.moves.combat.strikes import Boost
from rules.moves.creatures.melee import JoinMelee
from rules.moves.creatures.movement import CROSSING_DC, GoAboard, has_gap
from rules.moves.creatures.shipwork import Bail, FightFire, HelpSail, Plug, Reload
from rules.ships.ship import Ship

SAFE_LEAP, SURE_LEAP = 8, 3  # the most that it will need on the d20, with the sea below
GOOD_SAILOR = 5


def get_clear(game: Game, me: Character) -> Iterator[Choice]:
    """Ways for a creature to get out of danger.

    It leaves the sea, the flames, the hold, or a ship with nothing left to fight for.
    """
    here = game.carrier(me)
    ours = [e for e in game.ships if e.sides_with(me) and e.in_the_fight and not e.hidden]
    if swimming.is_in_the_sea(game, me):
        yield from because("{It} {is|are} in the sea.", (GoAboard((me,), ship) for ship in ours))
    if not isinstance(here, Ship):
        return
    if here.foundering:
        for ship in ours:
            yield from because("The ship is lost.", _crossings(game, me, ship, desperate=True))
    if (not me.square or me.square in here.burning) and aboard.has_a_safe_square(game, here):
        why = "The deck is burning under {them}." if me.square else "{It} {has|have} fallen below."
        yield Choice(GoAboard((me,), here), why)


def go_home(game: Game, me: Character) -> Iterator[GoAboard]:
    here = game.carrier(me)
    for ship in game.ships if isinstance(here, Ship) and not here.sides_with(me) else ():
        if ship.sides_with(me) and ship.in_the_fight and not ship.hidden:
            yield from _crossings(game, me, ship)


def board(game: Game, me: Character, ship: Ship) -> Iterator[Choice]:
    """A creature's choices in a boarding.

    Marines go whenever they can, a sailor or an archer with the crew's party, and an officer never.
    """
    if not ship.sides_with(me):
        yield Choice(JoinMelee(me, ship), "The deck is there to be taken.")
        yield from because(
            "{Its} work here is done.", () if ship.in_the_fight else go_home(game, me)
        )
        return
    if boarding.parties_on(game, ship):
        yield Choice(JoinMelee(me, ship), "Boarders are on the deck.")
    elif me.role in (None, Role.SAILOR) and ranges.is_placed(game, ship):
        for enemy in ranges.enemies(game, ship):
            if isinstance(enemy, Ship) and (
                tactics.is_a_marine(me) or ship.crew.away_on == enemy.id
            ):
                yield from because("The enemy is alongside.", _crossings(game, me, enemy))


def save_the_ship(me: Character, ship: Ship) -> Iterator[Choice]:
    if ship.burning:
        yield Choice(FightFire((me,), ship), "The ship is on fire.")
    if appraisal.is_battered(ship):
        yield Choice(Plug(me, ship), "The ship is badly holed.")
    if ship.crippled:
        yield Choice(Bail(me, ship), "The ship is half full of water.")


def man_a_gun(game: Game, me: Character, ship: Ship) -> Iterator[Choice]:
    return because("A gun bears.", _shots(game, me, ship))


def work_the_ship(game: Game, me: Character, ship: Ship) -> Iterator[Choice]:
    """A creature's work on the guns, sails and hull.

    It waits while there is an enemy on the deck.
    """
    if boarding.enemies_on_deck(game, ship):
        return
    sails = Choice(HelpSail(me, ship), "A better-sailed ship shoots better.")
    yield Choice(Reload(me, ship), "A gun is slow to load.")
    if skill_bonus(me, "sailing") >= GOOD_SAILOR and me.role is not Role.CAPTAIN:
        yield sails
    yield from man_a_gun(game, me, ship)
    yield Choice(Plug(me, ship), "The ship is holed.")
    yield sails
    yield Choice(Bail(me, ship), "There is water in the hold.")


def _shots(game: Game, me: Character, ship: Ship) -> Iterator[Fire]:
    """The shots that a creature would take with the ship's weapons.

    It does not spend a shot at long odds while the ship may yet close the range this round, nor
    fire a siege engine that would keep it from running.
    """
    if not ranges.is_placed(game, ship):
        return
    entry = order.entry_of(game, ship.id)
    has_sailed = entry is None or order.has_acted(order.under_way(game), entry)
    enemies = sorted(ranges.enemies(game, ship), key=lambda e: ranges.band(game, ship, e).steps)
    for enemy in enemies[:1]:
        band = ranges.band(game, ship, enemy)
        guns = marksman.guns_for(game, ship, enemy)
        loaded = [each for each in guns if not each.ready_in and band in each.engine.reach]
        if loaded and not has_sailed and captain.means_to_run(game, ship):
            loaded = [each for each in loaded if each.engine.turret]
        for gun in sorted(loaded, key=lambda each: not each.engine.turret):
            if has_sailed or not gun.engine.reach[band]:
                best = marksman.aim_for(game, ship, enemy, gun.engine)
                spot, flaming = (None, False) if enemy.is_secret else best
                yield Fire(ship, Mark(enemy, spot), (gun,), gunner=me, boost=Boost(flaming=flaming))


def _crossings(
    game: Game, me: Character, ship: Ship, *, desperate: bool = False
) -> Iterator[GoAboard]:
    """The ways that a creature would cross to a ship alongside.

    A poor jumper waits for the planks, and all but the best use them once they are down.
    """
    here = game.carrier(me)
    if not isinstance(here, Ship) or ranges.band_between(game, here, ship) is not Band.BOARDING:
        return
    needs = CROSSING_DC - max(skill_bonus(me, "jump"), skill_bonus(me, "tumble"))
    if has_gap(game, here, ship) and needs > SURE_LEAP:
        yield GoAboard((me,), ship, careful=True)
    if needs <= SAFE_LEAP or desperate or not has_gap(game, here, ship):
        yield GoAboard((me,), ship)
