"""The forms in which a guest's player gives the totals that they rolled elsewhere."""

from functools import partial

from bot.play import Transaction
from bot.views import routes
from bot.views.forms import Answers, Form, PickOne, PickSome, TextBox, picked
from bot.views.message import Message, Option
from rules.characters.character import Character
from rules.commands.combat import guests
from rules.commands.turns import buttons
from rules.core.names import LONGEST_NAME
from rules.encounter.turns.passing import TurnId
from rules.game import Game
from rules.panels.guests import GuestForm
from rules.sight.story import refusing_discreetly

END, KEEP = "end", "keep"
LONGEST_TOTALS = 400


def totals_form(tx: Transaction, route: routes.TotalsForm) -> Form:
    table = tx.table()
    with refusing_discreetly(tx.audience):
        guest = buttons.guest_at(table, _turn(route), route.kind)
    after = [Option("End my turn", END), Option("Keep my turn", KEEP, "To move, or do more")]
    form = (_attack_form if route.kind is GuestForm.ATTACK else _spell_form)(table.game, guest)
    form.inputs.append(PickOne("then", "Then", after, chosen=END, required=True))
    return form


def _attack_form(game: Game, guest: Character) -> Form:
    names, hints = guests.attack_targets(game, guest), guests.attack_hints(game, guest)
    foes = [Option(name, key, hints.get(key, "")) for key, name in names.items()]
    totals = TextBox(
        "totals",
        "What you rolled",
        example="17 for 9 slashing, 22 for 11",
        hint="Each attack's total, and its damage. For a natural 20: crit for 18",
        required=True,
        longest=LONGEST_TOTALS,
    )
    hint = "If they fall, the rest go to the next foe beside you"
    target = PickOne("target", "Target", foes, chosen=foes[0].value, hint=hint, required=True)
    return Form(f"{guest.name} attacks", [totals, target])


def _spell_form(game: Game, guest: Character) -> Form:
    spell = TextBox("spell", "Spell", example="burning hands", longest=LONGEST_NAME)
    totals = TextBox(
        "totals",
        "What it does",
        example="DC 14 dex, 11 fire, half on a save",
        hint="Or: heals 9 · 19 for 12 fire · DC 14 wis, paralyzed",
    )
    targets = [Option(name, key) for key, name in guests.spell_targets(game, guest).items()]
    return Form(f"{guest.name} casts", [spell, totals, PickSome("targets", "Targets", targets)])


def give_totals(tx: Transaction, route: routes.TotalsForm, answers: Answers) -> list[Message]:
    kind, typed = route.kind, answers["totals"]
    if kind is GuestForm.ATTACK:
        act = partial(guests.attack, target=answers["target"], typed=typed)
    else:
        targets = picked(answers.get("targets", ""))
        act = partial(guests.cast, called=answers["spell"], targets=targets, typed=typed)
    ends = answers["then"] == END
    return tx.move(lambda table: buttons.give_totals(table, _turn(route), kind, act, ends=ends))


def _turn(route: routes.TotalsForm) -> TurnId:
    return TurnId(route.encounter, route.turn, route.entry)
