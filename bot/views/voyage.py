"""A voyage's panel with its buttons, its end, and the ship's log."""

from collections.abc import Iterator

from bot.views import routes
from bot.views.ending import other_sample_controls
from bot.views.message import (
    Colour,
    Control,
    Message,
    Option,
    Panel,
    Worth,
    dotted,
    gm_only,
    percent,
    plain,
)
from bot.views.turn import LIKELY_ROW, USUAL_ROW
from rules.refusal import capital, counted
from rules.sight.turn import MOST_IN_A_MENU
from rules.sight.voyage import (
    Account,
    Finish,
    Logbook,
    SeenChoice,
    SeenCompany,
    SeenVoyage,
    Stall,
    Stop,
)

MENUS = {Stall.SAIL: "Sail to…", Stall.TRADE: "Buy and sell…", Stall.SHIP: "Ship and crew…"}
FINISHES = {
    Finish.AIM_MET: "You did it",
    Finish.OUT_OF_TIME: "Time ran out",
    Finish.SHIP_LOST: "The ship was lost",
    Finish.CALLED_OFF: "It was called off",
}
MOST_DEEDS, LINES_SHOWN = 14, 20


def voyage_panel(voyage: SeenVoyage) -> Panel:
    panel = _over(voyage) if voyage.finish else _under_way(voyage)
    if voyage.chart:
        panel.picture = voyage.chart
        named = zip(voyage.chart.lettering, voyage.chart.ports, strict=True)
        key = (f"{drawn} {name}" for drawn, (name, _) in named if drawn.isdecimal())
        panel.footer = dotted(panel.footer, *key)
    return panel


def _under_way(voyage: SeenVoyage) -> Panel:
    place, charter = plain(voyage.place), voyage.charter
    where = {Stop.OPEN_SEA: "At sea", Stop.SPOILS: f"{place} is yours"}
    day = f"Day {voyage.day}" + (f" of {charter.last_day}" if charter.last_day else "")
    panel = Panel(dotted(day, where.get(voyage.stop or Stop.PORT, place)), colour=Colour.BRASS)
    fresh = voyage.stop is not Stop.PORT or voyage.chart or not voyage.taps  # not after each deal
    panel.add(f"*{plain(voyage.about)}*" if voyage.about and fresh else "", Worth.VITAL)
    looks = voyage.looks and f"**{capital(voyage.looks)} fight**"
    looks += " for a sound ship, which yours is not" if looks and voyage.unfit else ""
    panel.add(dotted(looks, voyage.stakes and f"To be won: {voyage.stakes}"), Worth.VITAL)
    if voyage.stop in (Stop.MEETING, Stop.SPOILS):
        for each in voyage.choices:
            name = (
                f"**{plain(_with_chance(each))}**" if each.possible else f"~~{plain(each.name)}~~"
            )
            panel.add(f"- {name}: {plain(each.hint)}", Worth.VITAL)
    if prices := voyage.market:
        haggled = {1: "Well haggled", -1: "Badly haggled"}.get(prices.bargain)
        for title, goods in (("Sells", prices.sells), ("Wants", prices.wants)):
            listing = ", ".join(f"{good} {price}" for good, price in goods)
            panel.add(f"**{title}:** {listing}")
        panel.footer = dotted(fresh and "Prices are in gp for a lot of ten tons", haggled)
    if voyage.company:
        for at, line in enumerate(filter(None, _company_lines(voyage, voyage.company))):
            panel.add(line if at or not panel.lines else f"\n{line}")
    if voyage.bound:
        panel.add(f"{counted(voyage.bound[1], 'mile')} to {plain(voyage.bound[0])}")
    return panel


def _company_lines(voyage: SeenVoyage, ours: SeenCompany) -> Iterator[str]:
    aim = f" of {voyage.charter.gold:,} needed" if voyage.charter.gold else ""
    owed = ours.wages and f"wages owed {ours.wages:,} gp"
    yield dotted(f"**Purse {ours.gold:,} gp**{aim}", owed)
    stores = f"Stores {counted(ours.stores, 'day')}" if ours.stores else "⚠️ No stores"
    hands = f"Hands {ours.hands}/{ours.complement}" + (f", {ours.mood}" if ours.mood else "")
    yield dotted(stores, hands, ours.renown and f"Renown {ours.renown}")
    lots = ", ".join(f"{lots} {good}" for good, lots in ours.cargo)
    hold = f"Hold {sum(lots for _, lots in ours.cargo)}/{ours.hold}" + (f": {lots}" if lots else "")
    prizes = (f"Prize: {plain(name)}, {worth:,} gp" for name, worth in ours.prizes)
    yield dotted(hold, *prizes, ours.prisoners and counted(ours.prisoners, "prisoner"))
    yield dotted(
        ours.repairs and f"Damage {ours.repairs:,} gp",
        ours.leaks and counted(ours.leaks, "leak"),
        *(f"{plain(name)} HP {hp}/{most}" for name, hp, most in ours.hurt[:6]),
    )


