"""A fight's result, as an audience may know it."""

from msgspec import Struct

from rules.characters.character import Character
from rules.commands.samples.sample import SAMPLES
from rules.core.words import names, say
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import Ending, Fate
from rules.encounter.turns.control import controllers
from rules.game import Fighter, Game
from rules.moves.campaign.prizes import prizes_for, wrecks
from rules.ships.crew import Priority
from rules.ships.ship import Ship
from rules.sight.audience import Audience

MOST_HONOURED = 3


class SeenEnding(Struct, frozen=True, kw_only=True):
    ending: Ending
    side: str
    how: tuple[str, ...]
    troubles: tuple[str, ...]  # what is still leaking or burning
    to_save: tuple[tuple[str, str], ...]  # the keys and names of players' ships that need it
    to_take: tuple[tuple[str, str], ...] = ()  # and of prizes
    to_pick_up: tuple[tuple[str, str], ...] = ()  # and of wrecks that have hands left
    salvager: str = ""  # who may take those: a captain, or the GM
    of_a_sample: bool = False
    voyage_taps: int | None = None  # if it hands back to a voyage: the count on that button
    other_samples: tuple[str, ...] = ()
    did_most: tuple[tuple[str, int], ...] = ()  # names, and the damage that each dealt

    @property
    def headline(self) -> str:
        return f"{self.ending}: {self.side}" if self.side else self.ending


def see_ending(game: Game, audience: Audience) -> SeenEnding | None:
    if (result := outcome(game)) is None:
        return None
    by_fate: dict[tuple[Fate, str], list[Fighter]] = {}
    lost_ships = {each.id for each, _ in result.losers}
    for fighter, fate in result.losers:
        # A ship's fate speaks for those aboard.
        if not (isinstance(fighter, Character) and fighter.aboard in lost_ships):
            by_fate.setdefault((fate, _why(fighter, fate, audience)), []).append(fighter)
    how = (
        say(fate, names(who, most=5), why).told_to(audience) for (fate, why), who in by_fate.items()
    )
    came_through = say("{} came through the storm.", names(result.saved, most=5)).told_to(audience)
    troubled = [e for e in game.ships if e.troubles and not e.foundering and audience.sees(e)]
    afloat = (e for e in game.ships if e.in_the_fight and not e.hidden)
    victor = next((each for each in afloat if each.allegiance == result.victor), None)
    played = game.encounter.sample if game.encounter else None
    return SeenEnding(
        ending=result.ending,
        side=result.side,
        how=tuple(filter(None, (came_through, *how))),
        to_take=tuple((e.key, e.name) for e in prizes_for(game, victor)) if victor else (),
        to_pick_up=tuple((e.key, e.name) for e in wrecks(game)) if victor else (),
        did_most=_did_most(game, audience),
        voyage_taps=way_back(game),
        salvager="captain" if victor and controllers(game, victor) else "GM",
        of_a_sample=played is not None,
        other_samples=tuple(each for each in SAMPLES if played and each != played.kind),
        troubles=_troubles(troubled, audience),
        to_save=tuple(
            (e.key, e.name)
            for e in troubled
            if controllers(game, e) and not (e.helm.priority is Priority.SURVIVAL or e.surrendered)
        ),
    )


def _why(loser: Fighter, fate: Fate, audience: Audience) -> str:
    """What beat a ship, as it follows its fate."""
    if not isinstance(loser, Ship):
        return ""
    if fate is Fate.LOST and not loser.in_the_fight:
        return ": foundered" if loser.foundering else ": burnt out"
    peril = loser.struck_for if fate is Fate.STRUCK else None
    return f": {peril.then}" if peril and (peril.is_overt or audience.knows(loser)) else ""


def _troubles(ships: list[Ship], audience: Audience) -> tuple[str, ...]:
    """Those in the same trouble share a line."""
    alike: dict[str, list[Ship]] = {}
    for ship in ships:
        alike.setdefault(" and ".join(ship.troubles), []).append(ship)
    told = (say("{} {is|are} still {}.", names(who, most=8), how) for how, who in alike.items())
    return tuple(filter(None, (each.told_to(audience) for each in told)))


def _did_most(game: Game, audience: Audience) -> tuple[tuple[str, int], ...]:
    dealt = game.encounter.dealt if game.encounter else {}
    scores = [(e.name, n) for at, n in dealt.items() if (e := game.get(at)) and audience.sees(e)]
    return tuple(sorted(scores, key=lambda score: -score[1])[:MOST_HONOURED])


def way_back(game: Game) -> int | None:
    """The count on the button that leaves a voyage's scene, once that has come to its result."""
    voyage = game.voyage
    met = voyage and voyage.engagement and voyage.engagement.sighting
    return voyage.taps if voyage and met and outcome(game) else None
