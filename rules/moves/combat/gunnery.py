"""A ship or a vehicle shoots: which weapons bear, are loaded and have hands, and their shots."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from rules.characters.character import Character, Role
from rules.characters.offense import gunnery_modifiers
from rules.characters.spells import Purpose
from rules.core.bands import Band
from rules.core.blows import Source, Strike
from rules.core.combatant import Visibility
from rules.core.events import Span, Told
from rules.core.referee import Referee
from rules.core.sizes import Size
from rules.core.target import hits_ac
from rules.core.words import Sentence, barred, fact, figure, say
from rules.dice import Modifier
from rules.encounter.ships import boarding, cords, posts, ranges
from rules.encounter.vehicles import gaps
from rules.game import Craft, Fighter, Game
from rules.moves import chances
from rules.moves.combat.aiming import Aim, CrewTarget, Mark, aim, aim_again, foes_of
from rules.moves.combat.strikes import PLAIN, Boost, in_context, resolve, tell_swing
from rules.moves.cost import Cost, CreatureAction, Limits, TurnPart
from rules.moves.move import Move, require_fighting
from rules.refusal import Refusal, counted, listed
from rules.ships import fire, handling
from rules.ships.crew import Drill
from rules.ships.parts import Kind, Part
from rules.ships.ship import Ship
from rules.weapons.engines import Mount
from rules.weapons.increments import weapon_range

LAYING_A_GUN = 2
AIMS = {  # what each is called, and is good for
    Kind.HULL: ("hull", "to hole it"),
    Kind.DECK: ("deck", "to start fires"),
    Kind.SAIL: ("sails", "to slow it and halve its fire"),
    Kind.MAST: ("masts", "to slow it"),
    Kind.CREW: ("crew", "to thin it"),
}


class Shots(Cost, frozen=True):
    """The cost of a craft's shooting.

    Each weapon counts its own reloading, so nothing is marked.
    """

    part = TurnPart.FIRE


class Fire(Move, frozen=True):
    """Fires each of these weapons that is loaded, manned and can reach; or `alone`, the first."""

    purpose = Purpose.HARMS

    craft: Craft
    mark: Mark
    weapons: tuple[Mount, ...] | None = None  # with none, a broadside
    alone: bool = False
    gunner: Character | None = None  # who fires one weapon, in place of a hand
    boost: Boost = PLAIN

    @classmethod
    def options(cls, game: Game, actor: Fighter) -> Iterator[Self]:
        """The volleys worth offering at each foe.

        A character mans a gun of the craft that they are aboard, if it is their side's.
        """
        craft, gunner = game.carrier(actor), actor if isinstance(actor, Character) else None
        if isinstance(craft, Character) or not craft.weapons or not actor.sides_with(craft):
            return
        placed = ranges.is_placed(game, craft)
        foes = ranges.enemies(game, craft) if placed else list(foes_of(game, craft))
        for foe in (
            sorted(foes, key=lambda e: ranges.band(game, craft, e).steps) if placed else foes
        ):
            for spot, flaming in _aims_at(foe):
                guns, boost = guns_against(craft, foe), Boost(flaming=flaming)
                if guns != ():
                    yield cls(craft, Mark(foe, spot), guns, gunner=gunner, boost=boost)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        craft = self.craft
        officer = posts.holder(game, craft, Role.GUNNER) if isinstance(craft, Ship) else None
        return (self.gunner,) if self.gunner else (craft, *filter(None, [officer]))

    @property
    def label(self) -> str:
        part = f": {self._aimed[0]}" if self._aimed else ""
        return f"{'Man a gun at' if self.gunner else 'Fire at'} {self.mark.at.name}{part}"

    def hint(self, game: Game) -> str:
        weapons = self.firing(game)
        shots = weapons[0].kind.capitalize() if len(weapons) == 1 else f"{len(weapons)} shots"
        return f"{shots}, {self._aimed[1]}" if self._aimed else shots

    def chance(self, game: Game) -> float | None:
        """The chance that a shot hits, on average."""
        where = aim(game, self.mark, fire=self.boost.flaming)
        shots = [each for each in self.firing(game) if not each.engine.binds]
        kinds = {each.kind: each for each in shots}
        odds = {
            k: chances.of_a_hit(self.strike(game, e, where.at), where) for k, e in kinds.items()
        }
        if not shots or None in odds.values() or (self.gunner and self.craft.is_secret):
            return None
        return sum(odds[each.kind] or 0 for each in shots) / len(shots)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.gunner, "manned a gun", "attack") if self.gunner else Shots()]

    def check(self, game: Game, limits: Limits) -> None:
        craft, gunner = self.craft, self.gunner
        require_fighting(craft)
        if self.mark.at is craft:
            raise barred("{} cannot attack itself.", craft)
        if gunner is not None and gunner.aboard != craft.id:
            raise barred("{} is not aboard {}.", gunner, craft)
        for each in (craft, self.mark.at):
            if game.encounter and isinstance(each, Ship) and not ranges.is_placed(game, each):
                limits.bar(each, "{} is not in the encounter", each)
        bearing = self._bearing(game)
        longest = max(bearing, key=lambda each: weapon_range(each.kind).farthest)
        if too_far := gaps.out_of_range(game, craft, self.mark.at, longest.kind):
            limits.bar(craft, "{}", too_far)
        if all(map(self._is_astern_of, bearing)):
            why = "{} has evaded {} this round, and no siege engine bears astern"
            limits.bar(craft, why, craft, self.mark.at)
        if not served(game, craft, gunner, bearing):
            soonest = min(bearing, key=lambda each: each.ready_in)
            limits.bar(craft, "{}", why_not_ready(game, craft, gunner, soonest))

    def play(self, game: Game, ref: Referee) -> None:
        """Fires the volley. Each shot is aimed afresh, and it stops when its target is gone."""
        craft, target, bearing = self.craft, self.mark.at, self._bearing(game)
        weapons = self._chosen(game, bearing)
        idle = [e.name for e in bearing if not (e.ready_in or any(e is w for w in weapons))]
        short_handed = hands_free(game, craft, self.gunner) < sum(e.engine.crew for e in bearing)
        if idle and short_handed and not self._one:
            unmanned = figure(craft, listed(idle, "or", most=4))
            if not ref.is_summing_up:  # on auto, nobody is there to take the advice
                ref.aside(craft, "No hands at the guns for {}: see /crew assign.", unmanned)
        with ref.summing_up(Span.BLOWS):
            summary, before, hits = ref.begin(target), target.state, list[bool]()
            side = ranges.side_facing(game, target, craft)
            mark = self.mark
            for weapon in weapons:
                mark = self._shifted(mark) if hits else mark
                if (where := aim_again(game, mark, fire=self.boost.flaming, side=side)) is None:
                    break
                hits.append(self._shoot(game, weapon, where, ref, alone=len(weapons) == 1))
        if len(weapons) > 1:
            now = f", {target.state}" if isinstance(target, Ship) and target.state != before else ""
            shots, landed = counted(len(hits), "shot"), counted(sum(hits), "hit")
            summary.told = Told.IN_FULL if ref.is_summing_up else Told.ALWAYS
            summary.title = say("{} fires {} at {}: {}{}", craft, shots, target, landed, now)

    def _shifted(self, mark: Mark) -> Mark:
        """Aims the next shot.

        Once the square that flaming shots are aimed at is alight, the rest go among the guns.
        """
        at, spot = mark.at, mark.spot
        square = spot.name if isinstance(spot, Part) and spot.kind is Kind.DECK else ""
        if (
            self.boost.flaming
            and isinstance(at, Ship)
            and (square in at.burning or at.is_hole(square))
        ):
            return Mark(at, fire.among_the_guns(at)[0])
        return mark

    def firing(self, game: Game) -> list[Mount]:
        """The weapons that would shoot."""
        return self._chosen(game, self._bearing(game))

    @property
    def aimed_at(self) -> Kind | None:
        """The kind of part that it is aimed at, if its target is a ship."""
        spot = self.mark.spot.kind if isinstance(self.mark.spot, Part) else self.mark.spot
        if isinstance(self.mark.at, Ship) and isinstance(spot, Kind | None):
            return spot or Kind.HULL
        return None

    @property
    def _aimed(self) -> tuple[str, str] | None:
        return AIMS.get(kind) if (kind := self.aimed_at) else None

    @property
    def _one(self) -> bool:
        return self.alone or self.gunner is not None

    def _chosen(self, game: Game, bearing: list[Mount]) -> list[Mount]:
        """The weapons to fire of those that bear.

        With none ready, the GM has overridden the limit.
        """
        ready = served(game, self.craft, self.gunner, bearing)
        if self._one:
            return ready[:1] or [min(bearing, key=lambda each: each.ready_in)]
        return ready or bearing

    def _bearing(self, game: Game) -> list[Mount]:
        """The weapons that could shoot at the mark if they were ready. With none, it refuses."""
        craft, where = self.craft, aim(game, self.mark, fire=self.boost.flaming)
        if not craft.weapons:
            raise barred("{} has no weapons: the GM can /ship arm it.", craft)
        weapons = list(self.weapons or craft.weapons)
        band = ranges.band_between(game, craft, where.at)
        if self.weapons is None and band is not Band.BOARDING:
            weapons = [each for each in weapons if not each.engine.binds] or weapons
        if self.boost.flaming and not (weapons := [e for e in weapons if not e.engine.turret]):
            raise Refusal("Only a siege engine can shoot a flaming shot.")
        if bearing := [each for each in weapons if not cannot_bear(craft, each, where, band)]:
            return [each for each in bearing if not self._is_astern_of(each)] or bearing
        best = max(weapons, key=lambda each: (each.in_action, len(each.engine.reach)))
        raise barred("{}.", cannot_bear(craft, best, where, band))

    def _is_astern_of(self, weapon: Mount) -> bool:
        """Whether the mark is behind a weapon that cannot turn to it."""
        return not weapon.engine.turret and self.mark.at.id in self.craft.spent.evaded

    def _shoot(self, game: Game, weapon: Mount, where: Aim, ref: Referee, *, alone: bool) -> bool:
        craft, gunner = self.craft, self.gunner
        strike = self.strike(game, weapon, where.at)
        if game.encounter is not None:
            weapon.fired()
            craft.spent.shots += not weapon.engine.binds
            if not (weapon.engine.turret or where.at.id in craft.spent.broadside_to):
                craft.spent.broadside_to.append(where.at.id)
            craft.spent.gun_hands += weapon.engine.crew - (gunner is not None)
        shooter = gunner if gunner and not gunner.hidden else craft
        # Within a volley a weapon needs no owner's name, but it is still its owner's secret.
        called = say("{}'s {}", shooter, weapon.name) if alone else _of(craft, weapon)
        if weapon.engine.binds and isinstance(craft, Ship):
            return shoot_harpoon(game, craft, weapon, strike, where, called, ref)
        return resolve(game, strike, where, called, ref)

    def strike(self, game: Game, weapon: Mount, at: Fighter) -> Strike:
        craft, gunner, band = self.craft, self.gunner, ranges.band_between(game, self.craft, at)
        crews = Modifier(craft.crew.attack if isinstance(craft, Ship) else craft.crew_attack)
        skill = _gunners_skill(gunner, crews.value) if gunner else [crews]
        if not gunner and isinstance(craft, Ship):
            skill.append(_directing(posts.leader(game, craft, Role.GUNNER), crews.value))
        skill.append(posts.drilled(game, craft, Drill.STEADY, posts.SLIGHT))
        skill.append(posts.drilled(game, craft, Drill.WEAVE, -posts.SLIGHT))
        distance = Modifier(weapon.engine.reach[band] if band else 0, f"{band} range")
        strike = weapon.strike(gunner or craft, *skill, distance)
        if craft.is_secret > (gunner or craft).is_secret:  # the roll has its crew's bonus in it
            strike = replace(strike, by=replace(strike.by, visibility=Visibility.MASKED))
        strike = in_context(game, strike, craft, at, self.boost)
        return replace(strike, cover=(*strike.cover, posts.drilled(game, at, Drill.WEAVE)))


def guns_against(craft: Craft, foe: Fighter) -> tuple[Mount, ...] | None:
    """The weapons of a broadside at a creature: no green fire or harpoons. None means all."""
    if not isinstance(foe, Character):
        return None
    wounding = (e for e in craft.weapons if e.engine.source is not Source.GREEN_FIRE)
    return tuple(each for each in wounding if not each.engine.binds)


def _aims_at(foe: Fighter) -> list[tuple[Kind | None, bool]]:
    """Each spot worth a volley, and whether with fire."""
    if not isinstance(foe, Ship):
        return [(None, False)]
    if not foe.hull.burns:
        return [(None, False), (Kind.MAST, False), (Kind.CREW, False)]
    return [(None, False), (Kind.DECK, True), (Kind.SAIL, True), (Kind.CREW, False)]


def _gunners_skill(gunner: Character, crews: int) -> list[Modifier]:
    """A gunner's attack modifiers: their own bonus, or if that is less the crew's and 2 more."""
    own, *others = gunnery_modifiers(gunner)
    return [Modifier(max(own.value, crews + LAYING_A_GUN)), *others]


def _directing(officer: Character | None, crews: int) -> Modifier:
    """What the ship's gunner adds to the crew's attack: 2, or enough to match their own."""
    own = sum(each.value for each in gunnery_modifiers(officer)) if officer else 0
    return Modifier(max(LAYING_A_GUN, own - crews) if officer else 0, "gunner")


def _of(craft: Craft, weapon: Mount) -> Sentence:
    return say("{}", fact(weapon.name.capitalize(), craft))


def served(game: Game, craft: Craft, gunner: Character | None, weapons: list[Mount]) -> list[Mount]:
    """The weapons that are loaded and clear of flames, while there are hands to serve them."""
    ready, hands, shots = list[Mount](), hands_free(game, craft, gunner), _shots_left(craft)
    for weapon in weapons:
        usable = not (weapon.ready_in or _in_the_flames(craft, weapon))
        if usable and hands >= weapon.engine.crew and (shots > 0 or weapon.engine.binds):
            ready.append(weapon)
            shots -= not weapon.engine.binds
            hands -= weapon.engine.crew
    return ready


def hands_free(game: Game, craft: Craft, gunner: Character | None) -> int:
    """The hands that can still serve a weapon this round.

    Each enemy on deck takes a hand from the guns. A vehicle's weapons are always manned.
    """
    if not isinstance(craft, Ship):
        return sum(each.engine.crew for each in craft.weapons)
    if craft.spent.at_the_sweeps:
        return int(gunner is not None)
    busy = craft.spent.gun_hands + boarding.enemies_on_deck(game, craft)
    return max(0, craft.crew.at_guns - busy) + (gunner is not None)


def why_not_ready(game: Game, craft: Craft, gunner: Character | None, weapon: Mount) -> Sentence:
    called = say("{}'s {}", craft, weapon.name)
    if weapon.ready_in > weapon.engine.idle:
        return say("{} has fired this round", called)
    if weapon.ready_in:
        return say("{} is reloading for {}", called, counted(weapon.ready_in, "round"))
    if _in_the_flames(craft, weapon):
        return say("{} is too near the flames to be served", called)
    if _shots_left(craft) <= 0 and not weapon.engine.binds:
        if isinstance(craft, Ship) and craft.crippled:
            return say("{} is crippled, and can bring no more weapons to bear", craft)
        return say("{} has too few sails or hands sailing to bring more weapons to bear", craft)
    if isinstance(craft, Ship) and craft.spent.at_the_sweeps:
        return say("{}'s gun crews are at the sweeps this round", craft)
    free = hands_free(game, craft, gunner) - (gunner is not None)
    needed = counted(weapon.engine.crew, "hand")
    return say("{} needs {} at the guns and has {} free", called, needed, free)


def _in_the_flames(craft: Craft, weapon: Mount) -> bool:
    return isinstance(craft, Ship) and fire.silences(craft, weapon)


def _shots_left(craft: Craft) -> int:
    if isinstance(craft, Ship) and handling.is_unhandy(craft):
        return (len(craft.guns) + 1) // 2 - craft.spent.shots
    return len(craft.weapons)


def cannot_bear(craft: Craft, weapon: Mount, where: Aim, band: Band | None) -> Sentence | None:
    """Why this weapon cannot shoot at that, whoever gives the order."""
    at, engine = where.at, weapon.engine
    if not weapon.in_action:
        return say("{}'s {} is out of action", craft, weapon.name)
    if band is not None and band not in engine.reach:
        reach = listed(engine.reach, "or")
        return say(
            "{} is {}, and a {} needs {} range", at, ranges.at_range(band), weapon.kind, reach
        )
    if engine.binds and (craft.hidden or at.hidden):
        return say("A cord would give away whatever is hidden at its end: reveal that first")
    if engine.binds:
        big = isinstance(at, Character) and at.size.steps >= Size.HUGE.steps
        if not big and (
            not isinstance(at, Ship) or isinstance(where.target, CrewTarget | cords.CordTarget)
        ):
            return say("A harpoon can only hold a ship, or a Huge or larger creature")
    if engine.source is Source.GREEN_FIRE and where.soft:
        return say("Green fire does no harm to flesh or sails")
    if engine.source is Source.GREEN_FIRE and isinstance(where.target, cords.CordTarget):
        return say("Green fire does no harm to cords")
    return None


def shoot_harpoon(
    game: Game,
    ship: Ship,
    launcher: Mount,
    strike: Strike,
    where: Aim,
    called: Sentence,
    ref: Referee,
) -> bool:
    """Shoots a harpoon, which binds whatever it hits. A creature is wounded too."""
    at = where.at
    if isinstance(at, Ship):
        paragraph = ref.begin(at)
        hit = hits_ac(strike, at.who, at.level_ac, ref) is not None
        paragraph.title = tell_swing(strike, at, called, ref, hit=hit)
    else:
        hit = resolve(game, strike, where, called, ref)
    if hit and not at.gone:
        cords.bind(game, ship, launcher, at, ref)
    return hit
