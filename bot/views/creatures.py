"""A creature's card, and its line in the order."""

from bot.views.cards import (
    allegiance,
    blank_card,
    condition_text,
    cord_line,
    hit_points,
    hp_gauge,
    labelled,
)
from bot.views.message import Panel, Worth, dotted, plain
from rules.core.combatant import Status
from rules.refusal import counted, listed
from rules.sight.creatures import CreatureFigures, CreatureGlance, Health, SeenCreature

NO_AC = (
    "There is no AC here. To keep fights tense, you roll Defense against every attack, "
    "and armor takes its value off the damage as DR."
)
GUEST = (
    "A guest's player keeps their sheet and settles attacks on them. "
    "On your turn, Attack and Cast take the totals that you rolled. "
    "Other buttons use the bot's dice, with any skills and saves that you give it."
)


def creature_card(creature: SeenCreature) -> Panel:
    figures = creature.figures
    kind = creature.size.capitalize()
    if figures:
        kind = f"{kind} {figures.creature_type}".strip() + f", level {figures.level}"
    kind = "Guest" if creature.guest else kind
    card = blank_card(
        creature, kind, alarming=creature.state in {Status.MAULED, Status.DYING, Status.DISABLED}
    )
    if figures and (health := creature.health):
        penalty = figures.wound_penalty and f"{figures.wound_penalty:+} on every roll"
        card.add(dotted(hp_gauge(health.hp), *_other_specials(health), penalty), Worth.VITAL)
    elif not (creature.state or creature.guest):
        card.add(creature.looks or "Unharmed")
    card.add(labelled("Conditions", map(condition_text, creature.conditions)))
    card.add(creature.gear_action and f"Owes a {plain(creature.gear_action)} action to save gear")
    for held, limbs in creature.holding:
        card.add(f"Holding {plain(held)}" + f": {plain(', '.join(limbs))}" * bool(limbs))
    card.add(dotted(labelled("Severed", map(plain, creature.severed)), cord_line(creature.cords)))
    if figures:
        _add_figures(card, figures)
    card.add(
        dotted(
            creature.initiative is not None and f"Initiative {creature.initiative}",
            creature.aboard
            and f"Aboard {plain(creature.aboard)}"
            + (f", {creature.square}" if creature.square else ""),
            creature.role and f"{creature.role.capitalize()} of {plain(creature.serves)}",
        )
    )
    card.add(allegiance(creature), Worth.DETAIL)
    if (creature.owner or not creature.secrecy) and (creature.guest or creature.rolls_defense):
        card.lessons.append(GUEST if creature.guest else NO_AC)
    return card


def creature_line(creature: CreatureGlance) -> str:
    if creature.state is Status.DEAD:
        return creature.state
    health = creature.health
    hp = dotted(hit_points(health.hp), *_other_specials(health)) if health else creature.looks
    hp = "guest" if creature.guest else hp
    conditions = ", ".join(condition_text(each, short=True) for each in creature.conditions)
    held = [plain(name) for name, limbs in creature.holding if limbs]
    cut = creature.severed and f"{counted(len(creature.severed), 'limb')} severed"
    return dotted(
        creature.state,
        hp,
        conditions,
        creature.astern is not None and f"{creature.astern} ft astern",
        held and f"holding {listed(held)}",
        cut,
        creature.gear_action and "gear corroding",
    )


def _other_specials(health: Health) -> list[str]:
    specials = {"temporary": health.temp_hp, "nonlethal": health.nonlethal}
    specials |= {f"{name.capitalize()} damage": n for name, n in health.ability_damage.items()}
    saves = ["death saves {} made, {} failed".format(*e) for e in [health.death_saves] if e]
    return [*(f"{amount} {name}" for name, amount in specials.items() if amount), *saves]


def _guard(figures: CreatureFigures) -> str:
    if figures.ac:
        return ", ".join(map("{} {}".format, ("AC", "touch", "flat-footed"), figures.ac))
    unawares = f" ({figures.flat_footed_defense:+} if caught unawares)"
    return dotted(
        f"Defense {figures.defense:+}"
        + unawares * (figures.flat_footed_defense != figures.defense),
        figures.defenses_made and f"next roll {-2 * figures.defenses_made:+}",
    )


def _add_figures(card: Panel, figures: CreatureFigures) -> None:
    innate, passed_by = figures.innate_dr
    card.add(
        dotted(
            _guard(figures),
            figures.armor is not None and f"DR {figures.armor}",
            innate and f"DR {innate}/{plain(passed_by) or '—'}",
            figures.spell_resistance and f"SR {figures.spell_resistance}",
        )
    )
    wards = (f"{kind} {'immune' if by is None else by}" for kind, by in figures.resistances)
    card.add(
        dotted(
            labelled("Resists", [*wards, *map(plain, figures.halved)]),
            labelled("Immune", map(plain, figures.immunities)),
            labelled("Vulnerable", map(plain, figures.vulnerabilities)),
        )
    )
    card.add(dotted(*(f"{s} {b:+}" for s, b in figures.saves.items())))
    card.add(labelled("Attacks", map(plain, figures.weapons), " · or "))
    card.add(labelled("Powers", map(plain, figures.powers)))
    card.add(labelled("Spells and extras", map(plain, figures.spells), " · "))
    for level, spells in figures.spells_by_level:
        card.add(labelled(level, map(plain, spells)))
    if any("†" in each for _, spells in figures.spells_by_level for each in spells):
        card.add("-# † A tap spends it, and the GM rules on it.")
    card.add(
        dotted(
            "{} {:+}".format(*figures.bab),
            figures.maneuvers and "CMB {:+} · CMD {}".format(*figures.maneuvers),
            f"Speed {figures.speed} ft",
        ),
        Worth.DETAIL,
    )
    card.add(
        dotted(*(f"{name.capitalize()} {n}" for name, n in figures.scores.items())), Worth.DETAIL
    )
    skills = [
        f"{plain(name)} {total:+}" for name, total in figures.skills.items() if name != "gunnery"
    ]
    card.add(labelled("Skills", [*skills, *figures.talents]), Worth.DETAIL)
