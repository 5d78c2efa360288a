"""The forms by which a player brings a character, who comes aboard the party's ship."""

from bot.play import Transaction
from bot.services import library
from bot.services.designs import shelf_of
from bot.views.forms import Answers, Form, PickOne, TextBox, stat_block_inputs, the_one
from bot.views.message import Message, Option
from rules.characters.checks import saves_and_skills
from rules.characters.creation import Sheet
from rules.characters.rule_sets import RULE_SETS
from rules.commands.creatures.character import add_character, import_character
from rules.commands.creatures.joining import add_figures, join_as_hero
from rules.commands.enlisting import NewcomerOptions
from rules.commands.foes.party import PartyRoster
from rules.commands.samples.heroes import GOOD_AT
from rules.core.names import LONGEST_NAME
from rules.refusal import Refusal

READY, SHELVED = "ready:", "shelf:"
THE_BOT, THE_PLAYER = "bot", "player"


def join_form(tx: Transaction, _: object) -> Form:
    shelved = [name for name, kind in shelf_of(tx).kinds().items() if kind == "character"]
    whom = [Option(name, READY + name, f"Ready hero: {line}") for name, line in GOOD_AT.items()]
    whom += [Option(name, SHELVED + name, "From your shelf") for name in shelved]
    ships = [Option(each.name, each.key) for each in PartyRoster.of(tx.table().game).ships]
    return Form(
        "Join the party",
        [
            PickOne("hero", "A ready hero, or one from your shelf", whom),
            *stat_block_inputs("Or your character's file"),
            TextBox("name", "Name", hint="If you want another", longest=LONGEST_NAME),
            PickOne(
                "ship", "Aboard", ships if ships[1:] else [], chosen=ships[0].value if ships else ""
            ),
        ],
    )


def join(tx: Transaction, _: object, answers: Answers) -> list[Message]:
    source, given = the_one(answers, file="a file", text="a paste", hero="a hero")
    name, terms = answers["name"].strip() or None, NewcomerOptions(owner=tx.visitor.id)
    ship = _ship(tx, answers.get("ship"))
    if source != "hero":
        return tx.move(lambda table: import_character(table, given, terms, ship, name=name))
    if given.startswith(READY):
        return tx.move(lambda table: join_as_hero(table, given.removeprefix(READY), name, ship))
    return tx.move(library.loader(tx, given.removeprefix(SHELVED), name, terms, ship))


def sheet_form(tx: Transaction, _: object) -> Form:
    game = tx.table().game
    level, boxes = PartyRoster.of(game).level, RULE_SETS[game.settings.rules].form
    keepers = [
        Option("The bot", THE_BOT, "It rolls for you, and counts your hit points"),
        Option("I do, as a guest", THE_PLAYER, "For any game: you roll, and give your totals"),
    ]
    return Form(
        "Make a character",
        [
            TextBox("name", "Name", required=True, longest=LONGEST_NAME),
            PickOne("sheet", "Who keeps the sheet?", keepers, chosen=THE_BOT, required=True),
            *(
                TextBox(e.key, e.label, example=e.example.format(level=level), hint=e.hint)
                for e in boxes
            ),
        ],
    )


def make_a_character(tx: Transaction, _: object, answers: Answers) -> list[Message]:
    saves, skills = saves_and_skills(answers.get("saves", ""))
    sheet = Sheet(
        level=PartyRoster.of(tx.table().game).level,
        weapons=answers.get("weapons", "").strip() or None,
        saves=saves or None,
        skills=answers.get("skills", "").strip() or skills or None,
        guest=answers["sheet"] == THE_PLAYER,
    )
    sheet = add_figures(answers.get("figures", ""), sheet)
    terms, ship = NewcomerOptions(owner=tx.visitor.id), _ship(tx, None)
    return tx.move(lambda table: add_character(table, answers["name"], sheet, terms, ship))


def _ship(tx: Transaction, key: str | None) -> str | None:
    """The name of the party's ship that was chosen, or else of its first."""
    ships = PartyRoster.of(tx.table().game).ships
    chosen = next((each.name for each in ships if each.key == (key or each.key)), None)
    if key and chosen is None:
        raise Refusal("That ship is no longer the party's: press Join again.")
    return chosen
