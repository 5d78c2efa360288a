"""A turn's panel, as an audience may know it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.ai.standing_orders import is_unattended, waiting_to_play
from rules.characters.character import Character
from rules.characters.spells import Purpose
from rules.commands.turns.buttons import Button as Button
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.panels.offer import MOST_IN_A_MENU, Offer
from rules.panels.turn import next_to_act
from rules.ships.ship import Ship
from rules.sight.audience import Audience


class SeenOffer(Struct, frozen=True):
    key: str
    label: str
    hint: str
    chance: float | None
    advised: bool
    harms: bool


class SeenPanel(Struct, frozen=True, kw_only=True):
    likely: tuple[SeenOffer, ...] = ()
    attacks: tuple[SeenOffer, ...] = ()
    others: tuple[SeenOffer, ...] = ()
    left: tuple[str, ...] = ()
    of_a_ship: bool = False
    masked: bool = False  # its offers are for the GM alone
    can_auto: bool = False
    the_gms: bool = False  # no player has this turn
    unattended: bool = False  # nor has any other
    cards: tuple[tuple[str, str], ...] = ()  # keys and names


def see_panel(game: Game, audience: Audience, *, moves: bool = True) -> SeenPanel:
    acting = order.members(game, order.current(game))
    basics = SeenPanel(
        can_auto=bool(acting) and not any(isinstance(e, Character) and e.guest for e in acting),
        the_gms=waiting_to_play(game, the_gms=True),
        unattended=bool(acting) and is_unattended(game),
        cards=_cards(game, acting),
    )
    if not moves:
        return basics
    if not all(map(audience.knows, acting)):
        return replace(basics, masked=True)
    if (found := next_to_act(game)) is None:
        return basics
    actor, offers = found

    def seen(offered: list[Offer]) -> tuple[SeenOffer, ...]:
        return tuple(_see(game, each) for each in offered)

    of_a_ship = isinstance(actor, Ship)
    return replace(
        basics,
        likely=seen(offers.likely),
        attacks=seen(offers.attacks),
        others=seen(offers.others),
        left=tuple(each.value for each in offers.left),
        of_a_ship=of_a_ship,
    )


def _see(game: Game, offer: Offer) -> SeenOffer:
    move = offer.moves[0]
    harms = move.purpose is Purpose.HARMS
    return SeenOffer(
        offer.key, offer.label, move.hint(game), move.chance(game), offer.advised, harms
    )


def _cards(game: Game, acting: list[Fighter]) -> tuple[tuple[str, str], ...]:
    """If there are too many, those with the turn come first, then craft, then the players'."""
    seen = [each for each in game.combatants.values() if not (each.hidden or each.gone)]
    first = {each.id for each in acting[:1]}
    seen.sort(key=lambda e: (e.id not in first, isinstance(e, Character), e.owner is None))
    return tuple((each.key, each.name) for each in seen[:MOST_IN_A_MENU])
