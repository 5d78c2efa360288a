"""Boarding: a party of hands fights the other crew, one exchange a round, until a ship strikes."""

from msgspec import Struct

from rules.characters.character import Character, Condition
from rules.characters.conditions import afflict, has_yielded, relieve
from rules.characters.wounds import wound
from rules.core.bands import Band
from rules.core.blows import Blow, Harm
from rules.core.combatant import Status
from rules.core.events import News, Verdict
from rules.core.referee import Referee
from rules.core.words import figure, names, say
from rules.dice import Expression, Modifier
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Game
from rules.refusal import counted
from rules.ships import defeat
from rules.ships.figures import FIGURES
from rules.ships.perils import Peril
from rules.ships.ship import Ship


def give_up(game: Game, ship: Ship, ref: Referee) -> None:
    """Surrenders a ship.

    The GM's creatures aboard yield, and with a side's last ship so do the rest of them.
    """
    ship.struck_for = defeat.cause_of_defeat(ship)
    if ship.struck_for is None and has_lost_its_fighters(game, ship):
        ship.struck_for = Peril.FIGHTERS
    ship.surrendered, ship.crew.overrun = True, False
    ref.status(ship, Status.SURRENDERED)
    consorts = (each for each in game.ships if each.sides_with(ship) and each.in_the_fight)
    last = not any(order.entry_of(game, each.id) for each in consorts)

    def yields(creature: Character) -> bool:
        with_it = creature.aboard == ship.id or (last and order.entry_of(game, creature.id))
        return bool(with_it) and creature.owner is None and creature.sides_with(ship)

    for creature in game.characters:
        if yields(creature) and not creature.down:
            afflict(creature, Condition(name="surrendered"), ref)


def cancel_surrender(game: Game, ship: Ship) -> None:
    """Takes a surrender back. It and its people are back in the fight."""
    ship.surrendered, ship.struck_for = False, None
    for creature in game.aboard(ship):
        if creature.sides_with(ship):
            relieve(creature, "surrendered")


OWN_DECK = 4
HERO = 2  # to the roll, for each creature whose own blow told
WRECKAGE = -2  # to the defenders' roll, for each sail lost
AWASH = -4  # to the defenders' roll, on a crippled ship
MOST_FOR_NUMBERS = 10
WINNER_FELLS, LOSER_FELLS = 3, 8  # one hand for each so many of them
ROUT = 2  # the odds at which those who lose an exchange give way
MELEE_WOUND = Expression.of(1, 6)


class Force(Struct):
    """One side of the fight for a deck."""

    ships: list[Ship]  # whose hands they are
    hands: int
    creatures: list[Character]  # who have joined it this round
    at_home: bool = False

    @property
    def strength(self) -> int:
        return self.hands + sum(each.spent.melee for each in self.creatures)


def parties_on(game: Game, ship: Ship) -> list[Ship]:
    return [each for each in game.ships if each.crew.away and each.crew.away_on == ship.id]


def fighters_on(game: Game, ship: Ship) -> list[Character]:
    """Creatures aboard who are seen to be on their feet and have not yielded."""
    return list(filter(_fights, game.aboard(ship)))


def _fights(creature: Character) -> bool:
    return not (creature.down or creature.hidden or has_yielded(creature))


def own_fighters_on(game: Game, ship: Ship) -> list[Character]:
    return [each for each in fighters_on(game, ship) if each.sides_with(ship)]


def enemy_fighters_on(game: Game, ship: Ship) -> list[Character]:
    """Those of the fighters aboard who are not of the ship's side."""
    return [each for each in game.aboard(ship) if not each.sides_with(ship) and _fights(each)]


def enemies_on_deck(game: Game, ship: Ship) -> int:
    """How many enemies are on its deck. Each takes one hand from the guns."""
    boarders = len(enemy_fighters_on(game, ship))
    return boarders + sum(each.crew.away for each in parties_on(game, ship))


