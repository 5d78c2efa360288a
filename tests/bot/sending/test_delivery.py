"""When Discord fails a request, people are told the truth and the bot carries on."""

import asyncio

import pytest

from bot.sending import seal

BREACH = "/ship breach ship:Wolf severity:minor"
CALLBACK, FOLLOW_UP = "/interactions/*/callback", "/webhooks/*"
STATUSES = [(403, 50013), (404, 10062), (429, 0), (500, 0)]


def breaches(chat):
    return len(chat["Wolf"].hull.breaches)


@pytest.mark.parametrize(("status", "code"), STATUSES)
async def test_a_lost_reply_is_followed_by_word_that_the_move_stands(wolf, status, code):
    wolf.server.env.inject_error("POST", CALLBACK, status=status, code=code)
    heard = await wolf.gm(BREACH)
    assert "Your move was applied" in heard.private
    assert "minor breach" in heard.public
    assert breaches(wolf) == 1


@pytest.mark.parametrize(("status", "code"), STATUSES)
async def test_with_the_interaction_dead_the_channel_carries_that_word(wolf, status, code):
    wolf.server.env.inject_error("POST", CALLBACK, status=status, code=code, times=2)
    await wolf.gm(BREACH)
    assert "Your move was applied" in wolf.channel.last_message.content
    assert breaches(wolf) == 1


@pytest.mark.parametrize(("status", "code"), STATUSES)
async def test_a_lost_follow_up_is_owned_up_to(wolf, status, code):
    await wolf.run("/character add name:Orc aboard:Wolf")
    await wolf.run("/character add name:Spy aboard:Wolf visibility:hidden")
    wolf.server.env.inject_error("POST", FOLLOW_UP, status=status, code=code)
    heard = await wolf.gm("/cast target:Wolf amount:5 radius:50")
    assert "Orc" in heard.public
    assert "Your move was applied" in heard.private


@pytest.mark.parametrize(("status", "code"), STATUSES)
async def test_a_lost_refusal_or_card_never_claims_a_move(wolf, status, code):
    for line, told in (
        ("/status name:Nobody", "no combatant"),
        ("/gm view", "nothing was changed"),
    ):
        wolf.server.env.inject_error("POST", CALLBACK, status=status, code=code)
        assert told in (await wolf.gm(line)).refusal


@pytest.mark.parametrize(("status", "code"), STATUSES)
@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH"])
async def test_play_goes_on_whatever_fails_for_the_tracker(wolf, method, status, code):
    wolf.server.env.inject_error(method, "/channels/*", status=status, code=code)
    await wolf.run(f"/encounter start\n{BREACH}")
    if status == 403 or (method, status) == ("PUT", 404):
        await wolf.run("/status")  # a refusal is not tried again until someone asks
    (tracker,) = wolf.channel.pinned_messages()
    assert "1 breach" in tracker.embeds[0].description


@pytest.mark.parametrize(("status", "code"), STATUSES)
async def test_with_all_of_discord_down_the_move_stands_and_the_bot_recovers(wolf, status, code):
    wolf.server.env.inject_error("*", "*", status=status, code=code, times=4)
    assert (await wolf.gm(BREACH)).messages == []
    assert "port E (minor)" in await wolf.gm("/status name:Wolf")


async def test_slow_work_is_deferred_privately_and_its_secrets_stay_private(wolf, monkeypatch):
    async def slow_seal(*arguments):
        await asyncio.sleep(0.05)
        return await seal(*arguments)

    await wolf.run("/character add name:Orc hp:37\n/damage target:Orc amount:10")
    monkeypatch.setattr("bot.play.dispatch.seal", slow_seal)
    monkeypatch.setattr("bot.play.dispatch.PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr("bot.demo.simulator.USUAL_WORK_SECONDS", 0)
    result = await wolf.server.person("GM").slash(wolf.channel, "status", name="Orc")
    heard = wolf.heard(result)
    assert (result.response.content, result.response.ephemeral) == ("Done.", True)
    assert "Hurt" in heard.public
    assert "27/37" in heard.private
    assert "27/37" not in heard.public
