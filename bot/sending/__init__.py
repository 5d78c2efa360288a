"""Turns messages into what Discord takes, and gets them there."""

from bot.sending.delivery import SEND_ERRORS, Posted, deliver
from bot.sending.envelope import Sealed, embed, seal
from bot.sending.panels import CHANNELS_REMEMBERED, Panels
from bot.sending.reach import A_MINUTE, Reach

__all__ = [
    "A_MINUTE",
    "CHANNELS_REMEMBERED",
    "SEND_ERRORS",
    "Panels",
    "Posted",
    "Reach",
    "Sealed",
    "deliver",
    "embed",
    "seal",
]
