"""Whom a creature attacks, and with what."""

from collections import Counter
from collections.abc import Iterator

from rules.ai.choice import Choice, because
from rules.characters.character import Character
from rules.encounter.creatures import aboard, grips, swimming
from rules.encounter.scenes.outcome import fate_of
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.combat import precision
from rules.moves.combat.aiming import Mark, foes_of
from rules.moves.combat.attack import AttackWithExtra, MakeAttack
from rules.moves.combat.grapple import Grapple, Hold, PullAtCords
from rules.moves.creatures.extras import Switch
from rules.ships.parts import Kind
from rules.ships.ship import Ship

CROWD = 3  # attackers, past which the next looks for another foe
WEIGHED = 3  # foes, so that a big fight costs no more than a small one


def quarries(game: Game, me: Character) -> list[Character]:
    """The enemy creatures worth attacking, the best first.

    Those on its own deck lead, and the worst hurt of those uncrowded.
    """
    friends = (e for e in game.characters if e.sides_with(me) and e.spent.action and not e.hidden)
    crowds = Counter(each.last_attack.target for each in friends if each.last_attack)
    foes = [e for e in foes_of(game, me) if isinstance(e, Character) and not fate_of(game, e)]
    foes = [each for each in foes if not riding.is_hitched(game, each)] if game.vehicles else foes
    before_me = sum(e.id < me.id and not e.hidden for e in game.characters)
    first = before_me % max(1, len(foes))  # or of equals, all would pick on the same one
    return sorted(
        foes[first:] + foes[:first],
        key=lambda e: (e.aboard != me.aboard, crowds[e.id] // CROWD, -e.wound_step),
    )[:WEIGHED]


def is_beside(game: Game, me: Character, foe: Character) -> bool:
    """Whether a foe is near enough to fight hand to hand.

    Across a rail is within the rules' reach, but the autopilot goes aboard to use a blade.
    """
    at_sea = isinstance(game.carrier(me), Ship) and isinstance(game.carrier(foe), Ship)
    return me.aboard == foe.aboard if at_sea else not aboard.out_of_reach(game, me, foe)


def hand_to_hand(game: Game, me: Character, foes: list[Character]) -> Iterator[Choice]:
    near = [each for each in foes if is_beside(game, me, each)]
    if me.has("pinned"):
        holders = (each for each in near if grips.grips_on(each, me))
        yield from because(
            "{It} {is|are} pinned.", (Grapple(me, e, Hold.BREAK_FREE) for e in holders)
        )
    for held in (e for e in near if any(grip.due for grip in grips.grips_on(me, e))):
        if me.constrict or sum(each.count for each in me.weapons if not each.ranged) == 1:
            yield Choice(Grapple(me, held, Hold.DAMAGE), "{It} {has|have} a hold to keep.")
    if near:
        yield from because(
            "The enemy is at close quarters.", (m for m in Switch.options(game, me) if m.on)
        )
        yield from because(
            "The enemy is at close quarters.", _attacks(game, me, near, ranged=False)
        )
    for holder in grips.holders(game, me) if me.has("grappled") else ():
        if not holder.hidden:
            yield Choice(Grapple(me, holder, Hold.BREAK_FREE), "{It} cannot fight while held.")


def from_afar(game: Game, me: Character, foes: list[Character]) -> Iterator[Choice]:
    yield from because("There is a clear shot.", _attacks(game, me, foes, ranged=True))


def at_the_enemys_craft(game: Game, me: Character) -> Iterator[Choice]:
    """Attacks on an enemy ship or vehicle.

    With no creature to fight, an archer shoots at the hands, and a brute breaks the hull.
    """
    yield from because("{It} {is|are} harpooned.", PullAtCords.options(game, me))
    crafts = [e for e in foes_of(game, me) if not isinstance(e, Character)][:WEIGHED]
    for craft in crafts:
        for move in MakeAttack.against(me, Mark(craft, Kind.CREW if _manned(craft) else None)):
            if move.weapons(game)[0].ranged:
                yield Choice(move, "There is a clear shot.")
        if game.carrier(me) is me and not swimming.is_in_the_sea(game, me):
            yield from because("{Its} prey is in reach.", MakeAttack.against(me, Mark(craft)))


def _manned(craft: Fighter) -> bool:
    return isinstance(craft, Ship) and craft.crew.aboard > 0


def _attacks(
    game: Game, me: Character, foes: list[Character], *, ranged: bool
) -> Iterator[MakeAttack]:
    """Its attacks on these foes, the best first.

    A weapon that suits the range comes first. At close quarters any will do. A rogue goes
    for whoever is open to a sneak attack.
    """
    if precision.standing_extras(me):
        foes = sorted(foes, key=lambda foe: not precision.is_open(game, me, foe, melee=not ranged))
    for foe in foes:
        plain = MakeAttack.against(me, Mark(foe))
        suited = [move for move in plain if move.weapons(game)[0].ranged == ranged]
        for move in suited if suited or ranged else plain:
            yield from AttackWithExtra.upon(game, move)
            yield move
