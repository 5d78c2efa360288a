"""Two games that differ only in their secrets are played alike, and look the same to a player."""

import re
from random import Random

import pytest

from bot.demo.simulator import simulate
from rules.core.combatant import Visibility
from rules.core.referee import Referee
from rules.dice import Dice
from tests.chat import Chat
from tests.random_table import LONG, SCENE, RandomTable

STEPS = 200
SECRETS = """
/character add name:Qidle count:6 aboard:Reef Shark hp:40 visibility:hidden
/character add name:Qidle mate aboard:Petrel side:spies hp:60 visibility:hidden
/character add name:Qidle fare aboard:Wain hp:60 visibility:hidden
/condition add name:Qidle mate condition:alight
/edit name:Qidle 1 field:hp value:=-1
/ship add name:Qidle hull class:frigate side:party visibility:hidden
/ship cargo ship:Qidle hull cargo:Silk purse:900
/fire start ship:Qidle hull part:C2, D2
/ship breach ship:Qidle hull severity:minor
/gm note name:Hulk, Mira text:A traitor
""".strip().splitlines()
WITH_DICE = [
    "Ann: /cast effect:fireball target:Reef Shark radius:20 dice:1 1 1 1 1 2 2 2 2 2 2 2 2 2",
    "Bob: /cast effect:lightning bolt target:Petrel dice:1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2",
    "GM: /cast amount:1d4 save:reflex target:Wain radius:10 dice:1 2 2 2 2 2 2 2",
    "GM: /encounter wait rounds:1 dice:1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2",
    "GM: /next dice:2 2 2 2 2 2 2 2",
    "GM: /next auto:true",
    "GM: /heal target:Mira, Pike amount:all",
    "Ann: /ship cargo ship:Petrel",
]


@pytest.fixture(autouse=True)
def luck_of_their_own(monkeypatch):
    """Rolls behind the screen use other luck, so that the seen have the same in both games."""
    faces, other = Dice._faces, Random()

    def apart(dice, count, sides):
        usual = dice._random
        dice._random = other if dice.screened else usual
        other.seed(sides)
        try:
            return faces(dice, count, sides)
        finally:
            dice._random = usual

    def is_screened(ref, subject):
        """A command that names the hidden may enter their dice. With none, theirs stay apart."""
        hidden = subject is not None and subject.visibility is Visibility.HIDDEN
        return usually(ref, subject) or (hidden and not ref.dice._entered)

    usually = Referee._is_screened
    monkeypatch.setattr(Dice, "_faces", apart)
    monkeypatch.setattr(Referee, "_is_screened", is_screened)


@pytest.mark.parametrize("seed", range(LONG))
async def test_what_is_hidden_changes_nothing_that_players_read(tmp_path, seed):
    games, suggestions = [], None
    for secrets in (["/gm note text:Nothing"] * len(SECRETS), SECRETS):
        async with simulate(tmp_path / f"{len(games)}.db", seed=1) as server:
            chat = Chat(server)
            await chat.run(SCENE.format(idlers=20).replace("Qidle", "Qidle spare"))
            await chat.run("\n".join(secrets))
            table, steps = RandomTable(chat, seed, suggestions, WITH_DICE), []
            for step in range(STEPS):
                server.bot.random.seed(seed * STEPS + step)
                sent, heard, read = await table.step()
                options_show = not heard.messages[0].flags.ephemeral
                steps.append(re.sub(r"[0-9]{17,}", "", f"{options_show} {read}"))
                if games:
                    assert steps[-1] == games[0][step], f"{table.who}: {sent}"
            games.append(steps)
            suggestions = table.suggestions
    assert sum("†" in each or "left over" in each for each in games[0]) > 10
