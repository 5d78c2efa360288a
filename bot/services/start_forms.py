"""The GM's forms on /start's board: the party's ship, foes, the scene, and another's party."""

from bot.play import Transaction
from bot.services import continuing, library
from bot.services.designs import ENGINE, shelf_of, yard_of
from bot.services.start import invite, with_board
from bot.views.forms import (
    LONGEST_ANSWER,
    Answers,
    Form,
    PickChannel,
    PickOne,
    TextBox,
    Upload,
    stat_block_inputs,
    the_one,
)
from bot.views.message import Message, Option
from rules.commands import setting_up
from rules.commands.creatures.character import import_character, import_crew
from rules.commands.enlisting import NewcomerOptions, free_name
from rules.commands.foes import FOES, Difficulty, load_foe
from rules.commands.foes.party import PartyRoster
from rules.commands.ships.ship import Build, add_ship
from rules.commands.table import Show, Table
from rules.core.bands import Band
from rules.core.combatant import PARTY
from rules.core.names import LONGEST_NAME, pick_member, pick_name, whole_number
from rules.refusal import Refusal, capital, counted
from rules.ships.figures import FIGURES
from rules.ships.weather import Shallows, Weather
from rules.sight.preparations import see_preparations

USUAL_NAME, USUAL_CLASS = "Sea Wolf", "frigate"
USUAL_LEVEL, HIGHEST_LEVEL = 3, 20  # the first is the ready heroes'
NONE = "none"
USUAL_FOE, FOES_SIDE = "Black Sail", "foes"
DIFFICULTIES = {
    Difficulty.EASY: "The party should win",
    Difficulty.EVEN: "The party has a slight edge",
    Difficulty.HARD: "The party loses, unless it plays well",
}
RANGES = {
    Band.CLOSE: "Every weapon reaches, and a ship can ram or board at once",
    Band.MEDIUM: "A round of sailing from close quarters",
    Band.LONG: "Time to manoeuvre, and to run",
    Band.FAR: "A sail on the horizon, and a chase to catch it",
}


def ship_form(tx: Transaction, _: object) -> Form:
    tx.require_gm("add a ship")
    game, party = tx.table().game, PartyRoster.of(tx.table().game)
    level = min(party.level, HIGHEST_LEVEL) if party.heroes or party.ships else USUAL_LEVEL
    classes = [
        Option(capital(name), name, FIGURES.good_for.get(name, "Your own design"))
        for name in yard_of(tx).classes
    ]
    levels = [Option(f"Level {each}", str(each)) for each in range(1, HIGHEST_LEVEL + 1)]
    saved = [Option(name, name) for name, kind in shelf_of(tx).kinds().items() if kind == "ship"]
    sides = [Option("The party's", PARTY), Option("A foe's", FOES_SIDE, "For a crew of your own")]
    return Form(
        "Add a ship" if party.ships else "The party's ship",
        [
            PickOne("whose", "Whose", sides if party.ships else [], chosen=PARTY, required=True),
            TextBox("name", "Name", example=free_name(game, USUAL_NAME), longest=LONGEST_NAME),
            PickOne("class", "Class", classes, chosen=USUAL_CLASS, required=True),
            PickOne(
                "level",
                "Level",
                levels,
                chosen=str(level),
                required=True,
                hint="The same as the heroes', as a rule",
            ),
            PickOne(
                "shelf", "Or one from your shelf", saved, hint="It keeps its own class and level"
            ),
        ],
    )


def launch(tx: Transaction, _: object, answers: Answers) -> list[Message]:
    side = FOES_SIDE if answers.get("whose") == FOES_SIDE else PARTY
    name, terms = answers["name"].strip() or None, NewcomerOptions(side=side)
    usual = USUAL_NAME if side == PARTY else USUAL_FOE
    level = whole_number(answers["level"], "The level", 1, HIGHEST_LEVEL)
    build = Build(ship_class=answers["class"], ranks=level if level > 1 else 0, yard=yard_of(tx))

    def new(table: Table) -> Show:
        return add_ship(table, name or free_name(table.game, usual), build, terms)

    add = library.loader(tx, entry, name, terms) if (entry := answers.get("shelf")) else new
    if side != PARTY:
        return with_board(tx, tx.move(add))
    reply = tx.move(lambda table: setting_up.launch(table, add))
    return with_board(tx, [*reply, invite(tx)])


