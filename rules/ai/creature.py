"""What a creature would do with its turn, the best first."""

from collections.abc import Iterator

from rules.ai import (
    appraisal,
    caster,
    deckhand,
    driver,
    fighter,
    monster,
    officer,
    repelling,
    sailor,
)
from rules.ai.choice import Choice, because
from rules.ai.morale import LONG_FIGHT
from rules.characters.character import Character, Role
from rules.characters.immunities import immunity_to
from rules.characters.limbs import is_beaten
from rules.core.combatant import PARTY
from rules.core.condition import Descriptor
from rules.encounter.creatures import places
from rules.encounter.scenes.outcome import fate_of
from rules.encounter.ships import boarding, ranges
from rules.game import Game
from rules.moves.combat.grapple import PullAtCords
from rules.moves.creatures.care import FirstAid, SaveGear, SmotherFlames, StandUp
from rules.moves.creatures.movement import Flee
from rules.moves.turns.yielding import Yield
from rules.ships.ship import Ship


def choices(game: Game, me: Character) -> Iterator[Choice]:
    """What a creature would do, the best first.

    Its own safety leads, then its friends', then the fight, and then the ship's work.
    """
    if game.encounter and game.carrier(me).id in game.encounter.escaped:
        return
    here = game.carrier(me)
    own_ship = here if isinstance(here, Ship) and here.sides_with(me) else None
    yield from because("{Its} ship is beaten.", _give_up(game, me))
    yield from because("{It} {has|have} had enough.", _quit(game, me))
    yield Choice(StandUp(me), "{It} {is|are} prone.")
    yield from driver.choices(game, me)
    yield Choice(SaveGear(me), "Green fire is eating {its} gear.")
    yield from because("Someone is alight.", SmotherFlames.options(game, me))
    if _loses_heart(me):
        ways_out = (*_beg_quarter(game, me), Flee(me), *PullAtCords.options(game, me))
        yield from because("{It} {is|are} badly hurt.", ways_out)
    yield from monster.choices(game, me)
    yield from deckhand.in_peril(game, me)
    yield from sailor.get_clear(game, me)
    yield from _tend_the_wounded(game, me)
    yield from repelling.choices(game, me)
    yield from driver.as_a_passenger(game, me)
    if own_ship:
        yield from caster.quenching(game, me, own_ship)
    yield from caster.in_a_fight(game, me)
    foes = fighter.quarries(game, me)
    yield from officer.against_boarders(game, me)
    yield from fighter.hand_to_hand(game, me, foes)
    if own_ship and boarding.parties_on(game, own_ship):
        yield from sailor.board(game, me, own_ship)
    yield from officer.choices(game, me)
    if isinstance(here, Ship):
        yield from sailor.board(game, me, here)
    if own_ship:
        yield from deckhand.work(game, me, own_ship)
        yield from officer.own_work(me, own_ship)
        yield from sailor.save_the_ship(me, own_ship)
    yield from caster.before_blows(game, me)
    if own_ship and me.role in (Role.SAILOR, Role.GUNNER):
        yield from sailor.man_a_gun(game, me, own_ship)
    if me.role is not Role.ENGINEER:
        yield from fighter.from_afar(game, me, foes)
    if own_ship:
        yield from deckhand.con(game, me, own_ship)
        yield from sailor.work_the_ship(game, me, own_ship)
    yield from fighter.from_afar(game, me, foes)
    yield from caster.at_will(game, me)
    yield from driver.with_nothing_to_shoot(game, me)
    yield from fighter.at_the_enemys_craft(game, me)


def _give_up(game: Game, me: Character) -> Iterator[Yield]:
    """Yields, if its ship is beaten.

    A boarder with no ship behind it yields, unless the deck is all but won.
    """
    for move in Yield.options(game, me) if _can_fear(me) else ():
        if isinstance(deck := game.carrier(me), Ship):
            fighters = boarding.fighters_on(game, deck)
            ours = sum(1 + each.level for each in fighters if each.sides_with(me))
            theirs = sum(2 for each in fighters if not each.sides_with(me))
            others = any(each is not deck for each in ranges.enemies(game, me))
            if others or theirs + appraisal.defenders(deck) > ours:
                yield move


def _quit(game: Game, me: Character) -> Iterator[Flee | Yield]:
    """Flees or yields, if it has no ship behind it in a long fight at sea."""
    if game.encounter and game.encounter.round > LONG_FIGHT:
        ships = places.ships_in_order(game)
        if ships and all(fate_of(game, each) for each in ships if each.sides_with(me)):
            yield from (Flee(me), Yield(me))


def _beg_quarter(game: Game, me: Character) -> Iterator[Yield]:
    """Yields, if it is on an enemy's deck."""
    if isinstance(deck := game.carrier(me), Ship) and not deck.sides_with(me):
        yield Yield(me)


def _loses_heart(me: Character) -> bool:
    """Whether it is beaten and would run.

    Nobody runs for the players, and the undead and the mindless feel no fear.
    """
    return is_beaten(me) and _can_fear(me) and me.owner is None and me.side != PARTY


def _can_fear(me: Character) -> bool:
    return me.living and not immunity_to(me, [Descriptor.FEAR])


def _tend_the_wounded(game: Game, me: Character) -> Iterator[Choice]:
    yield from caster.healing(game, me)
    if me.owner is not None or me.side == PARTY or "heal" in me.skills:
        yield from because("A friend needs help.", FirstAid.options(game, me))
