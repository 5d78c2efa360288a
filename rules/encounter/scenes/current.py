"""Which scene the table is playing."""

from rules.core.referee import Referee
from rules.encounter.scenes.battle import Battle
from rules.encounter.scenes.chase import ChaseScene
from rules.encounter.scenes.outcome import Outcome
from rules.encounter.scenes.scene import Scene
from rules.encounter.scenes.storm import StormScene
from rules.encounter.scenes.voyage import PassageScene, PortScene
from rules.game import Game

# The first that is on prevails.
SCENES: tuple[type[Scene], ...] = (ChaseScene, StormScene, Battle, PassageScene, PortScene)


def scene_of(game: Game) -> Scene:
    """The scene under way. With no encounter or voyage it is one in which nothing happens."""
    for kind in SCENES:
        if (scene := kind(game)).is_on:
            return scene
    return Scene(game)


def outcome(game: Game) -> Outcome | None:
    """How the scene under way has ended, if it has."""
    return scene_of(game).outcome()


def begin_scenes(game: Game, ref: Referee) -> None:
    """Lets any scene begin with an encounter that has just started."""
    for kind in SCENES:
        kind(game).begin_with_the_fight(ref)


def follow_scenes(game: Game, ref: Referee) -> bool:
    """Lets any scene begin or end after a move. Returns whether anyone has left the order."""
    changed = [kind(game).follow(ref) for kind in SCENES] if game.encounter else []
    return any(changed)
