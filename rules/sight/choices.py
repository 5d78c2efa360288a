"""What autocomplete may offer an audience."""

from typing import Any

from rules.characters.character import Character
from rules.characters.magic import as_cast_by, harmful_under
from rules.characters.offense import routine_name, routines
from rules.characters.rule_sets import RULE_SETS
from rules.characters.spells import Use, ready_under
from rules.characters.states import STATES
from rules.commands.combat.actions import checks_of
from rules.commands.fields import fields_of
from rules.commands.fields.fields import Field
from rules.commands.table import Caller
from rules.commands.voyage import choosing
from rules.core.combatant import PARTY
from rules.core.names import candidates, group_name
from rules.encounter.creatures import grips
from rules.encounter.ships import boarding, cords, ranges
from rules.encounter.turns import order
from rules.encounter.turns.control import controllers
from rules.encounter.vehicles import riding
from rules.game import Fighter, Game
from rules.moves.combat.aiming import ANY_LIMB
from rules.moves.combat.spell_boarders import BOARDERS
from rules.moves.ships.crew import seen_jobs
from rules.ships import parts
from rules.ships.ship import Ship
from rules.ships.weather import FIGURES as OF_SHIPS
from rules.sight.audience import Audience
from rules.vehicles.targets import FITTED
from rules.vehicles.vehicle import Vehicle

KINDS: dict[str, type] = {"ship": Ship, "character": Character, "vehicle": Vehicle}


