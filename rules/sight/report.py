"""Everything that one command has to tell an audience."""

from msgspec import Struct

from rules.characters.character import Character
from rules.commands.perform import Result
from rules.core.events import Change, Damage, Paragraph, State, Told
from rules.encounter.scenes.current import scene_of
from rules.encounter.scenes.scene import Backdrop
from rules.encounter.ships import ranges
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.moves.creatures.officers import TakePost
from rules.ships.ship import Ship
from rules.sight import story
from rules.sight.audience import Audience
from rules.sight.boarding import BoardingPlan
from rules.sight.brief import Brief, ParagraphOrBrief, recount
from rules.sight.chart import ChartPlan, ReplayPlan
from rules.sight.chase import ChasePlan
from rules.sight.deck import DeckPlan
from rules.sight.decks import see_deck
from rules.sight.ending import SeenEnding, see_ending
from rules.sight.overview import (
    FEW_SHIPS,
    Bearings,
    Card,
    Overview,
    Turn,
    see,
    see_bearings,
    see_chase,
    see_overview,
    see_turn,
)
from rules.sight.plans import see_boarding, see_chart, see_names, see_road
from rules.sight.sea_chart import SeaPlan
from rules.sight.ships import ShipGlance, glance_at_ship
from rules.sight.vehicles import SeenVehicle
from rules.sight.voyage import SeenVoyage, see_voyage


class OpenPosts(Struct, frozen=True):
    """The empty posts that a character could take, each with its line."""

    key: str
    name: str
    posts: tuple[tuple[str, str], ...]


class Report(Struct, frozen=True, kw_only=True):
    paragraphs: tuple[ParagraphOrBrief, ...] = ()
    in_full: tuple[story.SeenParagraph, ...] = ()  # the same with nothing summed up, for the log
    more: bool = False  # someone could read more of it there
    asides: tuple[str, ...] = ()
    outlooks: tuple[ShipGlance, ...] = ()  # ships whose water to forecast
    chase: tuple[SeenVehicle, ...] = ()
    cards: tuple[tuple[Card, DeckPlan | None], ...] = ()
    ranges: tuple[Bearings, ...] = ()  # from the ships on those cards, in a crowded fight
    decks: tuple[tuple[DeckPlan, str], ...] = ()  # each with its news
    boarding: BoardingPlan | None = None
    chart: ChartPlan | None = None
    road: ChasePlan | None = None
    replay: ReplayPlan | None = None
    names: dict[str, str] = {}  # by tag, if there are pictures
    posts: OpenPosts | None = None
    new_round: bool = False
    new_order: tuple[str, ...] = ()  # if it changed as the round opened
    overview: Overview | None = None
    turn: Turn | None = None
    ending: SeenEnding | None = None
    voyage: SeenVoyage | None = None
    sea: SeaPlan | None = None  # the voyage's chart, where its panel is not shown
    new_turn: bool = False  # it has just come, so its owners are to be pinged
    mid_turn: bool = False  # it follows a move in the same turn, so need not say it all again
    same_ranges: bool = False  # and that move changed no range
    ended_round: int | None = None  # when all there is to tell happened between rounds
    newcomers: tuple[str, ...] = ()  # the keys of the first and last who could join the order
    lurking: bool = False  # those are hidden
    sideless: tuple[tuple[str, str], ...] = ()  # ships that may be the party's, likewise
    usual_rules: str = ""  # in force, if it is time to ask which game the table plays
    claimable: tuple[tuple[str, str], ...] = ()  # keys and names
    claimed: tuple[tuple[int, str], ...] = ()  # a person, and whom they now play

    @property
    def empty(self) -> bool:
        told = (
            self.paragraphs,
            self.asides,
            self.cards,
            self.decks,
            self.boarding,
            self.overview,
            self.turn,
            self.ending,
            self.voyage,
        )
        return not any(told)


