"""A creature, as an audience may know it. A masked one shows words, and never a figure."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.characters import checks, limbs, magic, maneuvers
from rules.characters.armor_class import armor_class
from rules.characters.character import Character, Condition
from rules.characters.conditions import CONCENTRATING, implied, speed_of
from rules.characters.defense import standing_defense
from rules.characters.immunities import spell_resistance
from rules.characters.in_force import as_it_stands, defense_now, saves_now
from rules.characters.offense import routines
from rules.core.blows import Response
from rules.encounter.creatures import grips, swimming
from rules.encounter.turns import order
from rules.game import Fighter, Game
from rules.ships.ship import Ship
from rules.sight import seen
from rules.sight.audience import Audience


class Health(Struct, frozen=True, kw_only=True):
    hp: tuple[int, int]
    temp_hp: int
    nonlethal: int
    ability_damage: dict[str, int]
    death_saves: tuple[int, int] | None  # made and failed


class CreatureFigures(Struct, frozen=True, kw_only=True):
    wound_penalty: int
    level: int
    speed: int
    ac: tuple[int, ...] | None  # with any touch and flat-footed; none where defense is rolled
    defense: int
    flat_footed_defense: int
    defenses_made: int
    armor: int | None  # none where it is not DR
    innate_dr: tuple[int, str]
    resistances: tuple[tuple[str, int | None], ...]  # with no figure for an immunity
    vulnerabilities: tuple[str, ...]
    creature_type: str
    immunities: tuple[str, ...]  # beyond energy, and those of its type
    spell_resistance: int
    saves: dict[str, int]
    halved: tuple[str, ...]  # the types of damage that it resists
    scores: dict[str, int]
    bab: tuple[str, int]  # with what its rules call it
    maneuvers: tuple[int, int] | None  # CMB and CMD
    skills: dict[str, int]
    weapons: tuple[str, ...]  # each routine: the attacks that are made together
    spells: tuple[str, ...]
    spells_by_level: tuple[tuple[str, list[str]], ...]
    powers: tuple[str, ...]
    talents: tuple[str, ...]


class CreatureGlance(seen.Seen, frozen=True, kw_only=True):
    """What a line in the order tells of a creature."""

    guest: bool
    health: Health | None
    looks: str  # how hurt it seems, where the rules have no word for that
    conditions: tuple[seen.SeenCondition, ...]
    astern: int | None  # in feet, of one who is overboard
    holding: tuple[tuple[str, tuple[str, ...]], ...]  # each victim, and the limbs that hold it
    severed: tuple[str, ...]
    gear_action: str


class SeenCreature(CreatureGlance, frozen=True, kw_only=True):
    size: str
    rolls_defense: bool
    initiative: int | None
    aboard: str
    square: str
    role: str
    serves: str
    cords: tuple[tuple[str, int], ...]
    figures: CreatureFigures | None


def glance_at_creature(game: Game, character: Character, audience: Audience) -> CreatureGlance:
    known = audience.knows(character)
    evident = implied(character) if not (character.fallen or character.dead) else []
    return CreatureGlance(
        **seen.basics(character, audience),
        guest=not character.has_figures,
        health=_health(character) if known and character.has_figures else None,
        looks=_looks(character),
        conditions=_conditions([*character.conditions, *evident], known=known),
        astern=_astern(game, character, audience),
        holding=tuple(
            (each.name, _limbs_on(character, each, known=known))
            for each in grips.held_by(game, character)
            if audience.sees(each)
        ),
        severed=tuple(each.name for each in limbs.severed(character)),
        gear_action=character.gear.action if character.gear else "",
    )


def see_creature(game: Game, character: Character, audience: Audience) -> SeenCreature:
    glance = glance_at_creature(game, character, audience)
    entry = order.entry_of(game, character.id)
    aboard = seen.name_of(game, character.aboard, audience)
    serves = seen.name_of(game, character.serves, audience)
    below = aboard and not character.square and isinstance(game.get(character.aboard), Ship)
    return SeenCreature(
        **asdict(glance),
        size=character.size,
        rolls_defense=character.rule_set.defense.rolled,
        initiative=entry.initiative if entry else None,
        aboard=aboard,
        square="below deck" if below else character.square if aboard else "",
        role=character.role or "" if serves else "",
        serves=serves,
        cords=seen.cords_on(game, character, audience),
        figures=_in_force(character) if glance.health else None,
    )


def _health(character: Character) -> Health:
    counted = character.saves_made, character.saves_failed
    return Health(
        hp=character.hp_shown,
        temp_hp=character.temp_hp,
        nonlethal=character.nonlethal,
        ability_damage={each.value: lost for each, lost in character.ability_damage.items()},
        death_saves=counted if character.dying and any(counted) else None,
    )


def _in_force(character: Character) -> CreatureFigures:
    """Its figures, with its effects counted in."""
    if not (character.conditions or character.ability_damage or character.down):
        return _figures(character)
    return replace(
        _figures(as_it_stands(character)),
        saves=saves_now(character),
        defense=defense_now(character),
        flat_footed_defense=defense_now(character, flat_footed=True),
    )


def _conditions(held: list[Condition], *, known: bool) -> tuple[seen.SeenCondition, ...]:
    """Each effect once. Where several hold one condition, each says where it is from."""
    found = []
    for each in held:
        shown = seen.condition(each, known=known)
        shared = each.source not in ("", each.name) and sum(e.name == each.name for e in held) > 1
        if each.name == CONCENTRATING and each.source:
            shown = replace(shown, name=f"{each.name} on {each.source}")
        found.append(replace(shown, name=f"{shown.name} by {each.source}") if shared else shown)
    return tuple(dict.fromkeys(found))


def _limbs_on(holder: Character, held: Fighter, *, known: bool) -> tuple[str, ...]:
    """Names the limbs on a victim that can be cut: `tentacle 3 HP 4/10`."""
    every = (limbs.limb_called(holder, grip.limb) for grip in grips.grips_on(holder, held))
    return tuple(
        each.name + f" HP {limbs.hp_of(holder, each)}/{each.max_hp}" * known
        for each in every
        if each and each.supple
    )


def _astern(game: Game, character: Character, audience: Audience) -> int | None:
    """How far astern a swimmer is, unless that would tell a masked ship's speed."""
    ship = swimming.ship_left(game, character) if swimming.is_swimming(game, character) else None
    return swimming.feet_from(game, character, ship) if ship and audience.knows(ship) else None


