"""Creatures on ships: their roles, where they stand, and what the deck does to them."""

from collections import Counter

from rules.characters.character import DROWNING, Adrift, Character, Condition, Role
from rules.characters.checks import Save, commanding_skill, saves, skill_bonus, skill_modifiers
from rules.characters.conditions import afflict, cure, end, relieve
from rules.characters.figures import Cure
from rules.characters.wounds import wound
from rules.core.bands import Band
from rules.core.blows import Blow, Energy, Harm
from rules.core.events import News
from rules.core.referee import Referee
from rules.core.words import Sentence, say
from rules.dice import D6, Modifier
from rules.encounter.ships import posts, ranges
from rules.encounter.vehicles import gaps
from rules.game import Fighter, Game
from rules.ships import handling
from rules.ships.breaking import unsound_squares
from rules.ships.damage import try_unsound
from rules.ships.deck import distance
from rules.ships.figures import FIGURES
from rules.ships.ship import Ship

FIRE_UNDERFOOT_DC = 15
TRAINED = 3  # what a crew adds to its ranks in Sailing


def captain_of(game: Game, ship: Ship) -> Character | None:
    """The character in command, while they are aboard and fit to give orders."""
    return posts.holder(game, ship, Role.CAPTAIN)


def leadership(game: Game, fighter: Fighter) -> tuple[Fighter, list[Modifier]]:
    """Who makes its Leadership checks, and with what."""
    if isinstance(fighter, Ship):
        if (captain := captain_of(game, fighter)) is None:
            return fighter, [Modifier(fighter.crew.leadership)]
        return captain, skill_modifiers(captain, commanding_skill(captain))
    bonus = skill_bonus(fighter, "leadership") if isinstance(fighter, Character) else 0
    return fighter, [Modifier(bonus)]


def giving_orders(game: Game, ship: Ship) -> tuple[Fighter, list[Modifier]]:
    """Who rolls a drill or a demand: the mate, if a player's captain has acted otherwise."""
    captain = posts.player_at(game, ship, Role.CAPTAIN)
    if captain and posts.is_busy(captain):
        return ship, [Modifier(ship.crew.leadership)]
    return leadership(game, ship)


def seamanship(
    game: Game, ship: Ship, *, captain: bool = True, size_counts: bool = True
) -> tuple[Fighter, list[Modifier]]:
    """Who makes its Sailing checks against a DC, and with what: its master, captain or crew.

    Who rolls must not tell how good a masked captain is. So one leaves it to a master, and with
    no master rolls even when the crew's skill is used.
    """
    master, in_command = posts.leader(game, ship, Role.MASTER), captain_of(game, ship)
    stands_by = master and in_command and in_command.is_secret
    officers = filter(None, (master, None if stands_by else in_command))
    by = max(officers, key=lambda e: skill_bonus(e, "sailing"), default=None) if captain else None
    skill, handy = crews_sailing(ship), handling.seaworthiness(ship, size_counts=size_counts)
    # An open captain's roll would show what a masked ship adds to it.
    able = by and by.rule_set.keeper.is_a_match_for(skill_bonus(by, "sailing"), skill.value)
    if by is not None and able and (by.is_secret or not ship.is_secret):
        return by, [*skill_modifiers(by, "sailing"), *handy]
    return by if by and by.is_secret else ship, [skill, *handy]


def crews_sailing(ship: Ship) -> Modifier:
    return Modifier(int(ship.crew.ranks) + TRAINED + FIGURES.grades[ship.crew.grade])


def is_on_land(game: Game, character: Character) -> bool:
    """Whether it is neither on a ship, nor in the sea, nor at a range of its own."""
    here = game.carrier(character)
    return not (
        isinstance(here, Ship) or ranges.is_placed(game, here) or character.has("overboard")
    )


