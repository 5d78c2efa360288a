"""Takes the voyage up again after a scene, however that ended."""

from rules.characters import wounds
from rules.characters.character import Character
from rules.characters.conditions import relieve
from rules.core.combatant import PARTY
from rules.core.referee import Referee
from rules.encounter.creatures import aboard, grips
from rules.encounter.scenes.current import outcome
from rules.encounter.scenes.outcome import Ending, fate_of
from rules.encounter.ships import boarding
from rules.encounter.voyage import fleet
from rules.game import Game
from rules.moves.campaign import prizes
from rules.moves.turns import fights
from rules.moves.voyage import accounts, passage, spoils
from rules.moves.voyage.meeting import befall
from rules.ships import mending
from rules.ships.ship import Ship
from rules.voyage import sea
from rules.voyage.logbook import Account
from rules.voyage.meetings import MEETINGS, THE_GMS_OWN, Clash, Upshot
from rules.voyage.voyage import Engagement, Finish, Sighting

MOST_BATTLES = 12  # on the chart
SHAME = -2  # renown, for surrendering
PASSING_STATES = ("prone", "alight", "bleed", "surrendered")


def keep_up(game: Game, ref: Referee) -> None:
    """Follows any command through to the voyage: its gold, its scene, its ships and its end."""
    voyage = fleet.voyage_of(game)
    accounts.catch_up(game)
    if game.encounter is not None:
        ours = [each.id for each in fleet.ships(game) if each.id not in game.encounter.prizes]
        voyage.engagement = voyage.engagement or Engagement(staged=True, ours=ours)
        result = outcome(game)
        voyage.engagement.won = bool(
            result and (result.ending, result.side) == (Ending.VICTORY, PARTY)
        )
        voyage.engagement.left = result is not None and result.victor != PARTY
        return
    engagement, voyage.engagement = voyage.engagement, None
    if engagement:
        _take_back_edge(game, engagement)
    afloat = _keep_a_flagship(game, ref)
    if engagement:
        _hand_back(game, engagement, ref, afloat=afloat)
    if not afloat:
        passage.finish(game, Finish.SHIP_LOST)
    elif fleet.is_under_way(game):
        _keep_lists(game, ref)
        if not (fleet.hands(game) or fleet.people(game)):
            passage.finish(game, Finish.SHIP_LOST)
        elif not voyage.spoils and passage.is_out_of_time(game):
            passage.finish(game, Finish.OUT_OF_TIME)


def _take_back_edge(game: Game, engagement: Engagement) -> None:
    if isinstance(ship := game.get(fleet.voyage_of(game).flagship), Ship):
        ship.crew.attack -= engagement.edge


def _keep_a_flagship(game: Game, ref: Referee) -> bool:
    """Shifts the flag if its ship is lost. Returns whether the party still has one."""
    voyage = fleet.voyage_of(game)
    old = game.get(voyage.flagship)
    if isinstance(old, Ship) and old.side == PARTY and not old.lost:
        return True
    if (heir := max(fleet.ships(game), key=lambda e: (e.size, e.crew.hands), default=None)) is None:
        return False
    voyage.flagship = heir.id
    voyage.prizes.pop(heir.id, None)
    ref.begin(None, "The party shifts its flag to {}", heir)
    accounts.write(game, f"Shifted the flag to {heir.name}", notable=True)
    for each in game.characters:
        if each.side == PARTY and not each.dead and each.serves in (None, old and old.id):
            if each.aboard == (old and old.id) or game.get(each.aboard) is None:
                aboard.embark(game, each, heir, None, Referee(ref.dice))
            each.serves = heir.id if each.role else None
    return True


def _keep_lists(game: Game, ref: Referee) -> None:
    """Drops prizes and beaten ships that other commands have taken, moved or removed."""
    voyage, ours = fleet.voyage_of(game), {each.id: each for each in fleet.ships(game)}
    for number in [each for each in voyage.spoils if each in ours]:
        spoils.add_prize(game, ours[number], ref)
    beaten = {each.id for each in prizes.prizes_for(game, fleet.flagship(game))}
    voyage.spoils = [each for each in voyage.spoils if each in beaten]
    voyage.prizes = {n: worth for n, worth in voyage.prizes.items() if game.get(n)}


