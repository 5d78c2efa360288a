import pytest

from bot.demo.simulator import simulate
from tests.chat import Chat

STORY = [
    "mainsail torn",
    "moderate breach at port E",
    "hole at G1; ballista 1 falls below",
    "fire at G2 and F2",
    "Holding (5 in, 5 bailing)",
    "mainsail shredded",
    "fire spreads to H2",
    "fire spreads to mainmast",
    "fire spreads to mainsail",
    "major breach at starboard J",
    "fire out at G2, H2 and mainmast",
    "Victory: party",
    "Foundering",
    "breach patched at port E",
    "Red Tusk: Sunk",
]


@pytest.mark.parametrize("seed", [1, 2])
async def test_the_bundled_battle_tells_one_story_within_the_rules(tmp_path, seed):
    async with simulate(tmp_path / "battle.db", seed=seed) as server:
        chat = Chat(server)
        told = "\n".join(heard.text for heard in await chat.script("battle"))
        assert (chat["Sea Wolf"].hull.inflow, chat["Red Tusk"].sunk) == (0, True)
    assert "left over" not in told
    assert "Overridden" not in told
    assert (
        sum("†" not in line for line in told.splitlines() if "d20 (" in line or "d6 (" in line) == 1
    )
    rest = told
    for event in STORY:
        assert event in rest
        rest = rest.partition(event)[2]