def foe_form(tx: Transaction, _: object) -> Form:
    tx.require_gm("add foes")
    party = PartyRoster.of(tx.table().game)
    ready = [Option(name, name, foe.about) for name, foe in FOES.items()]
    hardness = [Option(capital(each), each, line) for each, line in DIFFICULTIES.items()]
    shelved = shelf_of(tx).kinds().items()
    saved = [Option(name, name, capital(kind)) for name, kind in shelved if kind != ENGINE]
    heroes = counted(len(party.heroes), "hero", "heroes")
    fitted = f"A ready foe is fitted to the party as it is now: {heroes}, level {party.level}"
    return Form(
        "Add foes",
        [
            PickOne("foe", "A ready foe", ready),
            PickOne("difficulty", "Difficulty", hardness, chosen=Difficulty.EVEN, hint=fitted),
            PickOne("shelf", "Or from your shelf", saved),
            *stat_block_inputs("Or a creature's stat block"),
        ],
    )


def add_foes(tx: Transaction, _: object, answers: Answers) -> list[Message]:
    tx.require_gm("add foes")
    source, given = the_one(
        answers, foe="a ready foe", shelf="an entry", file="a file", text="a paste"
    )
    terms = NewcomerOptions()
    if source == "foe":
        foe, hard = pick_name(given, FOES, "ready foe"), answers["difficulty"]
        difficulty = pick_member(hard, Difficulty, "difficulty") if hard else None
        reply = tx.move(lambda table: load_foe(table, foe, difficulty=difficulty))
    elif source == "shelf":
        reply = tx.move(library.loader(tx, given, None, terms))
    else:
        reply = tx.move(lambda table: import_character(table, given, terms, None))
    return with_board(tx, reply)


def crew_form(tx: Transaction, _: object) -> Form:
    tx.require_gm("add foes")
    crafts = [Option(each.name, each.key) for each in setting_up.foes_crafts(tx.table().game)]
    return Form(
        "Paste a crew",
        [
            TextBox("text", "Stat blocks", hint="One, or several in a row", longest=LONGEST_ANSWER),
            Upload("file", "Or a file of them"),
            TextBox("count", "How many", example="1", hint="One number, or one for each: 1, 4"),
            PickOne(
                "aboard", "Aboard", crafts, chosen=crafts[0].value if crafts else "", required=True
            ),
        ],
    )


def add_a_crew(tx: Transaction, _: object, answers: Answers) -> list[Message]:
    tx.require_gm("add foes")
    text, key = the_one(answers, text="a paste", file="a file")[1], answers.get("aboard")
    crafts = {each.key: each.name for each in setting_up.foes_crafts(tx.table().game)}
    if key and key not in crafts:
        raise Refusal("That is no longer a foe's: /start shows what is here.")
    craft = crafts.get(key or "")
    return with_board(tx, tx.move(lambda table: import_crew(table, text, answers["count"], craft)))


def scene_form(tx: Transaction, _: object) -> Form:
    tx.require_gm("change the weather")
    game = tx.table().game
    opening = see_preparations(game).opening
    skies = [Option("None", NONE, "The weather plays no part")]
    skies += [Option(capital(each), each, each.figures.says) for each in Weather]
    waters = [Option("Open water", NONE)]
    waters += [Option(capital(e), e, "A ship can lead a deeper one onto it") for e in Shallows]
    ranges = [Option(capital(each), each, line) for each, line in RANGES.items() if opening]
    band = opening[0] if len(opening) == 1 and opening[0] in RANGES else ""
    hazard = game.waters.hazard if game.waters else NONE
    return Form(
        "Weather and range" if opening else "Weather",
        [
            PickOne("weather", "Weather", skies, chosen=game.weather or NONE, required=True),
            PickOne("range", "The foes begin at", ranges, chosen=band, required=bool(band)),
            PickOne("waters", "Waters", waters, chosen=hazard, required=True),
        ],
    )


def set_the_scene(tx: Transaction, _: object, answers: Answers) -> list[Message]:
    sky, under, apart = answers["weather"], answers["waters"], answers.get("range")
    weather = None if sky == NONE else pick_member(sky, Weather, "weather")
    hazard = None if under == NONE else pick_member(under, Shallows, "hazard")
    band = pick_member(apart, Band, "range") if apart else None
    return with_board(tx, tx.move(lambda t: setting_up.set_the_scene(t, weather, hazard, band)))


def party_form(tx: Transaction, _: object) -> Form:
    tx.require_gm("bring the party here")
    hint = "You must be GM there too. That game stays as it is"
    return Form("Bring the party", [PickChannel("from", "From", hint=hint, required=True)])


def bring_the_party(tx: Transaction, _: object, answers: Answers) -> list[Message]:
    return with_board(tx, continuing.carry_on(tx, int(answers["from"])))
