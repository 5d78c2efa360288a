"""No command takes away hands, gold, cargo, notes or saved entries unless its reply says so."""

import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from rules import document
from rules.moves.campaign.purse import gold_of
from tests.random_table import LONG, SCENE, RandomTable

STEPS = 300
CAMPAIGN = [
    "GM: /ship cargo ship:Petrel cargo:+Silk purse:+4000",
    "GM: /ship cargo ship:Hulk cargo:Rum purse:700",
    "GM: /gm note text:+The governor lies",
    "GM: /gm note name:Petrel, Hulk, Kraken text:+Cursed",
    "GM: /library save name:Petrel",
    "GM: /library save name:Reef Shark",
    "GM: /library load entry:Pirate",
    "GM: /ship add name:Gull class:corvette side:party",
]
LINES = [
    *CAMPAIGN,
    "GM: /ship cargo ship:Petrel cargo:Tea",
    "Ann: /ship cargo ship:Petrel purse:-50",
    "GM: /gm note text:The mate is honest",
    "GM: /edit name:Hulk, Bad Penny field:surrendered value:yes",
    "GM: /ship capture ship:Bad Penny",
    "GM: /ship capture ship:Hulk",
    "GM: /helm strike ship:Gull",
    "GM: /ship capture ship:Gull by:Reef Shark",
    "GM: /crew transfer from:Petrel to:Gull hands:2",
    "GM: /ship disarm ship:Petrel weapon:ballista 1",
    "GM: /ship refit ship:Petrel hands:2",
    "GM: /ship refit ship:Hulk ranks:3",
    "GM: /damage target:Gull amount:9 part:crew",
    "GM: /edit name:Gull field:water value:50",
    "GM: /remove name:Gull",
    "GM: /remove name:Bad Penny",
    "GM: /remove name:Orc 2",
    "GM: /encounter end clear:true",
    "GM: /encounter start",
    "GM: /encounter wait days:2",
    "GM: /next auto:true",
]
ANSWERS = ("Remove", "End it", "Replace it", "Surrender")
# What a reply must hold, beside the name of whose it was, to have told of a loss.
TELLS = {
    "hands": r"Crew \d+ → \d+|\d+ hands?|left in the sea are lost",
    "prisoners": r"Prisoners \d+ → \d+|\d+ prisoners?|left in the sea are lost",
    "gold": r"Purse [\d,]+ (gp )?→|[\d,]+ gp",
    "entry": r"in place of the older|is off your shelf",
}


def belongings(chat):
    """Each thing that can be lost, by its kind and its holder's id: whose it is, and how much."""
    game = chat.game
    held = {("gold", 0): ("", gold_of(game) or 0), ("note", 0): ("", game.note)}
    for each in game.combatants.values():
        held["note", each.id] = "", each.note
    for ship in game.ships:
        held["cargo", ship.id], held["gold", ship.id] = ("", ship.cargo), ("", ship.purse or 0)
        if ship.side == "party" and not ship.is_secret:
            held["hands", ship.id] = ship.name, ship.crew.hands
            held["prisoners", ship.id] = ship.name, ship.crew.prisoners
    with closing(sqlite3.connect(chat.server.bot.settings.database)) as db:
        for user, name, kind, text in db.execute("SELECT user_id, key, kind, game FROM library"):
            if kind in ("ship", "character", "vehicle", "group"):
                held["entry", (user, name)] = "", len(document.load(text).combatants)
    return held


def losses(before, after, game):
    for (kind, holder), (name, had) in before.items():
        if kind in ("hands", "prisoners") and (ship := game.get(holder)):
            has = getattr(ship.crew, kind)  # even if it is no longer the party's
        else:
            has = after.get((kind, holder), ("", type(had)()))[1]
        if had not in has if isinstance(had, str) else has < had:
            yield kind, name, had


@pytest.mark.parametrize("seed", range(LONG))
async def test_every_loss_is_in_its_reply(chat, seed):
    await chat.run(SCENE.format(idlers=1) + "\n".join(CAMPAIGN))
    table, met, after = RandomTable(chat, seed, lines=LINES), Counter(), belongings(chat)
    for step in range(STEPS):
        sent, heard, _ = await table.step()
        if answer := next((each for each in heard.buttons if each in ANSWERS), None):
            heard = await chat.say(table.who, f"click {answer}")
        before, after = after, belongings(chat)
        for kind, name, had in losses(before, after, chat.game):
            met[kind] += 1
            told = re.search(TELLS.get(kind) or re.escape(had[:20]), heard.text) and name in heard
            assert told or re.search("Undone|Redone", heard.text), (sent, kind, name, had, heard)
        if step % 25 == 24:
            chat.server.forget()
    assert {"hands", "gold", "note"} <= set(met)