def defenders(ship: Ship) -> int:
    """How many hands defend its deck.

    Hands who are busy with fire, water or repairs count for half.
    """
    ready = ship.crew.sailing + ship.crew.at_guns
    return ready + (ship.crew.aboard - ready + 1) // 2


def has_lost_its_fighters(game: Game, ship: Ship) -> bool:
    """Whether a boarding has cost its side most of its named fighters, and a third of its strength.

    Each counts as a hero of the ship's level does in a melee, so a big crew fights on without them,
    and no masked figure shows in its striking. Losses count only while enemies are on its deck, or
    one of the lost lies on theirs.
    """
    people = [e for e in game.characters if e.sides_with(ship) and e.aboard and not e.hidden]
    lost = [e for e in people if (e.down or has_yielded(e)) and order.entry_of(game, e.id)]
    abroad = any(not game.carrier(each).sides_with(ship) for each in lost)
    if not (lost and (abroad or enemies_on_deck(game, ship))):
        return False
    worth = 1 + max(1, ship.ranks)
    had, gone = worth * sum(bool(order.entry_of(game, e.id)) for e in people), worth * len(lost)
    hands = ship.crew.complement * sum(e.sides_with(ship) and not e.hidden for e in game.ships)
    return 2 * gone > had and 3 * gone >= had + hands


def recall(ship: Ship) -> None:
    ship.crew.away, ship.crew.away_on = 0, None
    ship.back_to_the_guns()


def keep_parties(game: Game) -> None:
    """Brings home each boarding party that has nothing left to fight for."""
    for ship in [each for each in game.ships if each.crew.away_on is not None]:
        host = game.get(ship.crew.away_on)
        contested = isinstance(host, Ship) and host.in_the_fight and not host.sides_with(ship)
        placed = host is not None and all(ranges.is_placed(game, each) for each in (host, ship))
        if not (contested and placed and ship.crew.away) or ship.surrendered:
            recall(ship)


def fight_for_deck(game: Game, ship: Ship, ref: Referee) -> None:
    """Plays one exchange for a deck, if a party is aboard or an enemy has set about the crew."""
    parties = parties_on(game, ship)
    joined = [each for each in fighters_on(game, ship) if each.spent.melee]
    foes = [each for each in joined if not each.sides_with(ship)]
    attack = Force(parties, sum(each.crew.away for each in parties), foes)
    if not (attack.strength and ship.in_the_fight):
        ship.crew.overrun = False
        return
    friends = own_fighters_on(game, ship)
    defense = Force([ship], defenders(ship), [e for e in friends if e.spent.melee], at_home=True)
    paragraph = ref.begin(ship)
    carried = not (defense.hands or friends) or _exchange(ship, attack, defense, ref)
    before = [_hands_of(each) for each in (attack, defense)]
    if carried:
        _lose(defense, attack.strength, friends if not ship.crew.aboard else [], ref)
        _fell(attack, felled_by(defense.strength, winning=False), ref)
    else:
        _lose(attack, defense.strength, [], ref)
        _fell(defense, felled_by(attack.strength, winning=False), ref)
    held = not carried and (ship.crew.aboard or friends)
    paragraph.title = say("Boarders {} on {}", "are held" if held else "gain ground", ship)
    if lost := before[0] - _hands_of(attack):
        ref.state(ship, _they_fall(lost, "boarder"))
    if lost := before[1] - _hands_of(defense):
        ref.state(ship, say("{}", figure(ship, _they_fall(lost, "defender"))))
    _see_who_gives_way(game, ship, attack, ref, carried=carried)


def cut_down(ship: Ship, most: int, ref: Referee, *, at_home: bool) -> None:
    """Fells some of a ship's defenders, or of its party, by one creature's blow."""
    if fallen := min(most, ship.crew.aboard if at_home else ship.crew.away):
        told = _they_fall(fallen, "defender" if at_home else "boarder")
        ref.state(ship, say("{}", figure(ship, told, otherwise="hands fall") if at_home else told))
        _fell(Force([ship], fallen, [], at_home), fallen, ref)


def _they_fall(count: int, noun: str) -> str:
    return f"{counted(count, noun)} {'falls' if count == 1 else 'fall'}"


