"""Choosing what to do about something met at sea."""

from collections.abc import Iterator
from typing import Self

from rules.characters import wounds
from rules.characters.character import Character
from rules.core.bands import Band
from rules.core.referee import Referee
from rules.dice import Expression, Modifier
from rules.encounter.voyage import checks, days, fleet
from rules.game import Fighter, Game
from rules.moves import chances
from rules.moves.campaign.prizes import berths
from rules.moves.cost import Limits
from rules.moves.turns import fights
from rules.moves.voyage import accounts, passage
from rules.moves.voyage.move import Stop, VoyageMove
from rules.refusal import Refusal, counted
from rules.voyage import sea
from rules.voyage.chance import one_of
from rules.voyage.figures import FIGURES
from rules.voyage.logbook import Account
from rules.voyage.meetings import MEETINGS, Clash, Meeting, MeetingChoice, Upshot
from rules.voyage.voyage import Engagement, Sighting

A_BAND = 3  # on a check, for each band from medium range
CLASHES = {
    Clash.FIGHT: "a fight at this range",
    Clash.SURPRISE: "a fight, with them surprised",
    Clash.AMBUSH: "a fight, with you surprised",
    Clash.STRIKES: "she surrenders",
    Clash.STORM: "a storm to play",
}


class Respond(VoyageMove, frozen=True):
    """One of a meeting's choices. Unless it leads to a scene, the ship then sails on."""

    made_at = Stop.MEETING
    meeting: str
    number: int

    @classmethod
    def offered(cls, game: Game) -> Iterator[Self]:
        name = _sighting(game).meeting
        return (cls(name, at) for at in range(len(MEETINGS[name].choices)))

    @property
    def response(self) -> MeetingChoice:
        return MEETINGS[self.meeting].choices[self.number]

    @property
    def label(self) -> str:
        return self.response.label

    def hint(self, game: Game) -> str:
        response = self.response
        if response.lose is None:
            return in_words(response.win)
        by = checks.best_at(game, response.skill)[0]
        who = by.name if isinstance(by, Character) else "the hands"
        check = f"{checks.called(by, response.skill)}, {who}"
        return f"{in_words(response.win)}; or else {in_words(response.lose)} ({check})"

    def chance(self, game: Game) -> float | None:
        if not (response := self.response).skill:
            return None
        skill = checks.best_at(game, response.skill)[1]
        return chances.of_a_check(response.dc, [*skill, *self._circumstances(game)])

    def _circumstances(self, game: Game) -> list[Modifier]:
        bands = _sighting(game).band.steps - Band.MEDIUM.steps
        return [
            Modifier(self.response.distance * A_BAND * bands, "range"),
            Modifier(self.response.renown * fleet.voyage_of(game).renown, "renown"),
        ]

    def check(self, game: Game, limits: Limits) -> None:
        super().check(game, limits)
        win = self.response.win
        for what, change, held in (
            ("gold", win.gold, accounts.gold(game)),
            ("stores", win.stores, fleet.days_of_stores(game)),
            ("cargo", win.lots, fleet.cargo(game).total()),
            ("hands", win.hands, fleet.flagship(game).crew.hands),
        ):
            if held + change < 0:
                raise Refusal(f"The party has not the {what} for that.")

    def play(self, game: Game, ref: Referee) -> None:
        voyage, response, sighting = fleet.voyage_of(game), self.response, _sighting(game)
        ref.begin(None, "{}: {}", self.meeting, response.label)
        upshot, by = response.win, None
        if response.lose is not None:
            by = checks.best_at(game, response.skill)[0]
            more = self._circumstances(game)
            if not checks.passes(game, response.skill, response.dc, ref, *more):
                upshot = response.lose
        voyage.sighting = None
        accounts.write(game, f"{self.meeting}. {upshot.tells}", notable=not upshot.clash)
        befall(game, upshot, Account.FORTUNE, ref, by)
        if upshot.clash:
            voyage.engagement = Engagement(sighting=sighting, clash=upshot.clash)
            return
        dismiss(game, sighting.cast)
        if upshot.days and fleet.is_under_way(game):
            passage.spend_days(game, upshot.days, ref)
        passage.press_on(game, ref)


