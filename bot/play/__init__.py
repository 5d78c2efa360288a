"""The one path that every command and button takes."""

from bot.play.jobs import look, play
from bot.play.serving import Quarterdeck, serve
from bot.play.sitting import Sitting

__all__ = ["Quarterdeck", "Sitting", "look", "play", "serve"]
