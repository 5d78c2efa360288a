"""/start: the question of the game, what the GM can do now, and the invitation to players."""

from collections.abc import Iterable

from bot.views import routes
from bot.views.cards import few, labelled
from bot.views.message import Colour, Control, Message, Option, Panel, dotted, gm_only, plain
from bot.views.weather import weather_lines
from rules.refusal import capital, listed
from rules.sight.preparations import RULES_ON_OFFER, Preparations

MOST_LISTED = 8


def rules_question(*, in_force: str = "") -> tuple[Panel, list[Control]]:
    """Asks which game is played: first of all, or else in public while some rules are in force."""
    panel = Panel("Which game does your table play?", colour=Colour.BRASS)
    controls = []
    for name, summary in RULES_ON_OFFER:
        panel.add(f"**{capital(name)}**: {summary}")
        if in_force:
            controls.append(Control(gm_only(capital(name)), str(routes.SettleRules(name))))
        else:
            controls.append(Control(capital(name), str(routes.StartWith(name)), "primary"))
    guests = "For any other game pick the nearest, and players can keep their own sheets."
    panel.footer = f"Until the GM says, it is {in_force}." if in_force else guests
    return panel, controls


def board(state: Preparations) -> Message:
    """What the GM can do now, for them alone. The green button is the likely next step."""
    if state.asks_rules:
        panel, controls = rules_question()
    elif state.has_own:
        panel, controls = _standing(state), _next_steps(state)
    else:
        panel, controls = _ways_to_begin(state)
    return Message([panel], private=True, controls=controls)


def _ways_to_begin(state: Preparations) -> tuple[Panel, list[Control]]:
    panel = Panel("What shall we play?", footer=f"Rules: {state.rules}")
    panel.add("**Our own fight**: choose the party's ship and its foes.")
    panel.add("**A sample**: ready heroes, and foes that play themselves.")
    panel.add("**Bring the party** from another channel or thread, as it stands there.")
    controls = [
        Control("Our own fight", str(routes.ShipForm()), "success", row=0),
        Control("Bring the party", str(routes.PartyForm()), row=0),
        *(Control(f"Sample {e}", str(routes.StartSample(e)), row=1) for e in state.samples),
    ]
    if state.round is not None or state.day:
        panel.add("Your own fight, or another sample, replaces the sample that is here.")
        controls[0].style = "secondary"
        controls.insert(0, Control(_show(state), str(routes.ShowTurn()), "success", row=0))
    return panel, controls


def _show(state: Preparations) -> str:
    return "Show the voyage" if state.day else "Show the turn"


def _standing(state: Preparations) -> Panel:
    between = f"Day {state.day} of the voyage" if state.day else "Setting up"
    title = between if state.round is None else f"Round {state.round} is under way"
    panel = Panel("The fight is over" if state.decided else title)
    panel.add(_listed("Party", state.crafts, "no ship yet"))
    panel.add(_listed("Players", state.heroes, "none yet: each presses **Join**"))
    no_foes = "none yet, and best added once the players have joined"
    panel.add(_listed("Foes", state.foes, "see `/voyage next`" if state.day else no_foes))
    opening = state.opening and f"Opens at {listed(state.opening)} range"
    panel.add(dotted(*weather_lines(state.weather), opening))
    panel.footer = dotted(f"Rules: {state.rules}", "/start brings this back")
    return panel


def _listed(label: str, names: Iterable[str], otherwise: str) -> str:
    return labelled(label, few(map(plain, names), MOST_LISTED) or [otherwise])


def _next_steps(state: Preparations) -> list[Control]:
    ship = Control("Add a ship" if state.crafts else "The party's ship", str(routes.ShipForm()))
    foes, begin = Control("Add foes", str(routes.FoeForm())), Control("Begin", str(routes.Begin()))
    turn = Control(_show(state), str(routes.ShowTurn()))
    end = Control("End encounter", str(routes.EndFight()))
    weather = Control("Weather and range" if state.opening else "Weather", str(routes.SceneForm()))
    if state.round is not None:
        green, others = (end, [foes]) if state.decided else (turn, [foes, weather, end])
    elif state.day:
        green, others = turn, [foes, begin] if state.foes_to_fight else [foes]
    elif not state.crafts:
        green, others = ship, [foes, begin, Control("Bring the party", str(routes.PartyForm()))]
    elif state.foes_to_fight:
        green, others = begin, [weather, foes, ship]
    else:
        green, others = foes, [weather, begin, ship]
    if state.could_sail and state.round is None:
        others.append(Control("Start a voyage", str(routes.SetOut())))
    if state.refit:
        name, level = state.refit
        refit = Control(f"Make {name} level {level}", str(routes.MatchLevel()))
        # It comes before foes, who are fitted to the ship.
        first = green is foes and state.heroes
        green, others = (refit, [foes, *others]) if first else (green, [*others, refit])
    if state.foes_to_crew:
        others.append(Control("Paste a crew", str(routes.CrewForm())))
    green.style = "success"
    others.append(Control("Invite players", str(routes.Invite())))
    others.append(Control("Undo", str(routes.StepBack())))
    if options := [Option(name, key) for key, name in state.removable]:
        others.append(Control("Remove…", str(routes.TakeOut()), options=options))
    return [green, *others]


def invitation(ship: str = "", *, private: bool = False) -> Message:
    panel = Panel(f"Come aboard {plain(ship)}" if ship else "Join the party", colour=Colour.BRASS)
    panel.add("**Join** with a file, a paste, a ready hero or one from your shelf.")
    panel.add("**Make a character** from a name and a few figures, or keep your own sheet.")
    controls = [
        Control("Join", str(routes.JoinForm()), "primary"),
        Control("Make a character", str(routes.SheetForm())),
    ]
    return Message([panel], private=private, controls=controls)


def claim_controls(heroes: Iterable[tuple[str, str]]) -> list[Control]:
    """A button for each of a sample's heroes, from their keys and names."""
    return [Control(f"Play {name}", str(routes.Claim(key)), "primary") for key, name in heroes]