def report(result: Result, audience: Audience) -> Report:
    game, show = result.game, result.show

    def visible(numbers: list[int]) -> list[Fighter]:
        return [each for n in numbers if (each := game.get(n)) and audience.sees(each)]

    def ships(numbers: list[int]) -> list[Ship]:
        return [each for each in visible(numbers) if isinstance(each, Ship)]

    pictures, charted = result.pictures, show.order or result.new_round
    pictured = charted or result.decided or pictures.decks or pictures.boarding or show.cards
    shown, newcomers, scene = visible(show.cards), visible(show.newcomers[:1]), scene_of(game)
    carded = [each for each in shown if ranges.is_placed(game, each)]
    crowded = carded and len(ranges.placed(game)) > FEW_SHIPS
    backdrops = scene.backdrops if charted or result.decided else ()
    at_sea = Backdrop.SEA in scene.backdrops
    asked = (show.voyage or show.sea_chart or (show.order and at_sea)) and not game.encounter
    voyage = see_voyage(game, chart=show.sea_chart or show.order) if asked else None
    heard = story.hear(result.ref.paragraphs, audience)
    told = recount(heard, audience)
    return Report(
        paragraphs=tuple(told),
        in_full=tuple(story.in_full(heard)),
        more=any(each.abridged if isinstance(each, Brief) else each.masked for each in told),
        asides=tuple(story.remarks(result.ref.asides, audience)),
        outlooks=tuple(glance_at_ship(game, e, audience) for e in ships(show.outlooks)),
        chase=see_chase(game, audience) if show.chase else (),
        cards=tuple(
            (see(game, e, audience), see_deck(game, e, audience) if isinstance(e, Ship) else None)
            for e in shown
        ),
        ranges=tuple(filter(None, (see_bearings(game, each) for each in carded if crowded))),
        decks=tuple(
            (see_deck(game, ship, audience), pictures.decks[ship.id])
            for ship in ships(list(pictures.decks))
        ),
        boarding=see_boarding(game, audience) if pictures.boarding or show.order else None,
        chart=see_chart(game, audience, last=result.decided)
        if Backdrop.CHART in backdrops
        else None,
        road=see_road(game, audience) if Backdrop.ROAD in backdrops else None,
        names=see_names(game, audience) if pictured else {},
        posts=_posts(game, shown),
        new_round=result.new_round,
        new_order=_order(game) if result.new_round and pictures.reordered else (),
        overview=see_overview(game, audience) if show.order else None,
        turn=see_turn(game, audience)
        if (show.turn and not result.decided) or result.new_turn
        else None,
        ending=see_ending(game, audience) if result.decided else None,
        voyage=voyage if show.voyage or (show.order and at_sea) else None,
        sea=voyage.chart if voyage and at_sea else None,
        new_turn=result.new_turn,
        mid_turn=result.mid_turn,
        same_ranges=result.mid_turn and not pictures.moved,
        ended_round=show.ended_round,
        newcomers=tuple(e.key for e in newcomers + visible(show.newcomers[-1:])),
        lurking=any(each.hidden for each in newcomers),
        sideless=tuple((each.key, each.name) for each in visible(result.sideless)),
        usual_rules=game.settings.rules if visible(result.first_creatures) else "",
        claimable=tuple((each.key, each.name) for each in visible(show.claimable)),
        claimed=tuple((e.owner, e.name) for e in visible([show.claimed or 0]) if e.owner),
    )


def _posts(game: Game, shown: list[Fighter]) -> OpenPosts | None:
    """The empty posts, each with its line, under the card of a player's character who has none."""
    if len(shown) != 1 or not isinstance(hand := shown[0], Character) or hand.is_secret:
        return None
    offers = tuple((e.post, e.hint(game)) for e in TakePost.options(game, hand) if e.is_legal(game))
    return OpenPosts(hand.key, hand.name, offers) if offers else None


def _order(game: Game) -> tuple[str, ...]:
    entries = order.in_order(order.under_way(game))
    return tuple(order.entry_name(game, each) for each in entries if order.can_act(game, each))


def gives_a_secret_away(result: Result) -> bool:
    """Whether a command's options hold a secret. Anyone can read those of a public reply."""
    return result.show.gm_first or not all(e.is_told_to(Audience.CHANNEL) for e in result.options)


def withheld(result: Result, public: Report) -> Report:
    """Gathers what the GM is told beside a public reply. Masked rolls wait behind Details."""
    game, ref, gm, channel = result.game, result.ref, Audience.GM, Audience.CHANNEL

    def is_unheard(paragraph: Paragraph) -> bool:
        """Whether the channel missed more of it than the button offers."""
        if not story.holds_a_secret(paragraph):
            return False
        whole, heard = story.see_paragraph(paragraph, gm), story.see_paragraph(paragraph, channel)
        if whole is None or whole == heard:
            return False
        if not public.more or story.names_the_hidden(paragraph):
            return True
        in_the_reply = paragraph.summary is None and paragraph.told is Told.ALWAYS
        return in_the_reply and whole.words != (heard.words if heard else [])

    masked = [each for n in result.show.cards if (each := game.get(n)) and not channel.knows(each)]
    return Report(
        paragraphs=tuple(story.tell(list(filter(is_unheard, ref.paragraphs)), gm)),
        asides=tuple(text for text in story.remarks(ref.asides, gm) if text not in public.asides),
        cards=tuple((see(game, each, gm), None) for each in masked),
    )


def befell_the_hidden(result: Result) -> list[story.SeenParagraph]:
    """Tells of harm to anything hidden, which the GM must learn of after a player's move."""

    def harms_one(paragraph: Paragraph) -> bool:
        harms = (each for each in paragraph.events if isinstance(each, Damage | State | Change))
        return not all(Audience.CHANNEL.sees(each.who) for each in harms)

    return story.tell(list(filter(harms_one, result.ref.paragraphs)), Audience.GM)
