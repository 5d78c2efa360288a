"""Whom a button offers to cast a spell at. It goes by no figure that is kept from the caster."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from rules.characters.armor_class import worn_bonuses
from rules.characters.character import Character
from rules.characters.conditions import is_alight
from rules.characters.immunities import KINDS
from rules.characters.magic import purpose_of
from rules.characters.spells import FullSpell, Purpose, Work
from rules.characters.susceptibility import (
    as_it_falls_on,
    descriptors_of,
    is_of_sort,
    shrugs_off,
)
from rules.core.bands import Band
from rules.core.blows import Response
from rules.core.condition import Descriptor
from rules.encounter.creatures import aboard, swimming
from rules.encounter.vehicles import gaps
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, foes_of
from rules.moves.combat.blasts import harms_ships
from rules.moves.creatures.care import friends_of
from rules.ships.deck import distance
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship

MOST_TARGETS = 10  # on offer for one spell, so that a big fight costs no more than a small one
WIDEST_SHIFT = 20  # feet, by which an area is moved off its target to miss a friend


def sensible_targets(game: Game, caster: Character, spell: FullSpell) -> Iterator[list[Fighter]]:
    """Where a spell would do some good. Each list is the targets of one casting."""
    reach = Band.BOARDING if spell.from_caster == "burst" else spell.reach
    within = (e for e in _candidates(game, caster, spell) if _reaches(game, caster, e, reach))
    most = spell.caster_level if spell.one_a_level else spell.most_targets
    if spell.from_caster == "burst":
        company: list[Fighter] = [caster] if any(within) else []
    elif spell.allies:
        company = [e for e in within if not aboard.out_of_reach(game, caster, e)][:most]
    elif spell.foes:
        foes = list(within)
        together = (e for e in foes if game.carrier(e) is game.carrier(foes[0]))
        company = (foes if reach is Band.BOARDING or not game.ships else list(together))[:most]
    else:
        yield from ([each] for each in islice(within, MOST_TARGETS))
        return
    if company:
        yield company


def clear_of_friends(game: Game, caster: Character, spell: FullSpell, at: Fighter) -> Mark:
    """Aims an area at a foe on deck: on its square, or on one near it if that spares a friend."""
    ship, feet = game.carrier(at), spell.radius
    on_deck = isinstance(at, Character) and at.square and isinstance(ship, Ship)
    if (
        not (on_deck and feet and purpose_of(spell) is Purpose.HARMS)
        or spell.from_caster == "burst"
    ):
        return Mark(at)
    assert isinstance(at, Character)
    assert isinstance(ship, Ship)
    seen = [e for e in game.aboard(ship) if e.square and not (e.hidden or e.dead)]
    ours = {
        e.square for e in seen if e.sides_with(caster) and not (spell.from_caster and e is caster)
    }
    if all(distance(at.square, each) > feet for each in ours):
        return Mark(at)
    theirs = {each.square for each in seen if not (each.sides_with(caster) or each.down)}
    near = ship.deck.within(at.square, min(feet, WIDEST_SHIFT))
    clear = (centre for centre in near if all(distance(centre, each) > feet for each in ours))
    best = max(clear, key=lambda c: sum(distance(c, each) <= feet for each in theirs), default="")
    return Mark(at, Part(Kind.DECK, best) if best else None)


def knows(caster: Character, other: Character) -> bool:
    """Whether a caster may go by another's figures. The GM's masked creatures know each other's."""
    return not other.is_secret or (caster.is_secret and other.sides_with(caster))


def seen_proof(game: Game, foe: Character) -> set[Descriptor]:
    """The immunities that it has been seen to have, or any of those who were added with it."""
    fellows = (e for e in game.characters if e.seen_proof and e.group == foe.group and not e.hidden)
    seen = (each for one in (fellows if foe.group else [foe]) for each in one.seen_proof)
    return {kind for each in seen for kind in (each, *KINDS.get(each, ()))}


def can_harm(game: Game, caster: Character, spell: FullSpell, foe: Character) -> bool:
    """Whether a spell could do anything to a foe, for all that the caster knows."""
    if spell.work is Work.WARP or (not spell.amount and foe.has(spell.condition or "")):
        return False
    if knows(caster, foe):
        proof = {
            *foe.immunities,
            *(e.to for e in foe.damage_traits if e.response is Response.IMMUNE and not e.unless),
        }
        immune = all(part.energy in proof for part in spell.parts) and (
            spell.amount or spell.condition in foe.condition_immunities
        )
        return not (shrugs_off(foe, spell) or immune or as_it_falls_on(spell, foe).heals)
    too_big = not spell.amount and foe.size.steps > spell.largest.steps
    warded = spell.stopped_by and foe.has(spell.stopped_by)
    return not (too_big or warded or seen_proof(game, foe).intersection(descriptors_of(spell)))


def _candidates(game: Game, caster: Character, spell: FullSpell) -> Iterator[Fighter]:
    harms = purpose_of(spell) is Purpose.HARMS
    if not harms or spell.life:
        friends = [caster] if spell.personal else friends_of(game, caster)
        kindly = replace(spell, heals=True) if harms else spell
        yield from (
            e for e in friends if not (harms and spell.only) and _could_use(game, kindly, e)
        )
    for foe in foes_of(game, caster) if harms or (spell.life and not spell.only) else ():
        if not isinstance(foe, Character):
            if harms and _harms_craft(spell, foe):
                yield foe
        elif can_harm(game, caster, spell, foe) and (
            harms or (knows(caster, foe) and not spell.allies)
        ):
            yield foe
    yield from _own_craft(game, caster, spell)


def _own_craft(game: Game, caster: Character, spell: FullSpell) -> list[Fighter]:
    if spell.work in {Work.GUST, Work.FOG}:
        here, had = game.carrier(caster), "fogbound" if spell.work is Work.FOG else "fair wind"
        ours = isinstance(here, Ship) and here.sides_with(caster) and not here.hidden
        return [here] if ours and isinstance(here, Ship) and not here.has(had) else []
    if spell.work in {Work.MEND, Work.DOUSE}:
        crafts: tuple[Fighter, ...] = (*game.ships, *game.vehicles)
        return [each for each in crafts if each.sides_with(caster) and not each.hidden]
    return []


def _harms_craft(spell: FullSpell, craft: Fighter) -> bool:
    wind = spell.work is Work.GUST and isinstance(craft, Ship) and not craft.has("taken aback")
    return wind or spell.work is Work.SPLASH or harms_ships(spell)


def _could_use(game: Game, spell: FullSpell, friend: Character) -> bool:
    if friend.dead or not is_of_sort(friend, spell.only):
        return False
    if spell.work is Work.DOUSE:
        return is_alight(friend)
    if spell.work is Work.STABILIZE:
        return friend.dying
    if spell.heals and not spell.temporary:
        healed = as_it_falls_on(spell, friend).heals
        return bool(healed) and friend.rule_set.keeper.may_need_healing(friend)
    if spell.work or friend.has(spell.condition or ""):
        return False
    if spell.for_swimmers:
        return swimming.is_in_the_sea(game, friend)
    worn = {} if friend.is_secret else worn_bonuses(friend)
    idle = [
        each.type is not None and worn.get(each.type, 0) >= each.amount for each in spell.bonuses
    ]
    return not (friend.down or (idle and all(idle)))


def _reaches(game: Game, caster: Character, other: Fighter, reach: Band) -> bool:
    if reach is Band.BOARDING:
        return aboard.out_of_reach(game, caster, other) is None
    band = aboard.band_from(game, caster, other)
    return gaps.within(game, caster, other, reach) if band is None else band.steps <= reach.steps
