"""Who has dealt most damage in this fight, going only by figures that the channel was told."""

from rules.core.combatant import Visibility, Who
from rules.core.events import Damage, Paragraph, Span
from rules.core.record import LARGEST
from rules.game import Game


def count(game: Game, paragraphs: list[Paragraph]) -> None:
    if game.encounter is None:
        return
    dealt = game.encounter.dealt
    for paragraph in paragraphs:
        for blow in [
            each for each in paragraph.events if isinstance(each, Damage) and each.adds_up
        ]:
            by = blow.dealer or _caster(paragraph)
            dealer, victim = game.get(by.id) if by else None, game.get(blow.who.id)
            hostile = dealer and victim and not dealer.sides_with(victim)
            if by and hostile and (points := _known(blow, by)):
                dealt[by.id] = min(LARGEST, dealt.get(by.id, 0) + points)
    for number in [each for each in dealt if each not in game.combatants]:
        del dealt[number]


def _caster(paragraph: Paragraph) -> Who | None:
    """The one actor of a paragraph, who is credited with its area damage.

    An area's damage is rolled once, apart from the blows, which have no dealer.
    """
    summary = paragraph.summary
    alone = summary and summary.span in (Span.BLOWS, Span.TURN) and len(summary.actors) == 1
    return summary.actors[0] if summary and alone else None


def _known(blow: Damage, by: Who) -> int:
    """The damage of a blow, as far as the channel knows it.

    What a masked victim took is a secret, so there it is what was rolled.
    """
    if Visibility.HIDDEN in (by.visibility, blow.who.visibility):
        return 0
    if blow.who.visibility is Visibility.OPEN:
        return blow.taken
    return blow.harm.amount if by.visibility is Visibility.OPEN else 0
