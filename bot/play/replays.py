"""The charts of a fight, which the log keeps so that undo takes them back with their moves."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace
from sqlite_utils import Database

from bot.store import history
from bot.store.channels import Channel
from rules.sight.chart import ChartPlan, ReplayPlan
from rules.sight.report import Report

_chart = msgspec.msgpack.Decoder(ChartPlan)


def frame_of(told: Report) -> bytes | None:
    """The chart that the channel was shown, if a round opened."""
    return msgspec.msgpack.encode(told.chart) if told.new_round and told.chart else None


def with_replay(told: Report, db: Database, channel: Channel, fight: int) -> Report:
    """Adds the replay to a result: each round's chart, and then the last."""
    if told.ending is None or told.chart is None:
        return told
    charts = []
    for frame in history.charts(db, channel, fight):
        with suppress(msgspec.DecodeError):  # as another version may have written it
            charts.append(_chart.decode(frame))
    if not charts:
        return told
    stills = (
        replace(each, vessels=tuple(replace(v, acting=False) for v in each.vessels))
        for each in (*charts, told.chart)
    )
    return replace(told, replay=ReplayPlan(tuple(stills)))
