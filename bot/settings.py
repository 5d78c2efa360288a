"""What the host sets, in the environment."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path


class SetupProblem(Exception):
    """One line that tells the host what to do."""


@dataclass(frozen=True)
class HostSettings:
    database: Path = Path("quarterdeck.db")
    token: str = field(default="", repr=False)
    server_id: int | None = None  # syncs commands to one server, where they appear at once
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    server_megabytes: int = 200  # the most that one server may store

    @classmethod
    def from_environment(cls) -> "HostSettings":
        count = _numbers("QUARTERDECK_SHARD_COUNT")
        ids = _numbers("QUARTERDECK_SHARD_IDS", many=True)
        if count == [0]:
            raise SetupProblem("QUARTERDECK_SHARD_COUNT must be at least 1.")
        if ids and (not count or max(ids) >= count[0]):
            raise SetupProblem("QUARTERDECK_SHARD_IDS must each be below QUARTERDECK_SHARD_COUNT.")
        megabytes = next(iter(_numbers("QUARTERDECK_SERVER_MB")), cls.server_megabytes)
        if not megabytes:
            raise SetupProblem("QUARTERDECK_SERVER_MB must be at least 1.")
        return cls(
            database=Path(os.path.expanduser(_text("QUARTERDECK_DB") or cls.database)),  # noqa: PTH111
            token=_text("DISCORD_TOKEN").removeprefix("Bot "),
            server_id=next(iter(_numbers("QUARTERDECK_GUILD_ID")), None),
            shard_count=next(iter(count), None),
            shard_ids=tuple(sorted(set(ids))) or None,
            server_megabytes=megabytes,
        )


def _text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _numbers(name: str, *, many: bool = False) -> list[int]:
    text = _text(name).replace(",", " ").strip()
    if not re.fullmatch(r"([0-9]{1,19}\b *)*" if many else r"[0-9]{0,19}", text):
        wanted = "numbers such as 0,1" if many else "a number"
        raise SetupProblem(f"{name} must be {wanted}, or empty.")
    return [int(word) for word in text.split()]
