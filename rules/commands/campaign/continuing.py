"""/encounter continue: the party comes from another channel's game, as it stands there."""

from typing import Any

from rules.characters.character import Character
from rules.commands.campaign.arriving import announce_company, set_down
from rules.commands.campaign.gm import Changes, allow_player_dice, change_settings
from rules.commands.enlisting import require_their_rules
from rules.commands.table import Show, Table
from rules.core.combatant import PARTY
from rules.core.record import Id
from rules.core.words import names
from rules.encounter.turns.control import controllers
from rules.encounter.voyage import fleet
from rules.game import Fighter, Game
from rules.moves.campaign import purse
from rules.moves.campaign.belongings import identity
from rules.moves.campaign.carrying import lift, with_their_people
from rules.moves.turns import fights
from rules.refusal import Refusal
from rules.settings import Settings
from rules.ships.ship import Ship


def continue_from(table: Table, there: Game, *, player_dice: bool = False) -> Show:
    """Brings the party from another game.

    It is copied, so the other game stays as it was. Its older selves here make way for it.
    """
    table.require_gm("bring the party here")
    game, party = table.game, party_of(there)
    if not party:
        raise Refusal("Nobody there is a player's or on the party's side, so nobody can come.")
    _bring_settings(table, there.settings)
    require_their_rules(table, party, "That party")
    if player_dice:
        allow_player_dice(table)
    settings_told = table.ref.paragraphs[:]
    table.ref.paragraphs.clear()  # the party is the news, so it comes first
    game.note = game.note or there.note
    coming = {identity(each) for each in party}
    older = [each for each in party_of(game) if identity(each) in coming]
    stayers = {e.id: game.carrier(e) for e in game.characters if e.aboard and e not in older}
    for fighter in older:
        fights.drop(game, fighter)
    gold = purse.gold_of(there)
    purse.set_gold(there, None, None)
    lifted = lift(there, party, table.ref.dice)
    old_ids = list(lifted.combatants)
    company = set_down(table, lifted)
    _keep_aboard(game, stayers, company)
    table.options.clear()
    show = announce_company(table, company, "{} {carries|carry} on here")
    table.ref.paragraphs += settings_told
    if older:
        table.ref.aside(None, "That replaces {}, as they were here.", names(older, most=6))
    if gold is not None:  # a party that was here before has counted this purse already
        told = (purse.set_gold if older else purse.add_gold)(game, None, gold)
        table.ref.aside(None, "{}.", told)
    _bring_the_voyage(table, there, {n: e.id for n, e in zip(old_ids, company, strict=True)})
    show.voyage = show.sea_chart = fleet.is_under_way(game)
    return show


def _bring_the_voyage(table: Table, there: Game, new_ids: dict[Id, Id]) -> None:
    """Carries on a voyage, unless one is under way here. No stranger comes with it."""
    game, voyage = table.game, there.voyage
    if voyage is None or voyage.finish or voyage.flagship not in new_ids:
        return
    if game.voyage and not game.voyage.finish and game.get(game.voyage.flagship):
        return
    voyage.flagship, voyage.sample = new_ids[voyage.flagship], False
    voyage.prizes = {new_ids[n]: worth for n, worth in voyage.prizes.items() if n in new_ids}
    if voyage.engagement and isinstance(flagship := game.get(voyage.flagship), Ship):
        flagship.crew.attack -= voyage.engagement.edge
    voyage.spoils, voyage.engagement = [], None
    if voyage.upcoming.chosen and voyage.upcoming.chosen.cast:
        voyage.upcoming.chosen = None
    if voyage.sighting and voyage.sighting.cast:
        voyage.sighting = None
    game.voyage = voyage


def _bring_settings(table: Table, theirs: Settings) -> None:
    """Takes the other game's settings, but for those that the GM has already chosen here."""
    ours, usual = table.game.settings, Settings()

    def brought(name: str) -> Any:  # noqa: ANN401 - each setting has its own type
        value = getattr(theirs, name)
        return value if getattr(ours, name) == getattr(usual, name) != value else None

    changes = Changes(
        rules=None if table.game.characters or ours.rules_chosen else brought("rules")
    )
    ours.rules_chosen |= theirs.rules_chosen
    if table.game.encounter is None:
        changes.visibility = brought("creature_visibility")
        changes.auto, changes.by_sides = brought("auto"), brought("by_sides")
    change_settings(table, changes)
    if ours.rules_chosen and ours.rules != theirs.rules:
        told = "There they played by the {} rules: /gm settings changes those here."
        table.ref.aside(None, told, theirs.rules)


def party_of(game: Game) -> list[Fighter]:
    """Lists the players' combatants and their side's, with all alive aboard, but nothing sunk."""
    theirs = [e for e in game.combatants.values() if e.side == PARTY or controllers(game, e)]
    kept = [e for e in theirs if not e.gone or (isinstance(e, Character) and e.owner)]
    numbers = {each.id for each in kept}
    return [e for e in with_their_people(game, kept) if e.id in numbers or not e.gone]


def _keep_aboard(game: Game, stayers: dict[Id, Fighter], company: list[Fighter]) -> None:
    """Moves whoever was aboard a craft that has been replaced onto its newer copy."""
    newer = {identity(each): each for each in company}
    for number, was_on in stayers.items():
        stayer, craft = game.character(number), newer.get(identity(was_on))
        if stayer and craft and game.get(was_on.id) is None:
            stayer.aboard, stayer.square = craft.id, ""
            stayer.serves = craft.id if stayer.serves == was_on.id else stayer.serves
