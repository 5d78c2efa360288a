"""Who has hold of whom: a wrestler of one foe, or a monster of a ship and half its people."""

from collections.abc import Iterable

from rules.characters import limbs
from rules.characters.character import Character, Grip
from rules.characters.conditions import has_yielded, relieve, senseless
from rules.characters.offense import strike_with
from rules.characters.wounds import wound
from rules.core.bands import Band
from rules.core.blows import Blow, Harm, Source
from rules.core.referee import Referee
from rules.dice import parse
from rules.encounter.ships import ranges
from rules.game import Fighter, Game
from rules.ships import conditions as ship_conditions
from rules.ships.parts import Kind, aim_at
from rules.ships.ship import Ship
from rules.ships.targets import ShipPart

HELD_FAST, HEELED = "held fast", "heeled over"


def grips_on(holder: Character, held: Fighter) -> list[Grip]:
    return [each for each in holder.grips if each.held == held.id]


def holders(game: Game, held: Fighter) -> list[Character]:
    return [each for each in game.characters if each.grips and grips_on(each, held)]


def held_by(game: Game, holder: Character) -> list[Fighter]:
    """Whom it holds. Each once, creatures before ships."""
    held = filter(None, map(game.get, dict.fromkeys(grip.held for grip in holder.grips)))
    return sorted(held, key=lambda each: isinstance(each, Ship))


def ship_held_by(game: Game, holder: Character) -> Ship | None:
    return next((each for each in held_by(game, holder) if isinstance(each, Ship)), None)


def is_supple(holder: Character, grip: Grip) -> bool:
    """Whether a hold is by a limb that can be cut, and does not hamper its holder."""
    limb = limbs.limb_called(holder, grip.limb)
    return limb is not None and limb.supple


def let_go(
    game: Game, holder: Character, ref: Referee | None = None, of: Fighter | None = None
) -> None:
    """Releases one victim, or all that it holds."""
    _release(game, holder, grips_on(holder, of) if of else holder.grips, ref)


def drop_slack(game: Game, holder: Character, ref: Referee) -> None:
    """Ends each hold that it can no longer keep."""
    _release(game, holder, [e for e in holder.grips if not _can_keep(game, holder, e)], ref)
    if (ship := ship_held_by(game, holder)) and len(grips_on(holder, ship)) < limbs.LIMBS_TO_HOLD:
        let_go(game, holder, ref, ship)
    _end_pinning(game, holder)


def _end_pinning(game: Game, holder: Character) -> None:
    if not any(isinstance(e, Character) and e.has("pinned") for e in held_by(game, holder)):
        relieve(holder, "pinning")


def drop_unkept(game: Game, holder: Character, ref: Referee) -> None:
    """Ends each hold that needed a check this turn, and has not had it."""
    for held in held_by(game, holder):
        if any(grip.due for grip in grips_on(holder, held)):
            ref.begin(held, "{} {loses|lose} hold of {}", holder, held)
            let_go(game, holder, ref, held)


def tighten(game: Game, holder: Character, ref: Referee) -> None:
    """Crushes the ship and squeezes those in its limbs, or drops them, as its turn begins."""
    for held in held_by(game, holder):
        if isinstance(held, Ship):
            _crush(holder, held, ref)
        elif isinstance(held, Character) and is_supple(holder, grips_on(holder, held)[0]):
            if held.down:
                ref.begin(held, "{} drops {}", holder, held)
                let_go(game, holder, ref, held)
            else:
                constrict(holder, held, ref)
        else:
            holder.rule_set.holds.as_turn_begins(holder, grips_on(holder, held)[0])


def constrict(holder: Character, held: Character, ref: Referee) -> None:
    if holder.constrict:
        ref.begin(held, "{} constricts {}", holder, held)
        harm = Harm(ref.dice.roll(parse(holder.constrict)), least=1)
        wound(held, Blow((harm,), Source.MELEE, dealer=holder.who, qualities=("bludgeoning",)), ref)


def _crush(monster: Character, ship: Ship, ref: Referee) -> None:
    """Damages a held ship with its bite, or else its first attack, with no roll to hit."""
    weapon = max((each for each in monster.weapons if not each.ranged), key=limbs.is_beak)
    ref.begin(ship, "{} crushes {}", monster, ship)
    blow = strike_with(monster, weapon, 0).land(ref.dice)
    ShipPart(ship, aim_at(ship, Kind.HULL)).suffer(blow, ref)


def _release(game: Game, holder: Character, going: Iterable[Grip], ref: Referee | None) -> None:
    """Ends the grapple for whichever of the two is in no other."""
    if not (gone := list(going)):
        return
    holder.grips = [each for each in holder.grips if each not in gone]
    _end_pinning(game, holder)
    for one in (*filter(None, map(game.get, dict.fromkeys(e.held for e in gone))), holder):
        if holders(game, one):
            continue
        if isinstance(one, Ship):
            ship_conditions.relieve(one, HELD_FAST, ref)
        elif isinstance(one, Character):
            wrestling = any(not is_supple(one, each) for each in one.grips)
            was_in_it = one is not holder or not all(is_supple(one, each) for each in gone)
            if was_in_it:
                relieve(one, "pinned", ref)
            if was_in_it and not wrestling:
                relieve(one, "grappled", ref)


def _can_keep(game: Game, holder: Character, grip: Grip) -> bool:
    held, limb = game.get(grip.held), limbs.limb_called(holder, grip.limb)
    if held is None or held.gone or senseless(holder) or (limb and not limbs.hp_of(holder, limb)):
        return False
    if has_yielded(holder) or (isinstance(held, Character) and has_yielded(held)):
        return False
    band, supple = ranges.band_between(game, holder, held), limb is not None and limb.supple
    if not isinstance(held, Character):
        alongside = band is Band.BOARDING and holder.aboard is None
        afloat = isinstance(held, Ship) and held.has(HELD_FAST) and not held.foundering
        return alongside and afloat and supple
    escaped = game.encounter.escaped if game.encounter else []
    left = {game.carrier(each).id in escaped for each in (holder, held)}
    near = band in (None, Band.BOARDING) and len(left) == 1
    free = supple or not holder.rule_set.wrestling.binds_both
    return near and held.has("grappled") and (free or holder.has("grappled"))
