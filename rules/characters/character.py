"""A character or monster as it is stored."""

from enum import StrEnum

from rules.characters.bonuses import stacked
from rules.characters.figures import Ability, CreatureType, Effect
from rules.characters.rule_sets import (
    FOR_GUESTS,
    NO_EFFECT,
    RULE_SETS,
    USUAL_RULES,
    RuleSet,
    RuleSetName,
)
from rules.characters.spells import Spell
from rules.core.blows import DamageTrait, Energy
from rules.core.combatant import Combatant, Status, Visibility, Who
from rules.core.condition import Condition as Condition
from rules.core.condition import Descriptors, Stat
from rules.core.record import LARGEST, Bonus, Count, Id, Label, Positive, Record
from rules.core.sizes import Size, ability_modifier
from rules.weapons.attacks import Attack, Mode

DEAD_AT = -10
DROWNING = "drowning"  # the source of the unconsciousness that it brings
HP_A_NEGATIVE_LEVEL = 5
WOUND_STEPS = (Status.SOUND, Status.HURT, Status.WOUNDED, Status.MAULED)


class Role(StrEnum):
    CAPTAIN = "captain"
    MASTER = "master"
    GUNNER = "gunner"
    BOSUN = "bosun"
    SURGEON = "surgeon"
    ENGINEER = "engineer"
    SAILOR = "sailor"


class Adrift(Record, kw_only=True):
    """How one who is overboard is faring."""

    ship: Id | None = None  # that it fell from
    feet: Count = 10  # astern of that ship
    under: Count = 0  # rounds under water
    gasps: Count = 0  # checks made since its breath ran out
    drowning: bool = False


class GearAction(StrEnum):
    SWIFT = "swift or move"
    MOVE = "move"
    STANDARD = "standard"


class Gear(Record, kw_only=True):
    """Green fire is eating a character's gear."""

    action: GearAction  # what saving it costs
    damage: Count
    due: bool = False  # this is the turn to do it

    @property
    def takes_the_action(self) -> bool:
        return self.action is GearAction.STANDARD


class Grip(Record, kw_only=True):
    """A hold on a creature, or one limb's on a ship."""

    held: Id
    limb: Label = ""  # `tentacle 3`; none for a wrestler's whole body
    square: Label = ""  # where it lies on a ship's deck
    since: Count = 0  # the round in which a ship was seized
    old: bool = False  # it was taken in an earlier round
    due: bool = False  # it is lost unless a check keeps it this turn


class LastAttack(Record, kw_only=True):
    target: Id
    weapon: Label | None = None  # one weapon alone
    routine: Count | None = None  # or else a whole routine; with neither, whichever suits
    part: Label | None = None
    mode: Mode = Mode.STANDARD
    ranged: bool = False