def dismiss(game: Game, cast: list[int]) -> None:
    """Removes what the GM had put in the party's way, if it is still hidden."""
    for each in filter(None, map(game.get, cast)):
        if each.hidden:
            fights.drop(game, each)


def befall(
    game: Game, upshot: Upshot, account: Account, ref: Referee, by: Fighter | None = None
) -> None:
    """Tells an upshot and applies its figures, but for the days that it takes."""
    voyage, ship = fleet.voyage_of(game), fleet.flagship(game)
    if upshot.tells:
        ref.note(None, "{}", upshot.tells)
    with accounts.telling_changes(game, ref):
        accounts.book(game, account, upshot.gold)
        fleet.add_stores(game, upshot.stores)
        if upshot.lots > 0:
            _find_cargo(game, upshot.lots, ref)
        fleet.lose_cargo(game, max(0, -upshot.lots))
        fleet.muster(ship, min(upshot.hands, max(0, berths(ship) - ship.crew.hands)))
        ship.crew.prisoners += min(upshot.prisoners, max(0, berths(ship) - ship.crew.prisoners))
        voyage.add_renown(upshot.renown)
        voyage.cheer(upshot.mood)
    if voyage.course:
        voyage.course.made += min(max(upshot.miles, -voyage.course.made), sea.miles_to_go(voyage))
    days.spring_leaks(ship, upshot.leaks, ref)
    if upshot.tears:
        days.tear_sails(ship, upshot.tears, ref)
    if mended := upshot.mends and days.mend(ship, upshot.mends, ref):
        ref.note(None, "The hands mend {} of the ship.", counted(mended, "part"))
    if upshot.wounds and isinstance(by, Character):
        _hurt(by, upshot.wounds, ref)
    elif upshot.wounds and ship.crew.hands:
        fleet.muster(ship, -1)
        ref.note(None, "One of the hands is lost.")


def _find_cargo(game: Game, lots: int, ref: Referee) -> None:
    good = one_of(ref.dice, list(FIGURES.goods))
    stowed = fleet.stow(fleet.flagship(game), good, lots)
    no_room = "" if stowed == lots else f", and has no room for {lots - stowed} more"
    ref.note(None, "The ship takes on {} of {}{}.", counted(stowed, "lot"), good, no_room)


def _hurt(character: Character, dice: int, ref: Referee) -> None:
    """Wounds someone in a mishap, which never takes their last hit point."""
    harm = ref.roll(character, "Damage", dice=Expression.of(dice, 6)).roll.total
    if not character.rule_set.keeper.hands_over(character, ref, "{} takes {}.", character, harm):
        wounds.lose_hp(character, max(0, min(harm, character.hp - 1)), ref)


def in_words(upshot: Upshot) -> str:
    """What an upshot comes to, for whoever has yet to choose."""
    signed = (
        (upshot.gold, "gp", "gp"),
        (upshot.lots, "lot", "lots"),
        (upshot.stores, "day's stores", "days' stores"),
        (upshot.hands, "hand", "hands"),
        (upshot.prisoners, "prisoner", "prisoners"),
        (upshot.miles, "mile", "miles"),
        (upshot.renown, "renown", "renown"),
        (upshot.mood, "mood", "mood"),
    )
    words = [("+" if n > 0 else "−") + counted(abs(n), one, many) for n, one, many in signed if n]
    others = (
        (upshot.days, f"{counted(upshot.days, 'day')} lost"),
        (upshot.leaks, counted(upshot.leaks, "leak")),
        (upshot.tears, "a torn sail"),
        (upshot.wounds, f"{upshot.wounds}d6 damage"),
        (upshot.mends, "repairs"),
    )
    words += [text for amount, text in others if amount]
    return CLASHES[upshot.clash] if upshot.clash else ", ".join(words) or "sail on"


def stakes(meeting: Meeting) -> str:
    """What winning its scene would bring."""
    stranger = meeting.stranger
    prize = (
        f"her ship, gold and {counted(stranger.lots, 'lot')}" if stranger and stranger.lots else ""
    )
    return ", ".join(filter(None, (prize, in_words(meeting.reward) if meeting.reward else "")))


def _sighting(game: Game) -> Sighting:
    sighting = fleet.voyage_of(game).sighting
    assert sighting is not None
    return sighting
