"""Options that several commands share: those of an attack, a spell and a condition."""

from discord.app_commands import Range, Transform

from bot.cogs.kinds import from_game

DC = Range[int, 1, 200]
Feet = Range[int, 0, 500]
Rounds = Range[int, 1, 100_000]
ConditionName = Transform[str, from_game(lambda game, _: game.conditions(None, held=False))]

PART = (
    "Where to hit: hull, deck, C2, port C, mainsail, a weapon, crew, cord, limb, a vehicle's part"
)
ROLL = "Two d20s, besides whatever conditions give"

ATTACK_OPTIONS = {
    "mode": "How many attacks a creature makes",
    "gunner": "A character aboard who fires the weapon",
    "flaming": "Adds 1d6 fire to a hit",
    "touch": "A touch attack",
    "bonus": "Added to the attack roll",
    "roll": ROLL,
}
SPELL_OPTIONS = {
    "amount": "Damage or healing, such as 8d6",
    "energy": "The kind of damage",
    "save": "The save, for half the damage and none of the condition",
    "dc": "Its DC; 14 unless you say",
    "radius": "In feet",
    "condition": "What it puts on whoever fails the save, such as paralyzed",
    "rounds": "How long the condition lasts",
    "heal": "The amount is healing",
}
MODIFIER_OPTIONS = {
    "attack": "Added to attack rolls",
    "damage": "Added to weapon damage",
    "defense": "Added to defense or AC",
    "saves": "Added to saves",
}
