"""How `quarterdeck run` ends, as systemd sees it, when the stand-in turns it away."""

import asyncio
import re
from pathlib import Path

import pytest

from tests import processes
from tests.stand_in.service import TOKEN

ROOT = Path(__file__).parents[2]
(NO_RESTART,) = re.findall(
    r"^RestartPreventExitStatus=(\d+)$", (ROOT / "docs/hosting.md").read_text("utf-8"), re.MULTILINE
)


async def run(service, folder, token=TOKEN):
    """Its exit status, and the last line that it wrote."""
    settings = {"DISCORD_TOKEN": token, "QUARTERDECK_SHARD_COUNT": "1"}
    process = processes.start(processes.run_the_bot, service.address, folder, settings)
    await asyncio.to_thread(process.join, 60)
    process.kill()
    written = (folder / "stderr.txt").read_text("utf-8")
    assert token not in written
    assert "Traceback" not in written
    return process.exitcode, written.splitlines()[-1]


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        (4004, "DISCORD_TOKEN is bad"),
        (4010, "correct QUARTERDECK_SHARD_COUNT and QUARTERDECK_SHARD_IDS"),
        (4011, "raise QUARTERDECK_SHARD_COUNT"),
        (4012, "upgrade Quarterdeck"),
    ],
)
async def test_a_close_that_only_the_host_can_mend_ends_it_for_good(
    service, tmp_path, code, advice
):
    service.close_code = code
    status, line = await run(service, tmp_path)
    assert (status, service.logins) == (int(NO_RESTART), 1)
    assert advice in line
    assert str(code) in line


async def test_so_does_a_token_that_is_rejected_at_login(service, tmp_path):
    status, line = await run(service, tmp_path, "another.wrong-token")
    assert status == int(NO_RESTART)
    assert "Discord rejected DISCORD_TOKEN" in line


async def test_with_discord_out_of_reach_it_may_be_restarted(service, tmp_path):
    service.hangs_up = True
    status, line = await run(service, tmp_path)
    assert status == 1
    assert "Cannot reach Discord" in line