def band_from(game: Game, character: Character, other: Fighter) -> Band | None:
    """The range to the other, or None where none is measured.

    One who has no place in the table is with the nearest of its side, or with none at the opening
    range. Whoever has left the fight is beyond reach.
    """
    here, there = game.carrier(character), game.carrier(other)
    if here is there or (encounter := game.encounter) is None:
        return None
    if (here.id in encounter.escaped) != (there.id in encounter.escaped):
        return Band.BEYOND
    if ranges.is_placed(game, here) == ranges.is_placed(game, there):
        return ranges.band_between(game, here, there)
    at_sea, loose = (here, other) if ranges.is_placed(game, here) else (there, character)
    if isinstance(loose, Character) and loose.has("overboard") and loose is other:
        return None  # it is in the water alongside
    friends = [each for each in ranges.placed(game) if each.sides_with(loose)]
    if at_sea in friends or loose.hidden:
        return None
    bands = (ranges.band(game, each, at_sea) for each in friends)
    return min(bands, key=lambda band: band.steps, default=encounter.opening_range)


def out_of_reach(game: Game, character: Character, other: Fighter) -> Sentence | None:
    """Why it cannot lay a hand or a blade on the other, if it cannot."""
    band = band_from(game, character, other)
    if band not in (None, Band.BOARDING):
        return say("{} is at {} range, out of {}'s reach", other, band, character)
    in_the_sea = character.has("overboard") and not ranges.is_placed(game, character)
    if in_the_sea and not isinstance(game.carrier(other), Character):
        return say("{} is overboard, and cannot reach {}", character, other)
    return gaps.out_of_reach(game, character, other)


def embark(game: Game, character: Character, ship: Ship, square: str | None, ref: Referee) -> None:
    """Puts it aboard, on the given square, which may be unsound, or else on the best one free."""
    character.square = square or _free_square(game, ship)
    character.aboard = ship.id
    character.ashore = False
    relieve(character, "overboard")
    _out_of_the_water(character)
    if character.square:
        try_unsound(ship, character.square, ref)


def sign_on(character: Character, craft: Fighter) -> None:
    """Puts it on its craft's side, unless that would show a hidden craft's name."""
    if craft.side or character.hidden or not craft.hidden:
        character.side = craft.allegiance


def go_overboard(character: Character, ref: Referee) -> None:
    character.adrift = character.adrift or Adrift(ship=character.aboard)
    character.aboard, character.square = None, ""
    afflict(character, Condition(name="overboard"), ref)
    cure(character, Cure.DOUSING, ref)


def _out_of_the_water(character: Character) -> None:
    """Gives it air. One who had only just begun to drown comes round."""
    character.adrift = None
    relieve(character, "under water")
    for condition in [each for each in character.conditions if each.source == DROWNING]:
        end(character, condition)


def keep_footing(game: Game, character: Character, ref: Referee) -> None:
    """Drops whoever stands on a hole below deck, and leaves a sunk ship's people in the sea."""
    craft = game.get(character.aboard)
    if character.adrift and not character.has("overboard"):
        _out_of_the_water(character)
    if craft is None:
        character.aboard, character.square = None, ""
    elif not isinstance(craft, Character) and craft.sunk:
        go_overboard(character, ref)
    elif isinstance(craft, Ship) and craft.is_hole(character.square):
        character.square = ""
        ref.state(character, "fallen below")


def burn_underfoot(character: Character, ref: Referee) -> None:
    ref.note(character, "{} is burning underfoot.", character.square)
    save = character.rule_set.saves.called(Save.REFLEX)
    left_to_player = character.rule_set.keeper.hands_over(
        character, ref, "{} DC {} avoids it.", save, FIRE_UNDERFOOT_DC, news=News.PLAIN
    )
    if left_to_player or not saves(character, Save.REFLEX, FIRE_UNDERFOOT_DC, ref):
        scorch(character, ref)


def scorch(character: Character, ref: Referee) -> None:
    wound(character, Blow((Harm(ref.dice.roll(D6), Energy.FIRE),)), ref)


def has_a_safe_square(game: Game, ship: Ship) -> bool:
    return (square := _free_square(game, ship)) != "" and square not in ship.burning


def _free_square(game: Game, ship: Ship) -> str:
    """Picks a square: safe before unsafe, empty before crowded, and nearest amidships."""
    hull, amidships = ship.hull, ship.deck.squares[0]
    unsafe = {*hull.burning, *unsound_squares(ship)}
    taken = Counter(each.square for each in game.aboard(ship) if not each.hidden)
    taken.update([mast.square for mast in ship.masts] + [each.square for each in ship.weapons])
    whole = [square for square in ship.deck.squares if not ship.is_hole(square)]
    return min(whole, key=lambda s: (s in unsafe, taken[s], distance(amidships, s)), default="")
