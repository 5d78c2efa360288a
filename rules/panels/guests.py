"""The forms on a guest's panel, which take the totals that their player rolled elsewhere."""

from enum import StrEnum

from rules.ai.choice import Choice
from rules.characters.character import Character
from rules.characters.conditions import hindrance
from rules.game import Fighter, Game
from rules.moves.combat.guests import foes_beside, marks_for
from rules.moves.cost import TurnPart
from rules.moves.creatures.care import SaveGear, SmotherFlames
from rules.moves.creatures.melee import JoinMelee
from rules.moves.creatures.rescue import Swim
from rules.moves.turns.yielding import Yield

BEFORE_BLOWS = SaveGear, SmotherFlames, Swim, Yield


class GuestForm(StrEnum):
    ATTACK = "attack"
    CAST = "cast"


def forms_of(game: Game, actor: Fighter) -> tuple[GuestForm, ...]:
    """The forms that a guest can use now. Their game may give a second action, as typing may."""
    if not isinstance(actor, Character) or actor.has_figures or hindrance(actor, "act"):
        return ()
    if actor.spent.action and game.settings.by_sides:
        return ()
    armed = not hindrance(actor, "attack") and (marks_for(game, actor) or melee_of(game, actor))
    return (GuestForm.ATTACK, GuestForm.CAST) if armed else (GuestForm.CAST,)


def melee_of(game: Game, guest: Character) -> JoinMelee | None:
    """The crews' fight for the deck, if there is one for them to join."""
    return next((each for each in JoinMelee.options(game, guest) if each.is_legal(game)), None)


def should_attack(game: Game, actor: Fighter, advised: Choice | None) -> bool:
    """Whether Attack is better than what the adviser, who has no weapons to weigh, would do."""
    if not isinstance(actor, Character) or actor.spent.action:
        return False
    if advised is None:
        return any(isinstance(each.at, Character) for each in marks_for(game, actor))
    move = advised.move
    if isinstance(move, JoinMelee):
        return True
    first = isinstance(move, BEFORE_BLOWS) or (
        actor.has("prone") and move.uses(game) is TurnPart.MOVE
    )
    return not first and any(foes_beside(game, actor))
