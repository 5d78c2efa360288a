"""A condition as it is stored, on a creature or a ship."""

from rules.core.record import Bonus, Count, Label, Record


class Condition(Record, kw_only=True):
    name: Label
    rounds: Count | None = None  # round ends still to come; at 0 it waits for its turn
    turn: Count | None = None  # the entry in the order on whose turn it began
    initiative: Bonus = 0  # that entry's, in case it takes no more turns
    until_own_turn: bool = False
    points: Count = 0  # of bleed, or negative levels
    will_dc: Count = 0  # a save that shakes it off, tried each turn
    attack: Bonus = 0
    damage: Bonus = 0
    defense: Bonus = 0
    saves: Bonus = 0
    agility: Bonus = 0  # a ship's

    @property
    def modifiers(self) -> dict[str, int]:
        """The bonuses that it carries of its own, such as a bless's, by the roll."""
        every = {
            "attack": self.attack,
            "damage": self.damage,
            "defense": self.defense,
            "saves": self.saves,
            "agility": self.agility,
        }
        return {roll: bonus for roll, bonus in every.items() if bonus}