class Character(Combatant, kw_only=True, tag="character"):
    rules: RuleSetName = USUAL_RULES  # its game's, which `settle` keeps it to
    guest: bool = False  # its sheet is kept elsewhere: its 1 hp says only whether it is up
    level: Positive = 1
    hit_dice: list[Positive] = []  # the sides of each level's, where they are known
    size: Size = Size.MEDIUM
    creature_type: CreatureType | None = None  # with none, it is like a humanoid
    speed: Count = 30
    swim: Count = 0  # its swim speed
    scores: dict[Ability, Count]  # a creature with no Con has no entry for it
    max_hp: Positive
    hp: Bonus
    temp_hp: Count = 0  # with those that its effects have lent
    nonlethal: Count = 0
    ability_damage: dict[Ability, Count] = {}
    stable: bool = False
    bab: Bonus = 0  # or its proficiency bonus, where the rules have that instead
    initiative: Bonus = 0
    ac: Bonus | None = None  # these three when printed or typed
    touch_ac: Bonus | None = None
    flat_footed_ac: Bonus | None = None
    basic_defense: Bonus = 0
    shield: Bonus = 0  # with dodge, deflection and the like
    max_dex: Bonus | None = None  # the most Dex bonus that its armor allows
    armor: Count = 0  # with natural armor: DR that adamantine and energy pass
    natural_armor: Count = 0  # the part of its armor that is not worn
    deflection: Count = 0  # these two are parts of its shield
    dodge: Count = 0
    innate_dr: Count = 0
    innate_dr_passed_by: Label = ""  # `magic`, `silver or good`; nothing for DR/—
    resistances: dict[Energy, Count] = {}
    immunities: list[Energy] = []
    proof_against: Descriptors = []  # its immunities to all else, beyond those of its type
    spell_resistance: Count = 0
    negative_affinity: bool = False  # it is healed and harmed as the undead are
    vulnerabilities: list[Energy] = []
    damage_traits: list[DamageTrait] = []  # what it takes half, double or none of
    condition_immunities: list[Label] = []  # by the condition's own name: `poisoned`
    magic_resistance: bool = False  # advantage on saves against spells
    pack_tactics: bool = False  # advantage against a foe with whom a friend is at blows
    fast_healing: Count = 0
    regeneration: Count = 0
    regeneration_stopped_by: Label = ""  # `acid or fire`
    fortitude: Bonus = 0
    reflex: Bonus = 0
    will: Bonus = 0
    saves: dict[Ability, Bonus] = {}  # totals, where there are six; any other is its modifier
    cmb: Bonus | None = None  # when printed
    cmd: Bonus | None = None
    skills: dict[str, Bonus] = {}  # totals, by lower-case name
    weapons: list[Attack] = []
    pounce: bool = False
    evasion: bool = False
    uncanny_dodge: bool = False
    incorporeal: bool = False
    swarm: bool = False
    capsizes: bool = False  # a ship, with no need to seize it first
    constrict: Label = ""  # the dice that it deals with each grapple check that it wins
    spells: list[Spell] = []

    seared: bool = False  # its regeneration is stopped until its next turn has begun
    saves_made: Count = 0  # these two are death saves
    saves_failed: Count = 0
    hit_dice_spent: Count = 0  # on short rests
    delayed: bool = False  # its turn began this round, and it has yet to take it
    conditions: list[Condition] = []
    seen_proof: Descriptors = []  # the immunities that a spell has shown it to have
    toward_the_hour: Count = 0  # rounds of swimming, or of getting over nonlethal damage
    defenses_made: Count = 0  # since its turn last started
    grips: list[Grip] = []
    limb_damage: dict[Label, Count] = {}
    gear: Gear | None = None
    last_attack: LastAttack | None = None

    claimable: bool = False  # a sample's hero, whom nobody has taken yet
    group: Id | None = None  # those added together share a turn
    aboard: Id | None = None  # a ship or a vehicle
    ashore: bool = False  # it was put there, and so is not taken aboard as a fight begins
    square: Label = ""  # none below deck
    adrift: Adrift | None = None
    revealed_as: Visibility | None = None  # hidden with its craft, it is this once that is seen
    serves: Id | None = None  # the ship in which it has its role
    role: Role | None = None

    def modifier(self, ability: Ability) -> int:
        return ability_modifier(self.scores.get(ability, 10))

    def ability_penalty(self, ability: Ability | None) -> int:
        """What ability damage takes off a roll: 1 for each 2 points."""
        return self.ability_damage.get(ability, 0) // 2 if ability else 0

    def has_lost(self, ability: Ability) -> bool:
        return 0 < self.scores.get(ability, 0) <= self.ability_damage.get(ability, 0)

    @property
    def who(self) -> Who:
        person = self.owner is not None or self.size.steps < Size.HUGE.steps
        return Who(self.id, self.name, self.visibility, person)

    @property
    def rule_set(self) -> RuleSet:
        """The procedures by which it plays: its game's, or a guest's form of them."""
        return (FOR_GUESTS if self.guest else RULE_SETS)[self.rules]

    @property
    def has_figures(self) -> bool:
        """Whether the bot has its sheet, to show, change and plan with."""
        return self.rule_set.keeper.has_figures

    @property
    def needs_its_player(self) -> bool:
        return self.rule_set.keeper.needs_its_player

    @property
    def living(self) -> bool:
        kind = self.creature_type
        return Ability.CONSTITUTION in self.scores and (not kind or self.rule_set.types[kind].lives)

    @property
    def negative_levels(self) -> int:
        """How many levels lower it counts, as a caster too."""
        if not self.conditions:
            return 0
        known = self.rule_set.conditions
        drains = (e for e in self.conditions if e.name in known and known[e.name].drains)
        return sum(max(1, each.points) for each in drains)

    @property
    def full_hp(self) -> int:
        """The most that healing brings it to, with its Con and its levels as they are."""
        if not (self.conditions or self.ability_damage) or not self.has_figures:
            return self.max_hp
        given = (
            (c.name, e) for c in self.conditions for e in c.bonuses if e.to is Stat.CONSTITUTION
        )
        con = sum(int(each.value / 2) for each in stacked(given)) * self.living
        con -= self.ability_penalty(Ability.CONSTITUTION)
        drained = HP_A_NEGATIVE_LEVEL * self.negative_levels
        halved = any(self.effect_of(each).halves_hp for each in self.conditions)
        return min(LARGEST, self.max_hp + self.level * con - drained) // (1 + halved)

    @property
    def hp_shown(self) -> tuple[int, int]:
        """Its hit points, and their total as it is now."""
        spent = self.hp < 0 and self.rule_set.death.stops_at_zero
        return 0 if spent else self.hp, max(1, self.full_hp)

    @property
    def wound_step(self) -> int:
        """What its wounds take off every roll: 0 when unharmed, to 3 when Mauled."""
        return self.rule_set.injury.wound_step(self) if self.hp < self.full_hp else 0

    @property
    def dead_at(self) -> int:
        """The hit points at which it is dead. A swarm, or what is not alive, never lies dying."""
        return self.rule_set.death.dead_at(self) if self.living and not self.swarm else 0

    @property
    def fallen(self) -> bool:
        """Whether it has too few hit points to stay conscious."""
        return self.hp <= 0 and self.hp <= self.rule_set.death.falls_at

    @property
    def regenerating(self) -> bool:
        return bool(self.regeneration) and not self.seared

    @property
    def dead(self) -> bool:
        return self.hp <= 0 and self.rule_set.death.is_dead(self)

    @property
    def knocked_out(self) -> bool:
        """Whether nonlethal damage past its hit points, or a lost score, has felled it."""
        if self.nonlethal and self.nonlethal > self.hp + self.temp_hp:
            return True
        return bool(self.ability_damage) and any(map(self.has_lost, self.ability_damage))

    @property
    def down(self) -> bool:
        return (self.hp <= 0 and (self.fallen or self.dead)) or self.knocked_out

    @property
    def dying(self) -> bool:
        return self.fallen and not (self.dead or self.stable or self.regenerating)

    @property
    def slipping(self) -> bool:
        """Whether it is dying of its wounds. One who is drowning goes at the water's pace."""
        return self.dying and not (self.adrift and self.adrift.drowning)

    @property
    def breathes(self) -> bool:
        kind = self.creature_type
        return self.living and (not kind or self.rule_set.types[kind].breathes)

    @property
    def gone(self) -> bool:
        return self.dead

    @property
    def in_the_fight(self) -> bool:
        return not self.dead

    @property
    def state(self) -> Status:
        """The rules' word for it, or nothing while it is unharmed."""
        if self.fallen or self.dead:
            return Status.DEAD if self.dead else Status.DYING if self.dying else Status.STABLE
        return Status.DISABLED if self.hp == 0 else WOUND_STEPS[self.wound_step]

    def has(self, condition: str) -> bool:
        return bool(self.conditions) and condition in [each.name for each in self.conditions]

    def effect_of(self, condition: Condition) -> Effect:
        """What a condition does to it, under its rules and with all the points that it has."""
        rules, name = self.rule_set, condition.name
        if not (effect := rules.conditions.get(name, NO_EFFECT)).by_level:
            return effect
        return rules.effect(name, sum(max(1, e.points) for e in self.conditions if e.name == name))

    def best(self, stat: Stat, against: str = "") -> int:
        """The most that any one effect gives it, of something that never adds up."""
        if not (given := [grant for each in self.conditions for grant in each.bonuses]):
            return 0
        return max((e.amount for e in given if e.to is stat and e.against == against), default=0)
