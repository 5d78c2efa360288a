"""Plays an attack many times over, and counts what comes of it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from rules.characters import limbs
from rules.characters.character import Character
from rules.commands.table import Table
from rules.core.events import Damage, Swing
from rules.encounter.ships import cords
from rules.game import Fighter, Game
from rules.odds.trials import Chance, Trials
from rules.refusal import Refusal
from rules.vehicles.vehicle import Vehicle

MOST_TRIALS = 4_000


class Prospect(Struct, frozen=True, kw_only=True):
    weapon: str
    hit: Chance | None  # none for what makes no attack roll
    then: dict[str, Chance]  # given a hit
    damage: float  # on average, given a hit


class Odds(Struct, frozen=True, kw_only=True):
    attacker: str
    target: str
    prospects: list[Prospect]
    unusable: list[str]  # why each other weapon cannot be used
    trials: int


@dataclass
class _AttackTally:
    play: Callable[[Table], None]
    hits: int = 0
    damage: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)


def sample(
    trials: Trials,
    plays: Mapping[str, Callable[[Table], None]],
    attacker: str,
    victim: Fighter,
    *,
    rolled: bool,
) -> Odds:
    before = _harms(trials.table().game, victim.id)
    tallies, unusable = {label: _AttackTally(play) for label, play in plays.items()}, []
    for label, tally in list(tallies.items()):
        try:
            _try(trials, tally, victim.id, before, rolled=rolled)
        except Refusal as refusal:
            unusable.append(str(refusal))
            del tallies[label]
    if not tallies:
        raise Refusal(unusable[0])
    count = 1
    while count < MOST_TRIALS and not trials.spent:
        for tally in tallies.values():
            _try(trials, tally, victim.id, before, rolled=rolled)
        count += 1
    prospects = [
        Prospect(
            weapon=label,
            hit=Chance(tally.hits, count) if rolled else None,
            then={what: Chance(n, tally.hits) for what in before if (n := tally.outcomes[what])},
            damage=tally.damage / max(1, tally.hits),
        )
        for label, tally in tallies.items()
    ]
    return Odds(
        attacker=attacker,
        target=victim.name,
        prospects=prospects,
        unusable=list(dict.fromkeys(unusable)),
        trials=count,
    )


def _try(
    trials: Trials, tally: _AttackTally, victim: int, before: dict[str, int], *, rolled: bool
) -> None:
    table = trials.table()
    tally.play(table)
    events = table.ref.events
    trials.charge(table)
    if not rolled or any(isinstance(e, Swing) and e.hit for e in events):
        tally.hits += 1
        tally.damage += sum(e.taken for e in events if isinstance(e, Damage) and e.who.id == victim)
        after = _harms(table.game, victim)
        tally.outcomes.update(what for what, was in before.items() if after[what] > was)


def _harms(game: Game, number: int) -> dict[str, int]:
    """How much of each kind of harm it has come to. An attack does whatever it makes more of."""
    it = game.combatants[number]
    tied = len(cords.cords_at(game, it))
    harms = {"cuts a cord": -tied, "binds": tied}
    if isinstance(it, Character):
        crippled = sum(
            1 + (each.rounds or 0) for each in it.conditions if it.effect_of(each).crippling
        )
        afflicted = sum(not it.effect_of(each).crippling for each in it.conditions)
        return harms | {
            "severs a limb": len(limbs.severed(it)),
            "cripples": crippled,
            "afflicts": afflicted,
            "drops": it.down,
            "kills": it.dead,
        }
    if isinstance(it, Vehicle):
        fittings = [each for each in (it.propulsion, it.device) if each]
        return {
            "breaks": it.broken + sum(each.broken for each in fittings),
            "destroys the part": sum(not each.hp for each in fittings),
            "wrecks": it.wrecked,
            "fells a hand": -it.crew,
        }
    return harms | {
        "breaches": it.hull.inflow,
        "holes": len(it.hull.holes),
        "ignites": len(it.hull.burning),
        "tears a sail": sum(mast.tears for mast in it.masts),
        "fells a mast": sum(mast.broken for mast in it.masts),
        "wrecks a weapon": sum(not weapon.in_action for weapon in it.weapons),
        "fells a hand": -it.crew.hands,
        "sinks": it.foundering,
    }
