"""Sets up the scene that a voyage has come to, and follows every command through to the voyage."""

from copy import deepcopy

from msgspec.structs import replace

from rules.commands.campaign.arriving import set_down
from rules.commands.foes.building import build
from rules.commands.foes.catalogue import FOES
from rules.commands.foes.fitting import Difficulty, fit, usual_levels
from rules.commands.table import Show, Table
from rules.commands.turns.ranging import come_out
from rules.core.bands import Band
from rules.core.combatant import PARTY, Visibility
from rules.core.events import Span, Told
from rules.core.referee import Referee
from rules.encounter.scenes import storm
from rules.encounter.ships import boarding
from rules.encounter.turns import order
from rules.encounter.voyage import fleet
from rules.encounter.weather import foul_weather
from rules.game import Fighter, Game
from rules.moves.campaign.carrying import as_new
from rules.moves.turns import fights
from rules.moves.voyage import handing_back
from rules.ships import design
from rules.ships.crew import Grade
from rules.ships.ship import Ship
from rules.ships.weather import Weather
from rules.voyage.chance import one_of, some_of
from rules.voyage.figures import FIGURES
from rules.voyage.meetings import MEETINGS, Clash, StormTerms, Stranger
from rules.voyage.voyage import Engagement, Sighting

RENOWN_A_LEVEL = 6  # for each of which foes rise with the flagship's upgrades

if _unknown := {e.stranger.foe for e in MEETINGS.values() if e.stranger} - {"", *FOES}:
    raise ValueError(f"meetings.toml has the unknown foe {min(_unknown)}")


def follow_voyage(table: Table, show: Show) -> None:
    """Begins a scene that the voyage calls for, or takes the voyage up again after one."""
    game, voyage = table.game, table.game.voyage
    if voyage is None:
        return
    if not voyage.finish:
        engagement = voyage.engagement
        if engagement and engagement.sighting and not engagement.staged:
            _stage(table, engagement, engagement.sighting)
        flagship = voyage.flagship
        handing_back.keep_up(game, table.ref)
        show.voyage |= engagement is not None or flagship != voyage.flagship
    if voyage.finish and not voyage.told_over:
        voyage.told_over = show.voyage = show.sea_chart = True


def _stage(table: Table, engagement: Engagement, sighting: Sighting) -> None:
    game, voyage, meeting = table.game, fleet.voyage_of(table.game), MEETINGS[sighting.meeting]
    engagement.staged, engagement.ours = True, [each.id for each in fleet.ships(game)]
    if engagement.clash is Clash.STORM and meeting.storm:
        _begin(table, [], Band.LONG)
        _blow(game, meeting.storm, table.ref)
        return
    assert meeting.stranger is not None
    if meeting.stranger.foe:
        sighting.cast = [each.id for each in _bring_on(table, meeting.stranger)]
        game.sample_cast = [
            n for n in game.sample_cast if game.get(n)
        ] + sighting.cast * voyage.sample
    come_out(table, cast := [*filter(None, map(game.get, sighting.cast))])
    if not cast:
        table.ref.note(None, "Whatever it was, it has gone.")
    elif engagement.clash is Clash.STRIKES:
        engagement.won = True
        for ship in [each for each in cast if isinstance(each, Ship)]:
            boarding.give_up(game, ship, Referee(table.ref.dice))
    else:
        engagement.edge = voyage.mood // 2 + voyage.drilled
        fleet.flagship(game).crew.attack += engagement.edge
        voyage.drilled = False
        _fight(table, cast, engagement, sighting.band)


def _fight(table: Table, cast: list[Fighter], engagement: Engagement, band: Band) -> None:
    game, ref, clash = table.game, table.ref, engagement.clash
    ours = _begin(table, cast, band if clash is Clash.FIGHT else Band.CLOSE)
    unaware = {Clash.SURPRISE: cast, Clash.AMBUSH: ours}.get(clash, [])
    if unaware := [each for each in unaware if order.entry_of(game, each.id)]:
        order.surprise(game, unaware, ref)
    if edge := engagement.edge:
        ref.aside(None, "The gun crews' drill and mood give them {} to hit.", f"{edge:+}")


def _begin(table: Table, cast: list[Fighter], opening: Band) -> list[Fighter]:
    """Starts an encounter, from which the prizes keep clear. Returns the party's side."""
    game, ours = table.game, _fighting_force(table.game)
    with table.ref.summing_up(Span.UPKEEP):
        told = len(table.ref.paragraphs)
        fights.start(game, table.new_encounter(opening), [*ours, *cast], table.ref)
        for paragraph in table.ref.paragraphs[told:]:
            paragraph.told = Told.IN_FULL
    return ours


def _blow(game: Game, terms: StormTerms, ref: Referee) -> None:
    ref.begin(None, "The storm breaks")
    foul_weather.change(game, Weather.STORM, ref)
    storm.begin(game, ref, terms.shelter, terms.rounds)


def _fighting_force(game: Game) -> list[Fighter]:
    ships = {each.id for each in fleet.squadron(game)}
    return [each for each in game.combatants.values() if game.carrier(each).id in ships]


def _bring_on(table: Table, stranger: Stranger) -> list[Fighter]:
    """Adds a ready foe, with names and cargo of its own."""
    game, dice, party = table.game, table.ref.dice, _party_at_its_best(table.game)
    levels = usual_levels(party)
    foe = fit(party, FOES[stranger.foe], Difficulty(stranger.difficulty), levels)
    foe = replace(
        foe, ships=[replace(e, hidden=False, starts_at=None, cargo="") for e in foe.ships]
    )
    company = build(foe, levels, game.settings, Referee(dice.unentered()))
    names = some_of(dice, FIGURES.ship_names, len(company.ships))
    for ship, name in zip(company.ships, names, strict=True):
        ship.name = name
    for ship in company.ships[:1]:
        fleet.stow(ship, one_of(dice, list(FIGURES.goods)), stranger.lots)
    for each in company.combatants.values():
        each.automatic = fleet.voyage_of(game).foes_on_auto or None
        each.visibility = min(each.visibility, Visibility.MASKED, key=list(Visibility).index)
    options = len(table.options)
    cast = set_down(table, company)
    del table.options[options:]  # nobody typed them
    return cast


def _party_at_its_best(game: Game) -> Game:
    """The party to fit a foe to: unhurt, as it set out. So damage counts, and upgrades do too."""
    voyage = fleet.voyage_of(game)
    ours = {e.id: deepcopy(e) for e in _fighting_force(game) if e.side == PARTY and not e.gone}
    for each in ours.values():
        as_new(each)
    flagship = ours[voyage.flagship]
    assert isinstance(flagship, Ship)
    design.redesign(flagship, min(flagship.ranks, voyage.ranks + voyage.renown // RENOWN_A_LEVEL))
    design.train(flagship, Grade.SEASONED)
    return Game(settings=game.settings, combatants=ours)