def _hands_of(force: Force) -> int:
    return sum(each.crew.hands for each in force.ships)


def footing(ships: list[Ship], *, at_home: bool) -> list[Modifier]:
    """What a side adds to its roll for its grade, and at home for the state of its deck."""
    grade = Modifier(max((FIGURES.grades[e.crew.grade] for e in ships), default=0), "grade")
    if not at_home:
        return [grade]
    return [
        grade,
        Modifier(OWN_DECK, "own deck"),
        Modifier(AWASH * ships[0].crippled, "deck awash"),
        Modifier(WRECKAGE * ships[0].sails_lost, "fallen rigging"),
    ]


def for_numbers(strength: int, against: int) -> int:
    """What a side adds to its roll for being the stronger."""
    return max(0, strength - against) * MOST_FOR_NUMBERS // max(1, strength)


def felled_by(strength: int, *, winning: bool) -> int:
    """The hands that a side of that strength fells in one exchange."""
    return -(-strength // WINNER_FELLS) if winning else strength // LOSER_FELLS


def _exchange(ship: Ship, attack: Force, defense: Force, ref: Referee) -> bool:
    """Rolls one exchange of a boarding: opposed d20s, which the defenders win on a tie."""
    totals = []
    # The bonuses would tell a masked crew's size or grade, or a masked hero's level.
    everyone = (*attack.ships, *attack.creatures, ship, *defense.creatures)
    secret = next((each for each in everyone if each.is_secret), None)
    for force, other in ((attack, defense), (defense, attack)):
        modifiers = [
            *footing(force.ships, at_home=force.at_home),
            Modifier(for_numbers(force.strength, other.strength), "numbers"),
            Modifier(HERO * sum(each.spent.melee > 1 for each in force.creatures), "heroes"),
        ]
        label = "Boarders" if force is attack else "Defenders"
        check = ref.roll(secret or ship, label, *modifiers)
        totals.append(check.roll.total)
    if secret in (None, ship):  # under another's name, it would seem to be their verdict
        check.verdict = Verdict.BEATEN if totals[0] > totals[1] else Verdict.WINS
    return totals[0] > totals[1]


def _lose(force: Force, against: int, cornered: list[Character], ref: Referee) -> None:
    """Fells hands and wounds creatures of the side that lost an exchange.

    With no hands left, even those who kept out of it are set upon.
    """
    _fell(force, felled_by(against, winning=True), ref)
    for creature in cornered or force.creatures:
        wound(creature, Blow((Harm(ref.dice.roll(MELEE_WOUND)),)), ref)


def _fell(force: Force, fallen: int, ref: Referee) -> None:
    for ship in force.ships:
        crew = ship.crew
        lost = min(fallen, crew.aboard if force.at_home else crew.away)
        fallen -= lost
        ref.change(ship, "Crew", crew.hands, crew.hands - lost, slight=True)
        crew.away -= 0 if force.at_home else lost
        crew.muster(crew.hands - lost)


def _see_who_gives_way(
    game: Game, ship: Ship, attack: Force, ref: Referee, *, carried: bool
) -> None:
    friends = own_fighters_on(game, ship)
    theirs = sum(each.crew.away for each in attack.ships) + attack.strength - attack.hands
    ours = defenders(ship) + sum(each.spent.melee or 1 for each in friends)
    ship.crew.overrun = carried and theirs >= ROUT * ours
    if carried and not ours:
        give_up(game, ship, ref)
    elif ship.crew.overrun:
        ref.state(ship, "its crew is overrun", news=News.ALARMING)
    elif (
        not carried
        and ours >= ROUT * theirs
        and (parties := [e for e in attack.ships if e.crew.away])
    ):
        ref.state(ship, say("the party from {} is driven off", names(parties)))
        for home in parties:
            if ranges.band(game, home, ship) is not Band.BOARDING:
                ref.note(home, "With no way back, its {} yield.", home.crew.away)
                _fell(Force([home], home.crew.away, []), home.crew.away, ref)
            recall(home)
