"""Reads a creature's lines of attacks into one list."""

from rules.characters.character import Character
from rules.characters.stat_block.dialects import with_damage
from rules.characters.stat_block.entry import Block
from rules.characters.stat_block.powers import with_bleed
from rules.weapons.attack_text import read_printed
from rules.weapons.attacks import ITERATIVE_STEP, MOST_WEAPONS, Attack


def read_attacks(character: Character, entry: Block) -> None:
    for row in ("attack", "full_attack"):
        entry.fields[row] = with_damage(entry[row], entry["damage"])
    table_row = entry["full_attack"] if entry["full_attack"].strip("- ") else entry["attack"]
    weapons: list[Attack] = []
    for line, ranged in ((table_row, None), (entry["melee"], False), (entry["ranged"], True)):
        attacks, unread = read_printed(with_bleed(entry, line), ranged=ranged)
        entry.doubts += unread
        first = weapons[-1].routine + 1 if weapons else 0
        for attack in attacks:
            attack.routine += first
        weapons += attacks
    entry.doubts += _only_in_attack_row(entry, table_row)
    if entry["after_attacks"]:
        entry.doubts.append(f"after its attacks: {entry['after_attacks']}")
    if not weapons:
        entry.doubts.append("no attack found")
    if len(weapons) > MOST_WEAPONS:
        names = ", ".join(attack.name for attack in weapons[MOST_WEAPONS:])
        entry.doubts.append(f"attacks after the first {MOST_WEAPONS}: {names}")
    character.weapons = weapons[:MOST_WEAPONS]
    in_melee = {attack.name for attack in weapons if not attack.ranged}
    for attack in character.weapons:
        if attack.ranged and attack.name in in_melee:
            attack.name = f"thrown {attack.name}"  # a weapon is chosen by its name
        if character.bab > ITERATIVE_STEP and len(attack.bonuses) == 1:
            attack.natural = True  # printed without iteratives, so it must not gain any


def _only_in_attack_row(entry: Block, row_read: str) -> list[str]:
    """Finds what the Attack row has that Full Attack, which is read in its place, lacks."""
    singles, unread = read_printed(entry["attack"])
    attacks, told = read_printed(row_read)
    names = " ".join(attack.singular for attack in attacks)
    lost = [attack for attack in singles if attack.singular not in names]
    return [f"only in its Attack row: {attack}" for attack in lost] + [
        phrase for phrase in unread if phrase.startswith("attack:") and phrase not in told
    ]
