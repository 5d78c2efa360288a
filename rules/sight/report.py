"""Everything that one command has to tell an audience."""

from msgspec import Struct

from rules.actions import buttons
from rules.actions.table import Table
from rules.game import Fighter
from rules.ships.ship import Ship
from rules.sight import story
from rules.sight.audience import Audience
from rules.sight.deck import DeckPlan
from rules.sight.scene import Card, Scene, Turn, see, see_chase, see_scene, see_turn
from rules.sight.ships import SeenShip, see_deck, see_ship
from rules.sight.vehicles import SeenVehicle

MOST_DECKS = 3


class Report(Struct, frozen=True, kw_only=True):
    paragraphs: tuple[story.Paragraph, ...] = ()
    asides: tuple[str, ...] = ()
    outlooks: tuple[SeenShip, ...] = ()  # ships whose water to forecast
    chase: tuple[SeenVehicle, ...] = ()
    cards: tuple[tuple[Card, DeckPlan | None], ...] = ()
    decks: tuple[tuple[SeenShip, DeckPlan], ...] = ()
    scene: Scene | None = None
    turn: Turn | None = None
    end_turn: str | None = None  # the turn for which to offer only that button
    ended_round: int | None = None  # when all there is to tell happened between rounds
    newcomers: tuple[int, ...] = ()  # the first and last who could now join the order
    claimable: tuple[tuple[int, str], ...] = ()

    @property
    def empty(self) -> bool:
        told = (self.paragraphs, self.asides, self.cards, self.decks, self.scene, self.turn)
        return not any(told)


def report(table: Table, audience: Audience) -> Report:
    game = table.game

    def visible(numbers: list[int]) -> list[Fighter]:
        return [each for n in numbers if (each := game.get(n)) and audience.sees(each)]

    def ships(numbers: list[int]) -> list[Ship]:
        return [each for each in visible(numbers) if isinstance(each, Ship)]

    return Report(
        paragraphs=tuple(story.tell(table.ref.passages, audience)),
        asides=tuple(story.remarks(table.asides, audience)),
        outlooks=tuple(see_ship(game, ship, audience) for ship in ships(table.outlooks)),
        chase=see_chase(game, audience) if table.show_chase else (),
        cards=tuple(
            (see(game, e, audience), see_deck(game, e, audience) if isinstance(e, Ship) else None)
            for e in visible(table.cards)
        ),
        decks=tuple(
            (see_ship(game, ship, audience), see_deck(game, ship, audience))
            for ship in ships(table.decks)[:MOST_DECKS]
        ),
        scene=see_scene(game, audience) if table.show_order else None,
        turn=see_turn(game, audience) if table.show_turn else None,
        end_turn=buttons.turn_token(game) if table.offer_end_turn else None,
        ended_round=table.ended_round,
        newcomers=tuple(table.newcomers[:1] + table.newcomers[-1:]),
        claimable=tuple((each.id, each.name) for each in visible(table.claimable)),
    )


def withheld(table: Table) -> Report:
    """What the GM is told beside a public reply: the paragraphs and cards that it masks."""
    game, gm, channel = table.game, Audience.GM, Audience.CHANNEL
    pairs = ((story.paragraph(p, gm), story.paragraph(p, channel)) for p in table.ref.passages)
    masked = [each for n in table.cards if (each := game.get(n)) and not channel.knows(each)]
    public_asides = story.remarks(table.asides, channel)
    return Report(
        paragraphs=tuple(whole for whole, public in pairs if whole and whole != public),
        asides=tuple(text for text in story.remarks(table.asides, gm) if text not in public_asides),
        cards=tuple((see(game, each, gm), None) for each in masked),
    )
