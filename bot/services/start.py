"""/start, and the buttons of its board. Each step is followed by the board as it then stands."""

from functools import partial

from bot.play import Transaction
from bot.play.jobs import move_job
from bot.services import undo
from bot.views import routes
from bot.views.message import Message
from bot.views.start import board, claim_controls, invitation
from rules.commands import general, setting_up
from rules.commands.campaign.gm import choose_rules
from rules.commands.foes.party import PartyRoster
from rules.commands.samples import sample
from rules.commands.table import Show
from rules.commands.turns import encounter
from rules.commands.voyage import setting_out
from rules.sight.preparations import see_preparations


def start(tx: Transaction) -> list[Message]:
    """Shows a GM the board, and a player their character or the way to get one."""
    tx.caller.take_any_vacancy()
    if tx.gm:
        return with_board(tx, [])
    game = tx.table().game
    theirs = [
        e.id for e in game.characters if e.owner == tx.visitor.id and not (e.dead or e.hidden)
    ]
    if theirs:
        return tx.look(lambda _: Show(cards=theirs[-1:], private=True))
    message, free = invite(tx, private=True), (e for e in game.characters if e.claimable)
    message.controls[:0] = claim_controls((e.key, e.name) for e in free if not e.is_secret)
    return [message]


def with_board(tx: Transaction, reply: list[Message]) -> list[Message]:
    """Adds the board to a reply, unless that has a turn to be getting on with."""
    if any(routes.beside_the_panel(each.controls) != each.controls for each in reply):
        return reply
    return [*reply, board(see_preparations(tx.table().game))]


def invite(tx: Transaction, *, private: bool = False) -> Message:
    ships = PartyRoster.of(tx.table().game).ships
    return invitation(ships[0].name if len(ships) == 1 else "", private=private)


def take_step(tx: Transaction, route: routes.BoardButton, choice: str) -> list[Message]:
    tx.require_gm("set up the table")
    match route:
        case routes.StartWith(rules):
            tx.move(lambda table: choose_rules(table, rules))  # the board says which
            return with_board(tx, [])
        case routes.StartSample(kind):
            return tx.move(lambda table: sample.sample(table, kind))
        case routes.Begin() | routes.SetOut():
            return tx.move(encounter.start if route == routes.Begin() else setting_out.start)
        case routes.ShowTurn():
            return tx.look(lambda table: general.status(table, None))
        case routes.Invite():
            return with_board(tx, [invite(tx)])
        case routes.MatchLevel():
            return with_board(tx, tx.move(setting_up.match_the_heroes))
        case routes.StepBack():
            return with_board(tx, undo.undo(tx, 1))
        case routes.EndFight():
            return with_board(tx, _end(tx))
        case routes.TakeOut():
            return with_board(tx, _take_out(tx, choice))


def _end(tx: Transaction) -> list[Message]:
    if see_preparations(tx.table().game).decided:
        return tx.move(encounter.close_fight)
    return move_job(encounter.end, then=lambda revision: routes.EndEncounter(False, revision))(tx)


def _take_out(tx: Transaction, key: str) -> list[Message]:
    sure = partial(routes.SureToTakeOut, key=key)
    return move_job(partial(setting_up.take_out, key=key), then=sure)(tx)
