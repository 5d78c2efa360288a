"""Which way each message goes, when Discord misses, hides or repeats an interaction."""

from dataclasses import replace

import pytest

from tests.stand_in.payloads import GM, PLAYER, PRIVATE_THREAD


@pytest.fixture
async def table(stand_in):
    """A channel with a GM and two ships."""
    await stand_in.start()
    await stand_in.add_ships()
    return stand_in


def public(messages):
    return [each for each in messages if not each.private]


async def secret_command(table, **more):
    """The channel may hear that the orc is hurt, but not by how much."""
    await table.slash("character add", name="Orc", hp=37)
    return await table.slash("edit", name="Orc", field="hp", value="13", **more)


async def test_past_the_3_seconds_the_channel_gets_the_rolls_the_ping_and_working_buttons(table):
    reply, tracker = await table.start_encounter(late=True)
    assert (reply.way, tracker.pinned) == ("channel", True)
    assert reply.text.startswith(f"<@{GM}> Your move was applied, so do not repeat it.")
    assert "Initiative" in reply.text
    assert f"<@{PLAYER}> Wolf is up." in reply.text
    assert reply.pings == {GM, PLAYER}
    (next_turn,) = await table.click(PLAYER, reply, "End turn", late=True)
    assert "Tusk's turn" in next_turn.text


async def test_a_late_roll_is_posted_as_its_roller_s_and_claims_no_move(table):
    (reply,) = await table.slash("roll", expression="1d20+100", dice="7", late=True)
    assert reply.text.startswith(f"<@{GM}>")
    assert "107" in reply.text
    assert "applied" not in reply.text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"expression": "1d20", "secret": True}),
        ("status", {"name": "Nobody"}),
        ("gm view", {}),
        ("gm export", {}),
    ],
)
async def test_a_late_private_reply_is_never_posted(table, command, options):
    assert await table.slash(command, late=True, **options) == []


async def test_a_late_hidden_move_is_only_said_to_stand(table):
    (word,) = await table.slash("character add", name="Lurker", visibility="hidden", late=True)
    assert "Your move was applied" in word.text
    assert "Lurker" not in str(word.body)


async def test_of_a_late_reply_in_two_halves_only_the_public_one_is_posted(table):
    await table.slash("character add", name="Orc", hp=37)
    (reply,) = await table.slash("damage", target="Orc", amount="10", late=True)
    assert "Hurt" in reply.text
    assert "27/37" not in reply.text


async def test_a_late_secret_command_posts_its_public_half_apart_from_the_word_to_the_gm(table):
    half, word = await secret_command(table, late=True)
    assert "Orc" in half.text
    assert str(GM) not in half.text
    assert "Your move was applied" in word.text
    assert "13" not in half.text + word.text


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_reply_that_discord_makes_private_is_posted_too(table, monkeypatch, deferred):
    await table.start_encounter()
    table.service.forces_private = True
    if deferred:
        monkeypatch.setattr("bot.play.dispatch.PATIENCE_SECONDS", 0)
    (reply,) = public(await table.slash("next"))
    assert "Tusk's turn" in reply.text
    assert "End turn" in reply.buttons


async def test_if_that_cannot_be_posted_the_person_learns_that_it_was_not_shown(table):
    await table.grant(send_messages=False)
    table.service.forces_private = True
    _, word = await table.slash("ship breach", ship="Wolf", severity="minor")
    assert "Discord did not show" in word.text
    assert not table.service.refused


async def test_the_public_half_of_a_secret_command_carries_nothing_of_it(table):
    whole, half = await secret_command(table)
    assert (whole.private, half.private, half.way) == (True, False, "channel")
    assert "13" in whole.text
    assert "13" not in half.text
    assert "message_reference" not in half.body


@pytest.mark.parametrize("lacking", ["view_channel", "send_messages", "the bot"])
async def test_where_the_bot_may_not_post_that_half_is_sent_by_a_tap(table, lacking):
    await (table.remove_bot() if lacking == "the bot" else table.grant(**{lacking: False}))
    *_, offer = sent = await secret_command(table)
    assert not public(sent)
    await table.start()
    again = replace(offer, body=dict(offer.body))
    (half,) = await table.click(GM, offer, "Tell the channel")
    assert (half.way, half.private, "Orc" in half.text) == ("follow-up", False, True)
    assert "13" not in half.text
    assert not public(await table.click(GM, again, "Tell the channel"))
    assert not table.service.refused


async def test_so_it_is_in_a_private_thread_that_the_bot_is_not_in(table):
    table.channel = PRIVATE_THREAD
    *_, offer = sent = await secret_command(table)
    assert not public(sent)
    assert public(await table.click(GM, offer, "Tell the channel"))


async def test_without_embed_links_that_half_is_posted_as_text(table):
    await table.grant(embed_links=False)
    (half,) = public(await secret_command(table))
    assert (half.way, "Orc" in half.body["content"]) == ("channel", True)


async def test_a_half_that_was_undone_is_not_told(table):
    await table.grant(send_messages=False)
    *_, offer = await secret_command(table)
    await table.slash("undo")
    assert not public(await table.click(GM, offer, "Tell the channel"))
    assert "undone" in offer.text


async def test_a_half_sent_by_a_tap_has_its_picture_its_ping_and_its_buttons(table, monkeypatch):
    monkeypatch.setattr("bot.play.transaction.gives_a_secret_away", lambda _: True)
    await table.grant(send_messages=False)
    sent = await table.start_encounter()
    offer = next(each for each in sent if "Tell the channel" in each.buttons)
    (half,) = public(await table.click(GM, offer, "Tell the channel"))
    assert (len(half.files), half.pings) == (1, {PLAYER})
    assert public(await table.click(PLAYER, half, "End turn"))


async def test_alt_text_is_on_the_embeds_image(table):
    (card,) = await table.slash("status", name="Wolf")
    image = card.body["embeds"][0]["image"]
    assert (image["url"], "Wolf" in image["description"]) == ("attachment://deck-0.png", True)


async def test_an_owner_is_named_and_only_a_ping_is_a_mention(table):
    (card,) = await table.slash("status", name="Wolf")
    assert f"Owner: @user{PLAYER}" in card.text
    reply, tracker = await table.start_encounter()
    assert reply.body["content"].startswith(f"<@{PLAYER}>")
    assert "<@" not in str([card.body["embeds"], reply.body["embeds"], tracker.body["embeds"]])


async def test_a_roll_that_discord_sends_twice_shows_once(table):
    await table.slash("roll", expression="1d20")
    assert await table.again() == []


async def test_without_attach_files_a_reply_has_its_picture_and_a_post_goes_without(table):
    (posted,) = await table.slash("status", name="Wolf", late=True)
    await table.grant(attach_files=False)
    (reply,) = await table.slash("status", name="Wolf")
    assert reply.files == posted.files == ["deck-0.png"]
    (bare,) = await table.slash("status", name="Wolf", late=True)
    assert "Water 0/50" in bare.text
    assert "Attach Files" in bare.text
    assert "attachment://" not in str(bare.body)


async def test_without_embed_links_a_late_reply_is_posted_as_text(table):
    await table.grant(embed_links=False)
    (reply,) = await table.start_encounter(late=True)
    assert "Wolf's turn" in reply.body["content"]
    assert "End turn" in reply.buttons
