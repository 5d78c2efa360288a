"""The forms in which a guest's player gives the totals that they rolled elsewhere."""

from functools import partial

from bot.play import Transaction
from bot.views import routes
from bot.views.forms import Answers, Form, PickOne, PickSome, TextBox, picked
from bot.views.message import Message, Option
from rules.commands.combat import guests
from rules.commands.turns import buttons
from rules.core.names import LONGEST_NAME
from rules.encounter.turns.passing import TurnId
from rules.panels.guests import GuestForm
from rules.sight.story import refusing_discreetly

END, KEEP = "end", "keep"
LONGEST_TOTALS = 400


def totals_form(tx: Transaction, route: routes.TotalsForm) -> Form:
    table = tx.table()
    with refusing_discreetly(tx.audience):
        guest = buttons.guest_at(table, _turn(route), route.kind)
    after = [Option("End my turn", END), Option("Keep my turn", KEEP, "To move, or do more")]
    then = PickOne("then", "Then", after, chosen=END, required=True)
    if route.kind == GuestForm.ATTACK:
        names, hints = (
            guests.attack_targets(table.game, guest),
            guests.attack_hints(table.game, guest),
        )
        targets = [Option(name, key, hints.get(key, "")) for key, name in names.items()]
        return Form(
            f"{guest.name} attacks",
            [
                TextBox(
                    "totals",
                    "What you rolled",
                    example="17 for 9 slashing, 22 for 11",
                    hint="Each attack's total, and its damage. For a natural 20: crit for 18",
                    required=True,
                    longest=LONGEST_TOTALS,
                ),
                PickOne(
                    "target",
                    "Target",
                    targets,
                    chosen=targets[0].value,
                    hint="If they fall, the rest go to the next foe beside you",
                    required=True,
                ),
                then,
            ],
        )
    return Form(
        f"{guest.name} casts",
        [
            TextBox("spell", "Spell", example="burning hands", longest=LONGEST_NAME),
            TextBox(
                "totals",
                "What it does",
                example="DC 14 dex, 11 fire, half on a save",
                hint="Or: heals 9 · 19 for 12 fire · DC 14 wis, paralyzed",
            ),
            PickSome("targets", "Targets", _options(guests.spell_targets(table.game, guest))),
            then,
        ],
    )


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


def _options(targets: dict[str, str]) -> list[Option]:
    return [Option(name, key) for key, name in targets.items()]