def _looks(character: Character) -> str:
    scratched = character.hp < character.full_hp and not character.state
    return character.rule_set.injury.looks(character) if scratched else ""


def _figures(character: Character) -> CreatureFigures:
    rules, stopped_by = character.rule_set, character.regeneration_stopped_by
    regeneration = f"regeneration {character.regeneration}" + f" ({stopped_by})" * bool(stopped_by)
    touch, unready = armor_class(character, touch=True), armor_class(character, flat_footed=True)
    d20, saves = rules.defense.has_touch_ac, rules.saves
    traits = {
        way: [str(e) for e in character.damage_traits if e.response is way] for way in Response
    }
    talents = {
        "pounce": character.pounce,
        "evasion": character.evasion,
        "uncanny dodge": character.uncanny_dodge,
        "trained gunner": checks.trained_gunner(character),
    }
    powers = {
        "incorporeal": character.incorporeal,
        "swarm": character.swarm,
        "magic resistance": character.magic_resistance,
        "pack tactics": character.pack_tactics,
        "negative energy affinity": character.negative_affinity,
        "capsize": character.capsizes,
        f"swim {character.swim} ft": bool(character.swim),
        f"limbs AC {limbs.limb_ac(character)}": any(e.supple for e in limbs.limbs_of(character)),
        f"constrict {character.constrict}": bool(character.constrict),
        f"fast healing {character.fast_healing}": bool(character.fast_healing),
        regeneration: bool(character.regeneration),
    }
    return CreatureFigures(
        ac=None if rules.defense.rolled else (armor_class(character), *[touch, unready] * d20),
        vulnerabilities=(*character.vulnerabilities, *traits[Response.VULNERABLE]),
        halved=tuple(traits[Response.RESISTANT]),
        creature_type=character.creature_type or "",
        immunities=(
            *traits[Response.IMMUNE],
            *character.proof_against,
            *character.condition_immunities,
        ),
        spell_resistance=spell_resistance(character),
        spells=tuple(
            magic.describe(character, each) for each in character.spells if each.level is None
        ),
        spells_by_level=tuple(magic.by_level(character)),
        wound_penalty=-character.wound_step,
        level=character.level,
        speed=speed_of(character),
        defense=standing_defense(character),
        flat_footed_defense=standing_defense(character, flat_footed=True),
        defenses_made=character.defenses_made,
        armor=rules.defense.armor_dr(character),
        innate_dr=(character.innate_dr, character.innate_dr_passed_by),
        resistances=(*character.resistances.items(), *((e, None) for e in character.immunities)),
        saves={name: saves.total(character, each) for name, each in saves.in_brief.items()},
        scores={ability.value: score for ability, score in character.scores.items()},
        bab=(rules.levels.attack_called, character.bab),
        maneuvers=(maneuvers.cmb(character), maneuvers.cmd(character)) if d20 else None,
        skills=dict(character.skills),
        weapons=tuple(" and ".join(e.in_full for e in each) for each in routines(character)),
        powers=tuple(name for name, has in powers.items() if has),
        talents=tuple(name for name, has in talents.items() if has),
    )