def voyage_controls(voyage: SeenVoyage) -> list[Control]:
    """The adviser's choices as buttons, the first of them green. In port, the rest are in menus."""
    if voyage.finish:
        again = Control("Play again", str(routes.PlayAgain()), "success")
        return [again, *other_sample_controls(voyage.other_samples)] if voyage.other_samples else []
    possible = {each.key: each for each in voyage.choices if each.possible}
    on_deck = [key for key, each in possible.items() if each.stall is Stall.DECK]
    controls = [
        Control(
            _with_chance(possible[key]),
            str(routes.Steer(voyage.taps, key)),
            "success" if key in voyage.advised[:1] else "secondary",
            row=LIKELY_ROW,
        )
        for key in on_deck or voyage.advised
    ]
    controls.append(Control("Ship's log", str(routes.ReadLog()), row=USUAL_ROW))
    controls.append(Control(gm_only("Undo"), str(routes.TakeBack()), row=USUAL_ROW))
    for stall, label in MENUS.items():
        if options := [_option(each) for each in voyage.choices if each.stall is stall]:
            route = str(routes.SteerBy(voyage.taps, stall.value))
            controls.append(Control(label, route, options=options[:MOST_IN_A_MENU]))
    return controls


def _with_chance(choice: SeenChoice) -> str:
    return dotted(choice.label, percent(choice.chance))


def _option(choice: SeenChoice) -> Option:
    hint = choice.hint if choice.possible else dotted("Not enough gold", choice.hint)
    return Option(_with_chance(choice), choice.key, hint)


def _over(voyage: SeenVoyage) -> Panel:
    assert voyage.finish is not None
    panel, charter, log = Panel("Voyage over", colour=Colour.BRASS), voyage.charter, voyage.log
    title = f"{plain(charter.title)}: " if charter.title else ""
    panel.add(f"**{title}{FINISHES[voyage.finish]}, on Day {voyage.day}.**", Worth.VITAL)
    missed = charter.gold and voyage.finish is not Finish.AIM_MET
    purse = f"Purse {log.balance:,} gp" + (f" of {charter.gold:,} needed" if missed else "")
    panel.add(dotted(purse, counted(log.miles, "mile"), f"Renown {voyage.renown}"), Worth.VITAL)
    for line in _accounts(log):
        panel.add(line)
    deeds = [each for each in log.lines if each.notable][-MOST_DEEDS:]
    for at, each in enumerate(deeds):
        panel.add(("" if at else "\n") + f"**Day {each.day}** {plain(each.text)}", Worth.DETAIL)
    panel.footer = "/voyage log has the accounts"
    return panel


def _accounts(log: Logbook) -> Iterator[str]:
    totals = dict(log.totals)
    yield f"**Set out with:** {totals.pop(Account.OPENING, 0):,} gp"
    for title, sign in (("Takings", 1), ("Spent", -1)):
        sums = sorted(
            ((n * sign, name) for name, n in totals.items() if n * sign > 0), reverse=True
        )
        if sums:
            yield f"**{title}:** " + ", ".join(f"{name} {gold:,}" for gold, name in sums)


def log_of_the_voyage(voyage: SeenVoyage) -> Message:
    """The accounts and the latest lines, privately, with every line that is kept as a file."""
    log, panel = voyage.log, Panel(f"Ship's log · Day {voyage.day}", colour=Colour.SLATE)
    for each in log.lines[-LINES_SHOWN:]:
        gold = f" **{each.gold:+,} gp**".replace("-", "−") if each.gold else ""
        panel.add(f"`{each.day}` {plain(each.text)}{gold}", Worth.DETAIL)
    for line in (f"\n**Purse {log.balance:,} gp**", *_accounts(log)):
        panel.add(line, Worth.VITAL)
    return Message([panel], private=True, file=("ships-log.md", "\n".join(_table(log)).encode()))


def _table(log: Logbook) -> Iterator[str]:
    yield "# Ship's log\n\n| Day | Entry | Gold | Purse |\n|---|---|---|---|"
    if balance := log.brought_forward:
        yield f"| | Brought forward; /encounter log has the moves | {balance:+} | {balance} |"
    for each in log.lines:
        balance += each.gold
        gold = f"{each.gold:+}" if each.gold else ""
        yield f"| {each.day} | {plain(each.text)} | {gold} | {balance} |"
    yield "\n| Account | Gold |\n|---|---|"
    yield from (f"| {capital(name)} | {gold:+} |" for name, gold in log.totals.items())
    yield f"| Purse | {log.balance} |\n"
