"""The bundled campaign: three evenings, in a channel and two threads."""

from bot.demo.show import SCRIPTS
from tests.chat import Chat


async def test_three_evenings_need_no_edit_and_no_file_and_show_nothing_hidden(chat):
    script = (SCRIPTS / "campaign.txt").read_text("utf-8")
    assert "/edit" not in script
    assert "file:" not in script
    prep, play = script.split("[channel sea-battle]")
    await chat.run(prep)
    before, after = play.split("GM: click Bring out of hiding")
    lurking = await chat.run(before)
    heard = await chat.run("GM: click Bring out of hiding" + after)
    assert not [e for e in lurking if "Black Gull" in e.public or "Skarn" in e.public]
    public = "\n".join(each.public for each in (*lurking, *heard))
    assert not [word for word in ("Stowaway", "harbourmaster", "Spring it") if word in public]
    for told in ("takes Black Gull as a prize", "7 days pass", "Level 3 → 4", "Since you last"):
        assert told in public
    last = Chat(chat.server)
    assert last.channel.name == "third-evening"
    assert last.game.encounter.round == 2
    assert (last["Black Gull"].side, last["Stowaway"].hidden) == ("party", True)
    assert 0 < last.game.purse < 1_500
