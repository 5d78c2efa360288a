import pytest

from benchmarks.__main__ import main
from benchmarks.bench import row
from benchmarks.limits import share


def part(*lines):
    return lambda: iter(lines)


async def test_a_run_within_its_limits_ends_quietly(capsys):
    await main({"speed": part(row("A move", 5, 5, "×")), "duels": part(share(0.7, least=0.7))})
    assert "| A move | 5.00× | 5× |" in capsys.readouterr().out


async def test_a_missed_limit_fails_the_run_after_every_part_has_been_printed(capsys):
    async def speed():
        yield row("A move", 5.1, 5, "×")

    parts = {"speed": speed, "duels": part(share(0.6, least=0.7)), "dice": part("the last line")}
    with pytest.raises(SystemExit) as stopped:
        await main(parts)
    assert "speed: | A move | 5.10× (MISSED: at most 5.00×)" in stopped.value.code
    assert "duels: 60% (MISSED: at least 70%)" in stopped.value.code
    assert "the last line" in capsys.readouterr().out
