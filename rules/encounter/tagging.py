"""What stands for each combatant in a picture: its tag, and the number of its side.

The hidden come last in both, so that they change nobody else's.
"""

from rules.characters.character import Character
from rules.core.combatant import PARTY
from rules.core.record import Id
from rules.core.tags import tags_for
from rules.game import Game


def tags_of(game: Game) -> dict[Id, str]:
    """Each combatant's tag.

    A fight keeps the tags that it has given. Outside one, they follow from the names.

    The party's creatures have first choice.
    """
    kept = game.encounter.tags if game.encounter else {}
    everyone = game.combatants.values()
    tags = {e.id: kept[e.id] for e in everyone if e.id in kept and not e.hidden}
    for hidden in (False, True):
        if new := [e for e in everyone if e.id not in tags and e.hidden is hidden]:
            new.sort(key=lambda e: not (isinstance(e, Character) and e.side == PARTY))
            taken = (*tags.values(), *(game.combatants[number].name for number in tags))
            made = tags_for(tuple(each.name for each in new), taken)
            tags |= {each.id: tag for each, tag in zip(new, made, strict=True)}
    return tags


def keep_tags(game: Game) -> None:
    if (encounter := game.encounter) is not None:
        seen = {each.id for each in game.combatants.values() if not each.hidden}
        if encounter.tags.keys() != seen:
            encounter.tags = {n: tag for n, tag in tags_of(game).items() if n in seen}


def sides_of(game: Game) -> dict[str, int]:
    """Each side's number, by allegiance.

    The players' is 0, and the others follow as they were added.
    """
    ranked = sorted(
        game.combatants.values(), key=lambda e: (e.hidden, e.side != PARTY, e.owner is None)
    )
    return {side: n for n, side in enumerate(dict.fromkeys(e.allegiance for e in ranked))}