class Choices:
    """Names, parts, weapons and fields, of whatever the caller may know about."""

    def __init__(self, game: Game, caller: Caller) -> None:
        self._game, self._caller = game, caller
        self._names = game.names(gm=caller.gm)
        self._audience = Audience.GM if caller.gm else Audience.CHANNEL

    def names(self, *kinds: str, own: bool = False, groups: bool = False) -> list[str]:
        """The names of combatants of these kinds, with those still in the fight first."""
        wanted = tuple(KINDS[kind] for kind in kinds or KINDS)
        found = {n: e for n, e in self._names.items() if isinstance(e, wanted)}
        if own:
            found = {name: each for name, each in found.items() if self._controls(each)}
        stems = [group_name(name) for name in found] if groups else []
        starred = [f"{stem}*" for stem in dict.fromkeys(stems) if stems.count(stem) > 1]
        return [*starred, *sorted(found, key=lambda name: not found[name].in_the_fight)]

    def entries(self) -> list[str]:
        encounter = self._game.encounter
        fixed = [e.name for e in encounter.entries if not e.members] if encounter else []
        return [*self.names("ship", "character", groups=True), *fixed]

    def afloat(self) -> list[str]:
        """Ships and sea monsters in the range table, other people's first."""
        placed = ranges.placed(self._game) or [e for e in self._game.ships if not e.hidden]
        return [
            each.name for each in sorted(placed, key=lambda each: each.owner == self._caller.id)
        ]

    def ports(self) -> list[str]:
        return [each.name for each in self._game.voyage.ports] if self._game.voyage else []

    def voyage_choices(self) -> list[str]:
        return list(choosing.by_name(self._game))

    def sides(self) -> list[str]:
        return list(dict.fromkeys([PARTY, *(e.side for e in self._names.values() if e.side)]))

    def parts(self, name: str | None) -> list[str]:
        fighter = self._meant(name, Ship)
        held = ["cord"] if fighter and cords.cords_at(self._game, fighter) else []
        if isinstance(fighter, Ship):
            return [*held, *parts.part_names(fighter, known=self._audience.knows(fighter))]
        if isinstance(fighter, Character):
            out = [grip.limb for grip in fighter.grips if grips.is_supple(fighter, grip)]
            return [*held, *[ANY_LIMB] * bool(out), *out]
        if not isinstance(fighter, Vehicle):
            return held
        riders = (*self._game.aboard(fighter), *riding.team_of(self._game, fighter))
        people = [name for name, each in self._names.items() if any(each is r for r in riders)]
        return [*FITTED, *people]

    def parts_or_boarders(self, name: str | None) -> list[str]:
        """Its parts, after the nameless boarders if it has any on deck."""
        ship = self._meant(name, Ship)
        boarded = isinstance(ship, Ship) and any(
            not each.hidden for each in boarding.parties_on(self._game, ship)
        )
        return [*[BOARDERS] * boarded, *self.parts(name)]

    def troubles(self, name: str | None, kind: str) -> list[str]:
        """A ship's parts that are `burning`, `broken`, `sails`, `sections`, `squares` or `jobs`."""
        fighter = self._meant(name, Ship)
        ship = self._game.carrier(fighter) if fighter else None
        if not isinstance(ship, Ship) or (ship.hidden and not self._caller.gm):
            return []
        hull = ship.hull
        jobs = ship.crew.jobs if self._caller.gm else seen_jobs(self._game, ship)
        torn = [mast.sail for mast in ship.masts if mast.tears]
        everything = ["all"] * self._audience.knows(ship)  # a pool hull has no such choice
        return {
            "burning": ship.burning,
            "broken": [*hull.breaches, *everything, *hull.holes, *torn]
            if hull.mended_by_hands
            else [],
            "sails": [mast.sail for mast in ship.masts],
            "sections": list(ship.deck.sections),
            "squares": sorted(ship.deck.squares),
            "flammable": [
                *(n for m in ship.masts for n in (m.sail, m.name)),
                *sorted(ship.deck.squares),
            ],
            "jobs": [job.part for job in jobs] if self._controls(ship) else [],
        }[kind]

    def weapons(self, name: str | None) -> list[str]:
        fighter = self._meant(name, Ship, Character, Vehicle)
        if fighter is None or not self._controls(fighter):
            return []
        together = map(routine_name, routines(fighter)) if isinstance(fighter, Character) else ()
        return list(dict.fromkeys([*(weapon.name for weapon in fighter.weapons), *together]))

    def fields(self, name: str | None) -> list[str]:
        return list(self._fields(name))

    def values(self, name: str | None, field: str | None) -> list[str]:
        fields = self._fields(name)
        found = candidates(field or "", fields)
        return list(fields[found[0]].choices) if len(found) == 1 else []

    def checks(self, name: str | None) -> list[str]:
        fighter = self._meant(name, Character)
        return list(checks_of(self._game, fighter)) if fighter and self._controls(fighter) else []

    def conditions(self, name: str | None, *, held: bool) -> list[str]:
        fighter = self._meant(name, Character)
        if not held:
            of_ships = isinstance(fighter, Ship)
            ready = ready_under(self._game.settings.rules)
            spells = (name for name, each in ready.items() if each.condition or each.bonuses)
            rules = RULE_SETS[self._game.settings.rules]
            known = (*rules.conditions, *STATES, *rules.stances, *spells)
            return [*OF_SHIPS.conditions] if of_ships else list(dict.fromkeys(known))
        return (
            list(dict.fromkeys(each.name for each in fighter.conditions))
            if isinstance(fighter, Character | Ship)
            else []
        )

    def allies(self) -> list[str]:
        """The caller's characters, then the others of their side, and then their ships."""
        theirs = [each for each in self._names.values() if each.owner == self._caller.id]
        characters = {n: e for n, e in self._names.items() if isinstance(e, Character)}
        others = [name for name, each in characters.items() if any(map(each.sides_with, theirs))]
        return [
            *self.names("character", own=True, groups=True),
            *others,
            *self.names("ship", own=True),
        ]

    def ready_spells(self) -> list[str]:
        return list(ready_under(self._game.settings.rules))

    def harmful_spells(self) -> list[str]:
        return harmful_under(self._game.settings.rules)

    def spells(self, name: str | None, *, on_a_hit: bool = False) -> list[str]:
        """The spells on its sheet, and then the ready ones."""
        fighter = self._meant(name, Character)
        caster = fighter if isinstance(fighter, Character) and self._controls(fighter) else None
        every = [as_cast_by(caster, each) for each in caster.spells] if caster else []
        uses = {each.name: each.use for each in every}
        ready = ready_under(self._game.settings.rules)
        uses |= {name: each.use for name, each in ready.items() if name not in uses}
        return [name for name, use in uses.items() if (use is Use.ON_A_HIT) == on_a_hit]

    def _fields(self, name: str | None) -> dict[str, Field[Any]]:
        """The fields that /edit offers.

        A masked ship has none, as they would tell its kind of hull.
        """
        fighter = self._meant(name, Ship, Character, Vehicle)
        known = isinstance(fighter, Character) or self._audience.knows(fighter)
        return fields_of(fighter) if fighter and known else {}

    def _controls(self, fighter: Fighter) -> bool:
        return self._caller.gm or self._caller.id in controllers(self._game, fighter, weapons=True)

    def _meant(self, typed: str | None, *kinds: type) -> Fighter | None:
        """The one named so far, or else a guess at the caller's own, as the command will make."""
        if typed:
            found = candidates(typed.split(",")[0].rstrip("* "), self._names)
            return self._names[found[0]] if found else None
        theirs = [e for e in self._names.values() if isinstance(e, kinds) and self._controls(e)]
        entry = order.current(self._game)
        acting = [each for each in theirs if entry and each.id in entry.members]
        return next(iter(acting or theirs), None)
