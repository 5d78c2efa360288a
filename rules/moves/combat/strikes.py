"""One attack, from anything at anything: the attacker's strike against the target's rules."""

from msgspec import Struct
from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.conditions import concealment, cure, effects
from rules.characters.defense import decides_hits_on
from rules.characters.figures import FIGURES, Cure
from rules.core.blows import DamagePart, Energy, Source, Strike
from rules.core.combatant import Who
from rules.core.events import Swing, Verdict
from rules.core.referee import Referee
from rules.core.words import Sentence, say
from rules.dice import D100, OWN_TOTAL, Expression, Modifier, Sway
from rules.encounter.turns import order
from rules.encounter.vehicles import gaps
from rules.encounter.weather import shooting
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Aim, land_attack
from rules.moves.combat.precision import friend_is_at_blows
from rules.vehicles.vehicle import Vehicle

FLAMING = DamagePart(Expression.of(1, 6), Energy.FIRE)
VEHICLES_COVER = "partial cover"


class Boost(Struct, frozen=True, kw_only=True):
    """What the attacker adds to a weapon's own figures."""

    bonus: int = 0
    damage: tuple[DamagePart, ...] = ()
    flaming: bool = False
    touch: bool = False
    sway: Sway | None = None


PLAIN = Boost()


def in_context(game: Game, strike: Strike, by: Fighter, at: Fighter, boost: Boost) -> Strike:
    """Adds the boost, the ships' lead, a vehicle's cover, concealment and the weather."""
    here, there = game.carrier(by), game.carrier(at)
    to_hit, cover = [Modifier(boost.bonus, "bonus"), Modifier(0, sway=boost.sway)], []
    if isinstance(by, Character) and by.pack_tactics and friend_is_at_blows(game, by, at):
        to_hit.append(Modifier(0, "pack tactics", Sway.ADVANTAGE))
    if isinstance(by, Character) and not isinstance(at, Character):
        strike = replace(strike, at_craft=by.rule_set.pace.on_an_attack(by))
    if strike.source is not Source.MELEE and OWN_TOTAL not in strike.to_hit:
        to_hit.append(gaps.range_penalty(game, by, at, strike.name))
    if at is there:
        lead = order.lead(game, here, there)
        to_hit.append(Modifier(max(0, lead) * by.sides_with(here), "lead"))
        cover.append(Modifier(max(0, -lead), "lead"))
    sheltered = isinstance(there, Vehicle) and there is not here
    if isinstance(at, Character) and sheltered and not any(each.cover for each in effects(at)):
        cover.append(Modifier(FIGURES.conditions[VEHICLES_COVER].defense, VEHICLES_COVER))
    concealed = concealment(at) if isinstance(at, Character) else 0
    strike = replace(
        strike,
        to_hit=(*strike.to_hit, *to_hit),
        cover=tuple(cover),
        extras=(*strike.extras, *boost.damage, *([FLAMING] if boost.flaming else [])),
        touch=strike.touch or boost.touch,
        miss_chance=0 if strike.automatic else max(strike.miss_chance, concealed),
    )
    return shooting.through_the_weather(game, strike, by, at)


def resolve(game: Game, strike: Strike, where: Aim, weapon: Sentence, ref: Referee) -> bool:
    """Rolls one attack, in a paragraph of its own, and lands it if it hits."""
    paragraph, at = ref.begin(where.at), where.at
    astray = goes_astray(strike.by, "Miss chance", strike.miss_chance, ref)
    blow = None if astray else where.target.meet(strike, ref)
    use_up_openings(game, strike, at)
    unsettled = blow is not None and not decides_hits_on(at)
    if unsettled:
        paragraph.title = say("{} at {}", weapon, at)
    else:
        paragraph.title = tell_swing(strike, at, weapon, ref, hit=blow is not None)
    if blow is not None:
        land_attack(game, where, blow, ref)
    return blow is not None and not unsettled


def use_up_openings(game: Game, strike: Strike, at: Fighter) -> None:
    """Ends the conditions that last for one attack, made or suffered."""
    for one, by in ((game.get(strike.by.id), Cure.ATTACKING), (at, Cure.ATTACKED)):
        if isinstance(one, Character) and one.conditions:
            cure(one, by)


def goes_astray(by: Who, label: str, chance: int, ref: Referee) -> bool:
    """Rolls a miss chance of so many in 100. With no chance of it, nothing is rolled."""
    if not chance:
        return False
    check = ref.roll(by, f"{label} ({chance}%)", dice=D100)
    astray = check.roll.total <= chance
    check.verdict = Verdict.FAILURE if astray else Verdict.SUCCESS
    return astray


def tell_swing(
    strike: Strike, at: Fighter, weapon: Sentence, ref: Referee, *, hit: bool
) -> Sentence:
    ref.record(Swing(strike.by, at.who, hit))
    return say("{} hits {}" if hit else "{} misses {}", weapon, at)
