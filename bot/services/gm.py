"""/gm: who the GMs are, the settings, and the channel's data as a whole."""

from bot.play import Transaction
from bot.play.dispatch import CANCEL, Question
from bot.store import channels, erasing
from bot.views import routes
from bot.views.message import Control, Message, mention
from bot.views.records import settings_message
from rules.characters.rule_sets import RULE_SETS
from rules.commands.campaign.gm import Changes, carried_over, change_settings, export_game
from rules.refusal import Refusal

MOST_GMS = 20


def appoint(tx: Transaction, user: int, roles: frozenset[int], *, is_bot: bool) -> list[Message]:
    """Makes someone a GM. Always in public, so that nobody gets behind the screen unseen."""
    _require_say(tx, "appoint a GM")
    gms, role = tx.channel.notes.gms, tx.channel.gm_role
    if is_bot or (role is not None and role not in roles):
        raise Refusal("A bot cannot be a GM." if is_bot else "They lack this server's GM role.")
    if tx.appointed and user == tx.visitor.id:
        return []
    if user in gms:
        raise Refusal("They are already a GM here.")
    if len(gms) >= MOST_GMS:
        raise Refusal(f"A channel can have {MOST_GMS} GMs: /gm remove one first.")
    gms.append(user)
    return [Message(content=f"{mention(tx.visitor.id)} made {mention(user)} a GM here.")]


def dismiss(tx: Transaction, user: int) -> list[Message]:
    _require_say(tx, "dismiss a GM")
    gms = tx.channel.notes.gms
    if user not in gms:
        raise Refusal("They are not a GM here.")
    gms.remove(user)
    vacancy = "" if gms else " The next person to use a GM's command takes over, secrets and all."
    return [Message(content=f"{mention(user)} is no longer a GM here.{vacancy}")]


def settings(
    tx: Transaction, player_dice: bool | None, role: int | None, changes: Changes
) -> list[Message]:
    channel, notes, server = tx.channel, tx.channel.notes, tx.visitor.server
    if role is not None and not tx.visitor.manages_server:
        raise Refusal("The GM role is the whole server's, so setting it takes Manage Server.")
    if changes or player_dice is not None:
        tx.require_gm("change this channel's settings")
    else:
        _require_say(tx, "see the settings")
    notes.player_dice = notes.player_dice if player_dice is None else player_dice
    converts = changes.rules and carried_over(tx.table().game, changes.rules)
    played = tx.move(lambda table: change_settings(table, changes)) if changes else []
    if role is not None:
        channel.gm_role = None if role == server else role  # @everyone has the server's id
        channels.set_gm_role(tx.db, server, channel.gm_role)
    changed = bool(changes) or {player_dice, role} != {None}
    stored = tx.table().game.settings
    in_force = f"{stored.rules} ({RULE_SETS[stored.rules].summary})"
    shown = settings_message(
        notes.gms,
        channel.gm_role,
        notes.player_dice,
        stored.creature_visibility,
        in_force,
        auto=stored.auto,
        by_sides=stored.by_sides,
    )
    shown.private = not changed
    plays_on = (changes.auto or changes.by_sides) and tx.table().game.encounter
    return [shown, *played] if plays_on or converts else [shown]


def export(tx: Transaction) -> list[Message]:
    file = ("quarterdeck-game.json", export_game(tx.table()).encode())
    note = "This channel's game, secrets included. `/gm import` loads it into any channel."
    return [Message(content=note, private=True, file=file)]


def forget(tx: Transaction, *, confirmed: bool = False) -> list[Message]:
    tx.require_gm("erase this channel's data")
    if not confirmed:
        yes = Control("Erase it", str(routes.Forget(tx.channel.notes.revision)), "danger")
        question = "Erase this channel's game, history, log and list of GMs? It cannot be undone."
        raise Question(question, yes, CANCEL)
    erasing.erase_channel(tx.db, tx.visitor.channel)
    tx.erased = True
    return [Message(content=f"{mention(tx.visitor.id)} erased this channel's game.")]


def _require_say(tx: Transaction, to_do: str) -> None:
    if not tx.visitor.manages_server:
        tx.require_gm(f"{to_do} (or someone with Manage Server)")
