"""A ship's deck, as an audience may see it."""

from collections import Counter

from rules.characters.character import Character
from rules.encounter.creatures import grips
from rules.encounter.ships import boarding, cords
from rules.encounter.tagging import sides_of, tags_of
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.ships import conditions
from rules.ships.breaking import unsound_squares
from rules.ships.hulls import Mast
from rules.ships.parts import Kind, part_called
from rules.ships.ship import Ship
from rules.ships.weather import Canvas
from rules.sight.audience import Audience
from rules.sight.deck import DeckPlan, Gauge, MastMark, Party, Sail, Token, WeaponMark


def see_deck(game: Game, ship: Ship, audience: Audience) -> DeckPlan:
    hull, known = ship.hull, audience.knows(ship)
    burning = ship.burning
    damaged = hull.damaged if known else ()
    tags, sides = tags_of(game), sides_of(game)
    side = sides[ship.allegiance]
    ends = (e.bound if e.holder == ship.id else e.holder for e in cords.cords_at(game, ship))
    return DeckPlan(
        tag=tags[ship.id],
        side=side,
        length=ship.length,
        beam=ship.beam,
        squares=ship.deck.squares,
        burning=tuple(name for name in burning if name in ship.deck),
        holes=tuple(hull.holes),
        unsound=tuple(unsound_squares(ship)),
        damaged=tuple(
            name
            for name in damaged
            if part_called(ship, name).kind is not Kind.MAST and not ship.is_hole(name)
        ),
        breaches=tuple(hull.breaches.items()),
        masts=tuple(
            MastMark(
                square=mast.square,
                size=mast.size,
                sail=sail_of(ship, mast),
                tears=mast.tears,
                broken=mast.broken,
                damaged=known and hull.mast_is_damaged(mast),
                burning=mast.name in burning,
                sail_burning=mast.sail in burning,
            )
            for mast in ship.masts
        ),
        weapons=tuple(
            WeaponMark(each.square, each.drawn_as, each.in_action) for each in ship.weapons
        ),
        tokens=tuple(
            Token(
                each.square,
                tags[each.id],
                sides[each.allegiance] if _is_boarder(each, ship) else side,
                each.wound_step,
                each.down,
                order.has_the_turn(game, each),
            )
            for each in game.aboard(ship)
            if has_a_token(each, audience)
        ),
        boarders=tuple(
            Party(tags[e.id], sides[e.allegiance], e.crew.away)
            for e in boarding.parties_on(game, ship)
            if audience.sees(e)
        ),
        cords=tuple(Counter(tags[n] for n in ends if audience.sees(game.get(n))).items()),
        limbs=_limbs_on_deck(game, ship, audience),
        gauge=gauge_of(ship) if known else None,
        wind=game.wind,
        weather=game.weather or "",
        state=ship.state,
    )


def sail_of(ship: Ship, mast: Mast) -> Sail:
    """How the sail on a mast is carried, for every picture that shows it."""
    if mast.shredded or ship.furled:
        return "shredded" if mast.shredded else "furled"
    if ship.has(Canvas.HOVE_TO):
        return "hove to"
    if any(not effect.sails for effect in conditions.effects(ship).values()):
        return "slack"
    return "reefed" if ship.has(Canvas.REEFED) else "set"


def gauge_of(fighter: Fighter) -> Gauge:
    if not isinstance(fighter, Ship):
        return Gauge("HP", fighter.hp, fighter.max_hp)
    return Gauge(*fighter.hull.gauge)


def has_a_token(character: Character, audience: Audience) -> bool:
    return bool(character.square) and audience.sees(character) and not character.dead


def _is_boarder(character: Character, ship: Ship) -> bool:
    if character.serves == ship.id or character.sides_with(ship):
        return False
    return bool(ship.side) or character.owner is not None


def _limbs_on_deck(game: Game, ship: Ship, audience: Audience) -> tuple[str, ...]:
    """The squares that a monster's limbs lie on: at the rail, and where each victim stands."""
    victims = {each.id: each.square for each in game.aboard(ship) if audience.sees(each)}
    squares = (
        grip.square if grip.held == ship.id else victims.get(grip.held)
        for each in game.characters
        if each.grips and audience.sees(each)
        for grip in each.grips
        if grips.is_supple(each, grip)
    )
    return tuple(filter(None, squares))
