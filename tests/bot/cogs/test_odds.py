"""/odds, /forecast and /helm auto, through the bot."""

import asyncio
import os
import re
import sys
import time
from functools import partial

import pytest

from bot import odds_process
from rules.refusal import Refusal

DUEL = """
/ship add name:Wolf class:corvette weapons:heavy catapult, ballista owner:@Ann
/ship add name:Tusk class:corvette
/encounter start range:medium dice:1 1 1 6 6 6
"""


async def test_odds_come_privately_with_margins_and_change_nothing(chat):
    await chat.run(DUEL)
    before = chat.stored
    heard = await chat.say("Ann", "/odds target:Tusk part:deck")
    assert re.search(r"Heavy catapult · hits \d+% ±\d\nThen: holes \d+% ±\d", heard.private)
    assert not heard.public
    assert chat.stored == before


async def test_a_forecasts_button_applies_its_split_for_the_owner_alone(chat):
    await chat.run(DUEL + "/ship breach ship:Wolf severity:moderate")
    assert (await chat.say("Bob", "/forecast ship:Wolf")).buttons == []
    assert "founders in 100 rounds" in await chat.say("Ann", "/forecast ship:Wolf")
    assert "Bailing 0 → 5" in (await chat.say("Ann", "click Apply this split")).public
    assert chat["Wolf"].crew.bailing == 5


async def test_the_whole_fight_is_the_gms_to_forecast_and_names_who_is_not_in_it(chat):
    await chat.run(DUEL + "/character add name:Orc aboard:Tusk")
    assert "Only the GM" in (await chat.say("Ann", "/forecast")).refusal
    heard = await chat.gm("/forecast")
    assert re.search(r"Tusk · \d+% ±\d+ to win", heard.private)
    assert "Left out: Orc." in heard


@pytest.mark.faulty
async def test_a_dead_worker_is_owned_up_to_and_the_next_job_runs(chat, monkeypatch):
    await chat.run(DUEL)
    with monkeypatch.context() as patch:
        patch.setattr(odds_process, "WORKER", [sys.executable, "-c", "import os; os._exit(9)"])
        assert "nothing was changed" in (await chat.gm("/odds target:Wolf")).refusal
    assert "hits" in await chat.gm("/odds target:Wolf")


async def test_the_worker_is_stopped_for_the_cpu_it_uses_and_not_for_waiting(monkeypatch):
    monkeypatch.setattr(odds_process, "MOST_CPU_SECONDS", 0.5)
    odds = odds_process.OddsProcess()
    assert await odds.ask(1, partial(time.sleep, 0.8)) is None
    with pytest.raises(Refusal, match="too big"):
        await odds.ask(1, partial(exec, "while True: pass"))


async def test_each_person_has_one_job_at_a_time():
    sage, question = odds_process.OddsProcess(), partial(pow, 2, 10)
    answers = await asyncio.gather(
        *(sage.ask(who, question) for who in (1, 1, 2)), return_exceptions=True
    )
    assert [answers[0], answers[2]] == [1024, 1024]
    assert isinstance(answers[1], Refusal)


async def test_the_worker_is_never_given_the_token(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    assert await odds_process.OddsProcess().ask(1, partial(os.getenv, "DISCORD_TOKEN")) is None
