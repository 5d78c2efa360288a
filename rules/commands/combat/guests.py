"""What a guest's Attack and Cast forms offer, and the moves that their answers mean."""

from itertools import cycle

from rules.characters.character import Character
from rules.characters.spell_text import is_an_attack, read_spell
from rules.characters.spells import Spell, Use, ready_named
from rules.commands.lookup import ANYONE, find
from rules.commands.table import Table
from rules.core.names import clean_name
from rules.core.words import barred
from rules.game import Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.guests import (
    GuestAttacks,
    GuestInTheMelee,
    marks_for,
    sway_against,
    tell_unknown_types,
)
from rules.moves.combat.spells import Cast, CastForTheGm
from rules.moves.move import Move
from rules.panels.guests import melee_of
from rules.refusal import Refusal
from rules.ships.parts import Kind
from rules.weapons.totals_text import RolledAttack, read_attacks

THE_MELEE = "melee"
GONE = "That target is no longer there for the taking: press the button again."


def attack_targets(game: Game, guest: Character) -> dict[str, str]:
    """The names of what a guest could attack, by their keys, the likeliest first."""
    marks, melee = marks_for(game, guest), melee_of(game, guest)
    near = [e for e in marks if isinstance(e.at, Character) and e.at.aboard == guest.aboard]
    return _named(near) | ({THE_MELEE: melee.label} if melee else {}) | _named(marks)


def attack_hints(game: Game, guest: Character) -> dict[str, str]:
    """What a guest should know before they roll, by each target's key."""
    sways = {_key(each): sway_against(game, guest, each.at) for each in marks_for(game, guest)}
    return {key: f"Roll with {sway}" for key, sway in sways.items() if sway}


def spell_targets(game: Game, guest: Character) -> dict[str, str]:
    return _named(_spell_marks(game, guest))


def attack(table: Table, guest: Character, target: str, typed: str) -> None:
    rolled = read_attacks(typed)
    if target != THE_MELEE:
        (mark,) = _chosen(marks_for(table.game, guest), [target])
        table.make(GuestAttacks(guest, tuple((_aimed(table, e, mark), e) for e in rolled)))
    elif melee := melee_of(table.game, guest):
        if any(each.at for each in rolled):
            raise Refusal("In the crews' melee no attack has a target of its own: choose a foe.")
        table.make(GuestInTheMelee(guest, melee.ship, tuple(rolled)))
    else:
        raise Refusal(GONE)


def cast(table: Table, guest: Character, called: str, targets: list[str], typed: str) -> None:
    """Casts a spell by its player's figures. With none it is a ready one, or the GM rules."""
    name = clean_name(called, "spell") if called.strip() else ""
    marks = tuple(_chosen(_spell_marks(table.game, guest), targets))
    move: Move
    if not typed.strip():
        if not name:
            raise Refusal("There was nothing in that form: name the spell, or say what it does.")
        ready = ready_named(name, guest.rules)
        move = CastForTheGm(guest, Spell(name=name, use=Use.ANNOUNCED), tuple(e.at for e in marks))
        if ready and marks:
            move = Cast(guest, marks, Spell(name=ready, effect=ready))
    elif not marks:
        raise barred("Say whom {}'s spell is for: choose a target.", guest)
    elif is_an_attack(typed):
        shared = zip(cycle(marks), read_attacks(typed))
        rolled = tuple((_aimed(table, each, mark), each) for mark, each in shared)
        move = GuestAttacks(guest, rolled, name or "spell")
    else:
        spell, dealt = read_spell(typed, name, guest.rules)
        tell_unknown_types(guest, dealt, table.ref)
        move = Cast(guest, marks, spell)
    table.make(move)


def _spell_marks(game: Game, guest: Character) -> list[Mark]:
    """The creatures whom they could attack, then their friends, and then the enemy's craft."""
    foes = marks_for(game, guest)
    ours = [e for e in game.characters if e.sides_with(guest) and not (e.hidden or e.dead)]
    ours.sort(key=lambda each: (not each.down, each.owner is None))
    marks = [*(each for each in foes if isinstance(each.at, Character)), *map(Mark, ours)]
    return marks + [each for each in foes if not isinstance(each.at, Character)]


def _named(marks: list[Mark]) -> dict[str, str]:
    return {_key(each): each.at.name + _part(each) for each in marks}


def _part(mark: Mark) -> str:
    return "" if mark.spot is None else "'s crew" if mark.spot is Kind.CREW else "'s limb"


def _key(mark: Mark) -> str:
    return mark.at.key + "+" * (mark.spot is not None)


def _chosen(marks: list[Mark], keys: list[str]) -> list[Mark]:
    offered = {_key(each): each for each in marks}
    if not offered.keys() >= set(keys):
        raise Refusal(GONE)
    return [offered[each] for each in keys]


def _aimed(table: Table, rolled: RolledAttack, usual: Mark) -> Mark:
    return Mark(find(table, rolled.at, *ANYONE)) if rolled.at else usual
