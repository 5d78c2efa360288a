"""A battle: it goes on while two sides can and will fight."""

from rules.characters.character import Character
from rules.characters.limbs import is_a_monster, is_beaten
from rules.encounter.scenes.outcome import Ending, Fate, Outcome, fate_of
from rules.encounter.scenes.scene import Backdrop, Scene
from rules.encounter.turns import order
from rules.game import Fighter
from rules.ships.ship import Ship


class Battle(Scene):
    backdrops = (Backdrop.CHART, Backdrop.ROAD)

    @property
    def is_on(self) -> bool:
        return self.game.encounter is not None

    def outcome(self) -> Outcome | None:
        """Who holds the field. None while two sides fight on, or if there never were two."""
        game, encounter = self.game, order.under_way(self.game)
        fates: list[tuple[Fighter, Fate]] = []
        standing: str | None = None
        for entry in encounter.entries:
            for fighter in order.members(game, entry):
                if fate := fate_of(game, fighter):
                    fates.append((fighter, fate))
                elif standing is None:
                    standing = fighter.allegiance
                elif standing != fighter.allegiance:
                    return None
        fates += [
            (game.combatants[n], _fate_in_flight(game.combatants[n])) for n in encounter.escaped
        ]
        losers = tuple((each, fate) for each, fate in fates if each.allegiance != standing)
        prizes = (game.combatants[number] for number in encounter.prizes)
        taken = tuple((each, Fate.TAKEN) for each in prizes if each.allegiance == standing)
        if len({standing, *(each.allegiance for each, _ in losers)} - {None}) < 2 and not taken:
            return None
        losers += taken
        fled = [each for each, fate in losers if fate is Fate.FLED]
        if fled and not taken and not any(_is_a_loss(each, fate, fled[0]) for each, fate in losers):
            return Outcome(Ending.ESCAPED, fled[0].allegiance, standing, losers)
        return Outcome(
            Ending.VICTORY if standing else Ending.NO_VICTOR, standing or "", standing, losers
        )


def _fate_in_flight(fighter: Fighter) -> Fate:
    """Whether one that left fled or was driven off.

    A sea monster that leaves because it is beaten has lost, and did not merely get away.
    """
    beaten = isinstance(fighter, Character) and is_a_monster(fighter) and is_beaten(fighter)
    return Fate.DRIVEN_OFF if beaten else Fate.FLED


def _is_a_loss(fighter: Fighter, fate: Fate, runaway: Fighter) -> bool:
    """Whether this is a ship that the runaway's side has lost.

    A side that left one of its ships behind was beaten, and did not merely get away.
    """
    return fate is not Fate.FLED and isinstance(fighter, Ship) and fighter.sides_with(runaway)
