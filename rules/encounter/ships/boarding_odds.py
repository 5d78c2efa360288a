"""The chance that a boarding party carries a deck, worked out exchange by exchange."""

from functools import cache

from rules.characters.character import Character
from rules.encounter.ships import boarding
from rules.encounter.ships.boarding import ROUT, felled_by, for_numbers
from rules.game import Game
from rules.ships.ship import Ship

MOST_EXCHANGES = 12  # past which so little is left to chance that it is called even


def chance_to_carry(game: Game, ship: Ship, other: Ship, hands: int) -> float | None:
    """The chance that so many more hands overrun the other's crew, as that deck stands now.

    It is exact for hands alone. Each creature there is taken to be a hero half the time. There is
    none where it would tell of a masked crew.
    """
    parties = [ship, *(each for each in boarding.parties_on(game, other) if each is not ship)]
    if any(each.is_secret for each in (other, *parties[1:])):
        return None
    ours, theirs = boarding.enemy_fighters_on(game, other), boarding.own_fighters_on(game, other)
    edge = boarding.HERO * (len(ours) - len(theirs)) // 2
    edge += sum(each.value for each in boarding.footing(parties, at_home=False))
    edge -= sum(each.value for each in boarding.footing([other], at_home=True))
    with_us, with_them = (sum(_counts_for(e, other) for e in side) for side in (ours, theirs))

    @cache
    def carries(party: int, crew: int, exchanges: int) -> float:
        attack, defense = party + with_us, crew + with_them
        if not (defense and attack) or exchanges == MOST_EXCHANGES:
            return 0.5 if defense and attack else float(not defense)
        wins = _wins(edge + for_numbers(attack, defense) - for_numbers(defense, attack))
        chance = 0.0
        for won, share in ((True, wins), (False, 1 - wins)):
            left = max(0, party - felled_by(defense, winning=not won))
            standing = max(0, crew - felled_by(attack, winning=won))
            if won and left + with_us >= ROUT * (standing + with_them):
                chance += share
            elif won or standing + with_them < ROUT * (left + with_us):
                chance += share * carries(left, standing, exchanges + 1)
        return chance

    return carries(hands + sum(e.crew.away for e in parties), boarding.defenders(other), 0)


def _counts_for(creature: Character, deck: Ship) -> int:
    """The hands that it counts for on average. One that is masked is taken at the ship's level."""
    return 1 + (deck.level if creature.is_secret else creature.level) // 2


@cache
def _wins(edge: int) -> float:
    """The chance that a d20 with this edge beats another outright."""
    return sum(min(20, max(0, face + edge - 1)) for face in range(1, 21)) / 400
