"""A turn's panel, as an audience may know it."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rules.ai import signs
from rules.ai.choice import Choice
from rules.ai.standing_orders import is_unattended, waiting_to_play
from rules.budget import Budget
from rules.characters.character import Character, Role
from rules.characters.spells import Purpose
from rules.commands.turns.buttons import Button as Button
from rules.encounter.ships import focus, posts
from rules.encounter.turns import order
from rules.encounter.turns.control import players_of
from rules.game import Fighter, Game
from rules.panels.guests import GuestForm as GuestForm
from rules.panels.panel import MOST_IN_A_MENU as MOST_IN_A_MENU
from rules.panels.panel import Offers, next_to_act, offers
from rules.ships.ship import Ship
from rules.sight.audience import Audience


class SeenOffer(Struct, frozen=True):
    key: str
    label: str
    hint: str
    chance: float | None
    harms: bool


class SeenPanel(Struct, frozen=True, kw_only=True):
    likely: tuple[SeenOffer, ...] = ()
    forms: tuple[GuestForm, ...] = ()  # that take a guest's totals
    attacks: tuple[SeenOffer, ...] = ()
    others: tuple[SeenOffer, ...] = ()
    green: str = Button.END_TURN  # the key of the one button that does what Auto would do next
    left: tuple[str, ...] = ()
    of_a_ship: bool = False
    post: str = ""  # that the actor holds, while their action can still go on it
    signs: tuple[tuple[str, tuple[str, ...]], ...] = ()  # what each enemy is about to do
    masked: bool = False  # its offers are for the GM alone
    can_auto: bool = False
    the_gms: bool = False  # no player has this turn
    unattended: bool = False  # nor has any other
    cards: tuple[tuple[str, str], ...] = ()  # keys and names


def see_panel(
    game: Game,
    audience: Audience,
    *,
    moves: bool = True,
    listing: Callable[[Game, Fighter, Budget], Offers] = offers,
) -> SeenPanel:
    """The panel of the turn in hand. Whoever needs less than all its moves can list fewer."""
    acting = order.members(game, order.current(game))
    basics = SeenPanel(
        can_auto=bool(acting) and not any(e.needs_its_player for e in acting),
        the_gms=waiting_to_play(game, the_gms=True),
        unattended=bool(acting) and is_unattended(game),
        cards=_cards(game, acting),
        signs=_signs(game, acting),
    )
    # Where the moves are not for this audience to tap, the green button has Auto play them.
    if basics.the_gms and (not moves or waiting_to_play(game)):
        basics = replace(basics, green=Button.THE_GMS)
    if not moves:
        return basics
    # The moves of the GM's creature would show the figures of a masked craft that it works.
    worked = [game.carrier(e) for e in acting if e.owner is None and e.sides_with(game.carrier(e))]
    if not all(map(audience.knows, (*acting, *worked))):
        green = Button.AUTO if basics.can_auto else Button.END_TURN
        return replace(basics, masked=True, green=Button.THE_GMS if basics.the_gms else green)
    if (actor := next_to_act(game, Budget.for_panel())) is None:
        return basics
    offered = listing(game, actor, Budget.for_panel())

    def seen(choices: list[Choice]) -> tuple[SeenOffer, ...]:
        return tuple(_see(game, each) for each in choices)

    advised = offered.advised and basics.green != Button.THE_GMS
    return replace(
        basics,
        likely=seen(offered.likely),
        attacks=seen(offered.attacks),
        others=seen(offered.others),
        green=offered.likely[0].key if advised else offered.advised_form or basics.green,
        forms=offered.forms,
        left=tuple(offered.left),
        of_a_ship=isinstance(actor, Ship),
        post=_post(game, actor),
    )


def _post(game: Game, actor: Fighter) -> str:
    if not (isinstance(actor, Character) and posts.ship_run_by(game, actor)) or actor.spent.action:
        return ""
    return actor.role or "" if actor.role in (Role.MASTER, Role.GUNNER) else ""


def _signs(game: Game, acting: list[Fighter]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """What a player's ship can see coming."""
    ship = focus.vantage(game, acting[0]) if acting and players_of(game, acting[0]) else None
    if not (isinstance(ship, Ship) and ship.in_the_fight):
        return ()
    return tuple((enemy.name, tuple(seen)) for enemy, seen in signs.around(game, ship))


def _see(game: Game, choice: Choice) -> SeenOffer:
    move = choice.move
    harms = move.purpose is Purpose.HARMS
    return SeenOffer(choice.key, choice.label, move.hint(game), choice.chance(game), harms)


def _cards(game: Game, acting: list[Fighter]) -> tuple[tuple[str, str], ...]:
    """The cards on offer: first of whoever has the turn, then of craft, then the players'."""
    seen = [each for each in game.combatants.values() if not (each.hidden or each.gone)]
    first = {each.id for each in acting[:1]}
    seen.sort(key=lambda e: (e.id not in first, isinstance(e, Character), e.owner is None))
    return tuple((each.key, each.name) for each in seen[:MOST_IN_A_MENU])