def _hand_back(game: Game, engagement: Engagement, ref: Referee, *, afloat: bool) -> None:
    """Clears up after a scene. After one that the GM began, it only counts the prizes."""
    voyage, sighting = fleet.voyage_of(game), engagement.sighting
    for ship in fleet.ships(game):
        if ship.id not in (*engagement.ours, voyage.flagship):
            spoils.add_prize(game, ship, ref)
    if sighting is None:
        return
    called = _called(game, sighting)
    if engagement.clash is not Clash.STORM:
        voyage.battles = [*voyage.battles[1 - MOST_BATTLES :], sea.position(voyage)]
    if not afloat:
        accounts.write(game, f"{called}: the ship was lost", notable=True)
        return
    flagship = fleet.flagship(game)
    heading = ref.begin(None, "{}: all hands stand down", called, quiet=True)
    captors = any(isinstance(game.get(each), Ship) for each in sighting.cast)
    taken = captors and not engagement.won and fate_of(game, flagship) is not None
    _gather(game, ref)
    if taken:
        _be_plundered(game, called, ref)
    elif engagement.won:
        how = {Clash.STORM: "came through", Clash.STRIKES: "she struck at a hail"}
        accounts.write(
            game, f"{called}: {how.get(engagement.clash, 'won the fight')}", notable=True
        )
        befall(game, MEETINGS[sighting.meeting].reward or Upshot(), Account.PLUNDER, ref)
    else:
        accounts.write(game, f"{called}: broke off", notable=True)
    heading.quiet = not heading.events
    _clear_the_sea(game, sighting, ref, holds_the_field=not (taken or engagement.left))
    for ship in fleet.ships(game):
        boarding.cancel_surrender(game, ship)
        spoils.make_safe(ship, ref)
        mending.rest(ship)


def _called(game: Game, sighting: Sighting) -> str:
    """A meeting's name. The GM's own goes by the first of its cast that has been seen."""
    cast = filter(None, map(game.get, sighting.cast)) if sighting.meeting == THE_GMS_OWN else ()
    return next((each.name for each in cast if not each.hidden), sighting.meeting)


def _gather(game: Game, ref: Referee) -> None:
    """Brings the party's people out of the sea and off other ships, and binds their wounds."""
    ours, unheard = {each.id for each in fleet.ships(game)}, Referee(ref.dice)
    for each in game.characters:
        grips.let_go(game, each)
    for each in [each for each in game.characters if each.side == PARTY and not each.dead]:
        strayed = each.aboard is not None and each.aboard not in ours
        on_a_prize = each.aboard in fleet.voyage_of(game).prizes
        if each.has("overboard") or ((strayed or on_a_prize) and not each.hidden):
            aboard.embark(game, each, fleet.flagship(game), None, unheard)
        for state in PASSING_STATES:
            relieve(each, state)
        if each.dying:
            wounds.first_aid(each, ref)


def _be_plundered(game: Game, called: str, ref: Referee) -> None:
    voyage = fleet.voyage_of(game)
    ref.note(None, "They take the cargo, the prizes and half the purse, and leave you the ship.")
    accounts.write(game, f"{called}: surrendered, and was plundered", notable=True)
    with accounts.telling_changes(game, ref):
        accounts.book(game, Account.FORTUNE, -(accounts.gold(game) // 2))
        for ship in fleet.ships(game):
            ship.lots, ship.crew.prisoners = {}, 0
            if voyage.prizes.pop(ship.id, None) is not None:
                fleet.muster(fleet.flagship(game), ship.crew.hands)
                ship.crew.muster(0)
                spoils.send_off(game, ship, ref)
        voyage.add_renown(SHAME)
        voyage.cheer(-1)


def _clear_the_sea(game: Game, sighting: Sighting, ref: Referee, *, holds_the_field: bool) -> None:
    """Picks up survivors, and removes the strangers but for the ships that are there to take."""
    voyage, flagship = fleet.voyage_of(game), fleet.flagship(game)
    for wreck in prizes.wrecks(game):
        ours = wreck.side == PARTY or (holds_the_field and wreck.id in sighting.cast)
        if ours and (rescue := prizes.PickUp(flagship, wreck)).is_legal(game):
            rescue.play(game, ref)
    strangers = [
        each
        for each in filter(None, map(game.get, sighting.cast))
        if each.side != PARTY and each.owner is None
    ]
    beaten = prizes.prizes_for(game, flagship) if holds_the_field else []
    voyage.spoils = [each.id for each in beaten if each.id in sighting.cast]
    for each in sorted(strangers, key=lambda one: not isinstance(one, Character)):
        if isinstance(each, Ship) and each.id not in voyage.spoils:
            each.purse = None
            spoils.send_off(game, each, ref)
        elif each.id not in voyage.spoils:
            fights.drop(game, each)
