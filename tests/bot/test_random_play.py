"""Random people send random commands and press random buttons, from the whole command tree."""

import pytest

from rules import document
from rules.characters.rule_sets import RULE_SETS
from rules.commands.campaign.gm import export_game, import_game
from tests.random_table import SCENE, RandomTable
from tests.table import Tabletop

STEPS = 400


def survives_export_and_import(game):
    top = Tabletop()
    top.game = game
    exported = []
    top.do(lambda table: exported.append(export_game(table)))
    top.do(import_game, exported[0])
    before = document.load(exported[0]).combatants
    for each in (*before.values(), *top.game.combatants.values()):
        each.spent.pictured = False  # the import's own reply may show a deck
    return top.game.combatants == before


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(RULE_SETS, 1)))
async def test_nothing_fails_or_names_the_hidden_and_undo_restores_the_state_exactly(
    chat, seed, rules
):
    await chat.run(f"/gm settings rules:{rules}" + SCENE.format(idlers=2))
    table, moves = RandomTable(chat, seed), 0
    secret = {name.split()[0] for name, each in chat.game.names(gm=True).items() if each.hidden}
    after = chat.stored
    for step in range(STEPS):
        sent, heard, read = await table.step()
        before, after = after, chat.stored
        game = document.load(after)
        assert heard.messages, sent
        assert "error of its own" not in heard, sent
        assert "reply was lost" not in heard, sent
        assert after == before or not heard.refusal or heard.refusal == "Done.", sent
        # A name is no longer a secret once the GM has shown it, or given it to something seen.
        in_sight = repr([(e.name, e.side) for e in game.combatants.values() if not e.hidden])
        in_sight += repr([entry.name for entry in game.encounter.entries] if game.encounter else "")
        secret = {name for name in secret if name not in in_sight}
        assert not [name for name in secret if name in read], sent
        if table.who == "GM" and not heard.messages[0].flags.ephemeral:
            assert not [name for name in secret if name in sent], "its options are public"
        if after != before and not sent.startswith(
            ("/undo", "/redo", "qd:undo", "qd:back", "qd:unset")
        ):
            moves += 1
            assert survives_export_and_import(game), sent
            await chat.gm("/undo")
            assert chat.stored == before, sent
            await chat.gm("/redo")
            assert chat.stored == after, sent
        if step % 25 == 24:
            chat.server.forget()
    assert moves > STEPS / 8
    assert len(secret) > 3
