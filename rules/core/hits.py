"""The hit rule, which attacks, saves and manoeuvres share. A `natural` is the die's own face."""


def hits(natural: int, total: int, number: int) -> bool:
    """Whether a roll meets a number. A natural 20 always does, and a natural 1 never."""
    return natural == 20 or (natural != 1 and total >= number)


def beats_defense(natural: int, total: int, defense_natural: int, defense_total: int) -> bool:
    """Whether an attack gets past a defense roll. The defender wins ties, and with a natural 20.

    A natural 1 on defense stops only an attack that is a natural 1 too.
    """
    number = total if defense_natural == 1 else defense_total + 1
    return defense_natural != 20 and hits(natural, total, number)
