"""Reads a creature's lines of attacks into one list."""

from rules.characters.character import Character
from rules.characters.stat_block.block import Block
from rules.characters.stat_block.dialects import with_damage
from rules.characters.stat_block.powers import with_bleed
from rules.weapons.attack_text import read_printed
from rules.weapons.attacks import ITERATIVE_STEP, MOST_WEAPONS, Attack


def read_attacks(character: Character, block: Block) -> None:
    for row in ("attack", "full_attack"):
        block.fields[row] = with_damage(block[row], block["damage"])
    table_row = block["full_attack"] if block["full_attack"].strip("- ") else block["attack"]
    weapons: list[Attack] = []
    for line, ranged in ((table_row, None), (block["melee"], False), (block["ranged"], True)):
        attacks, unread = read_printed(with_bleed(block, line), ranged=ranged)
        block.doubts += unread
        first = weapons[-1].routine + 1 if weapons else 0
        for attack in attacks:
            attack.routine += first
        weapons += attacks
    block.doubts += _only_in_attack_row(block, table_row)
    if block["after_attacks"]:
        block.doubts.append(f"after its attacks: {block['after_attacks']}")
    if not weapons:
        block.doubts.append("no attack found")
    if len(weapons) > MOST_WEAPONS:
        names = ", ".join(attack.name for attack in weapons[MOST_WEAPONS:])
        block.doubts.append(f"attacks after the first {MOST_WEAPONS}: {names}")
    character.weapons = weapons[:MOST_WEAPONS]
    in_melee = {attack.name for attack in weapons if not attack.ranged}
    for attack in character.weapons:
        if attack.ranged and attack.name in in_melee:
            attack.name = f"thrown {attack.name}"  # a weapon is chosen by its name
        if character.bab > ITERATIVE_STEP and len(attack.bonuses) == 1:
            attack.natural = True  # printed without iteratives, so it must not gain any


def _only_in_attack_row(block: Block, row_read: str) -> list[str]:
    """Finds what the Attack row has that Full Attack, which is read in its place, lacks."""
    singles, unread = read_printed(block["attack"])
    attacks, told = read_printed(row_read)
    names = " ".join(attack.singular for attack in attacks)
    lost = [attack for attack in singles if attack.singular not in names]
    return [f"only in its Attack row: {attack}" for attack in lost] + [
        phrase for phrase in unread if phrase.startswith("attack:") and phrase not in told
    ]
