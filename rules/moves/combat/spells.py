"""Casting a spell or using a breath weapon, and whom a button offers to cast it at."""

from collections.abc import Iterator
from itertools import islice
from typing import Self

from rules.characters import magic, wounds
from rules.characters.character import Character
from rules.characters.checks import Save
from rules.characters.conditions import effects, is_alight
from rules.characters.magic import purpose_of
from rules.characters.spells import (
    USUAL_DC,
    FullSpell,
    Purpose,
    Spell,
    Use,
    Work,
    changed,
    require_sense,
)
from rules.core.bands import Band
from rules.core.events import Goal
from rules.core.referee import Referee
from rules.core.words import barred, names
from rules.dice import Expression
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard
from rules.encounter.vehicles import gaps
from rules.game import Fighter, Game
from rules.moves.combat import blasts, ship_spells
from rules.moves.combat.aiming import Mark, aim, foes_of
from rules.moves.combat.blasts import Blast
from rules.moves.combat.strikes import goes_astray
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.creatures.care import friends_of
from rules.moves.move import Move, require_a_use
from rules.refusal import Refusal
from rules.ships.ship import Ship

MOST_TARGETS = 10  # on offer for one spell, so that a big fight costs no more than a small one
RECHARGE = Expression.of(1, 4)


class Cast(Move, frozen=True):
    caster: Character | None  # the GM needs none: a trap or a dragon off the map will do
    marks: tuple[Mark, ...]
    spell: Spell  # if it is on the caster's sheet, a use of it is spent
    changes: Spell | None = None  # for this casting alone

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Each saved spell at each sensible target, but no area that would catch a friend."""
        for spell in magic.saved(actor, Use.CAST, Use.BREATH):
            for targets in sensible_targets(game, actor, magic.as_cast_by(actor, spell)):
                move = cls(actor, tuple(map(Mark, targets)), spell)
                if not move._catches_a_friend(game, actor):
                    yield move

    @property
    def full(self) -> FullSpell:
        spell = changed(self.spell, self.changes) if self.changes else self.spell
        return magic.as_cast_by(self.caster, spell)

    @property
    def label(self) -> str:
        spell, way = self.full, "at" if self.purpose is Purpose.HARMS else "on"
        whom = "" if spell.allies else f" {way} {self.marks[0].at.name}"
        return magic.with_uses(spell.name + whom, self.spell)

    @property
    def purpose(self) -> Purpose:
        spell, at = self.full, self.marks[0].at
        ours = self.caster and not isinstance(at, Character) and at.sides_with(self.caster)
        return Purpose.HELPS if spell.work is Work.GUST and ours else magic.purpose_of(spell)

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.caster,) if self.caster else ()

    def cost(self, game: Game) -> list[Cost]:
        if self.caster is None:
            return []
        breath = magic.as_cast_by(self.caster, self.spell).use is Use.BREATH
        return [CreatureAction(self.caster, f"used {self.spell.name}"[:60] if breath else "cast")]

    def check(self, game: Game, limits: Limits) -> None:
        spell = self.full
        if self.caster is not None:
            require_a_use(self.caster, self.spell, limits)
        require_sense(spell)
        if spell.work in {Work.DOUSE, Work.SPLASH, Work.WARP, Work.MEND}:
            for mark in self.marks:
                _check_work(game, mark, spell)
            return
        if marks := self._marks(game, spell):
            blasts.areas_of(game, marks, self._blast(spell))
        if spell.heals and all(mark.at.gone for mark in marks):
            raise barred("{} is dead, and past healing.", marks[0].at)

    def play(self, game: Game, ref: Referee) -> None:
        caster, spell, targets = self.caster, self.full, [mark.at for mark in self.marks]
        about = targets[0] if len(targets) == 1 else None
        way = "at" if self.purpose is Purpose.HARMS or spell.work is Work.DOUSE else "on"
        if caster is None:
            effect = (spell.name or "an effect").capitalize()
            ref.begin(about, "{} {} {}", effect, way, names(targets))
        else:
            verb, name = "uses" if spell.use is Use.BREATH else spell.verb, spell.name or "a spell"
            ref.begin(about, "{} {} {} {} {}", caster, verb, name, way, names(targets))
        if caster is not None and not self._is_cast(caster, spell, ref):
            return
        self._take_effect(game, spell, ref)
        if caster is not None and spell.use is Use.BREATH and game.encounter:
            ref.turn_to(caster, quiet=True)
            self.spell.ready_in = ref.roll(caster, "Rounds to recover", dice=RECHARGE).roll.total

    def _is_cast(self, caster: Character, spell: FullSpell, ref: Referee) -> bool:
        magic.spend(caster, self.spell, ref)
        spoken = spell.use is Use.CAST and spell.work is not Work.SPLASH
        chance = max((each.miscasts for each in effects(caster) if spoken), default=0)
        if failed := goes_astray(caster.who, "Spell failure", chance, ref):
            ref.state(caster, "miscasts it")
        return not failed

    def _take_effect(self, game: Game, spell: FullSpell, ref: Referee) -> None:
        caster = self.caster
        if spell.work is Work.DOUSE:
            for doused in [ship_spells.doused(game, mark, spell) for mark in self.marks]:
                ship_spells.douse(*doused, ref)
        elif spell.work in {Work.SPLASH, Work.WARP, Work.MEND}:
            for mark in self.marks:
                _do_work(game, mark, spell, caster, ref)
        elif spell.heals:
            self._heal(game, spell, ref)
        else:
            for mark in self.marks:
                if isinstance(mark.at, Ship) and ship_spells.is_for_a_ship(mark.at, spell):
                    ship_spells.lay_on_ship(mark.at, spell, caster, ref)
            if marks := self._marks(game, spell):
                blasts.strike_with_blast(game, marks, caster, self._blast(spell), ref)

    def _heal(self, game: Game, spell: FullSpell, ref: Referee) -> None:
        """Heals everyone whom the spell catches, with one roll for all."""
        amount = max(0, ref.roll(self.caster, "Healing", dice=spell.parts[0].dice).roll.total)
        for patient in self._caught(game, spell):
            if isinstance(patient, Character) and not patient.dead:
                wounds.heal(patient, amount, ref, magic=True)
                if condition := magic.condition_of(spell):
                    blasts.lay_on(patient, condition, ref)
        settle(game, ref)

    def _marks(self, game: Game, spell: FullSpell) -> tuple[Mark, ...]:
        """Whom the spell falls on. A helpful one cast at a craft is for its own side aboard."""
        for_creatures = spell.heals or spell.creatures_only or not spell.amount
        marks: list[Mark] = []
        for_ships = [each for each in self.marks if ship_spells.is_for_a_ship(each.at, spell)]
        for mark in self.marks:
            at = mark.at
            if any(mark is each for each in for_ships):
                aim(game, Mark(at))  # refuses one that has sunk
                continue
            if isinstance(at, Character) or spell.covers_an_area or not for_creatures:
                marks.append(mark)
            elif self.purpose is Purpose.HARMS:
                raise barred("That works only on creatures, and {} is not one.", at)
            else:
                side = self.caster or at
                ours = (e for e in game.aboard(at) if e.sides_with(side) and not e.hidden)
                marks += map(Mark, ours)
        if not (marks or for_ships):
            raise barred("Nobody aboard {} could have the good of it.", self.marks[0].at)
        return tuple(marks)

    def _blast(self, spell: FullSpell) -> Blast:
        caster = self.caster
        return Blast(
            damage=spell.parts,
            save=Save(spell.saving_throw) if spell.saving_throw else None,
            dc=Goal("DC", spell.dc or USUAL_DC, owner=caster.who if caster else None),
            condition=magic.condition_of(spell),
            largest=spell.largest,
            spares=caster if spell.use is Use.BREATH else None,
            feet=spell.radius or 0,
            line=bool(spell.line),
        )

    def _caught(self, game: Game, spell: FullSpell) -> list[Fighter]:
        marks, blast = self._marks(game, spell), self._blast(spell)
        areas = blasts.areas_of(game, marks, blast)
        return [mark.at for mark in blasts.caught(game, marks, blast, areas)]

    def _catches_a_friend(self, game: Game, caster: Character) -> bool:
        spell = self.full
        if not (spell.radius or spell.line) or self.purpose is not Purpose.HARMS:
            return False
        try:
            caught = self._caught(game, spell)
        except Refusal:
            return False  # and its check will say why it cannot be cast
        return any(e.sides_with(caster) and not (e.hidden or e.gone) for e in caught)


def _check_work(game: Game, mark: Mark, spell: FullSpell) -> None:
    match spell.work:
        case Work.DOUSE:
            ship_spells.doused(game, mark, spell)
        case Work.WARP:
            ship_spells.to_warp(mark)
            aim(game, Mark(mark.at))
        case Work.MEND:
            ship_spells.to_mend(mark)
        case _:
            aim(game, mark, fire=True)


def _do_work(
    game: Game, mark: Mark, spell: FullSpell, caster: Character | None, ref: Referee
) -> None:
    match spell.work:
        case Work.WARP:
            ship_spells.warp(game, mark, spell, caster, ref)
        case Work.MEND:
            ship_spells.mend(mark, spell, caster, ref)
        case _:
            ship_spells.splash(game, mark, ref)


def sensible_targets(game: Game, caster: Character, spell: FullSpell) -> Iterator[list[Fighter]]:
    """Where a spell would do some good. Each list is the targets of one casting."""
    if purpose_of(spell) is Purpose.HARMS:
        targets = [each for each in foes_of(game, caster) if _can_harm(spell, each)]
    else:
        targets = [each for each in friends_of(game, caster) if _could_use(spell, each)]
    targets += _own_craft(game, caster, spell)
    within = (each for each in targets if _reaches(game, caster, each, spell.reach))
    if not spell.allies:
        yield from ([each] for each in islice(within, MOST_TARGETS))
    elif company := [e for e in within if not aboard.out_of_reach(game, caster, e)]:
        yield company


def _own_craft(game: Game, caster: Character, spell: FullSpell) -> list[Fighter]:
    crafts: tuple[Fighter, ...] = (*game.ships, *game.vehicles)
    here, ours = game.carrier(caster), [e for e in crafts if e.sides_with(caster) and not e.hidden]
    if spell.work in {Work.GUST, Work.FOG}:
        had = "fogbound" if spell.work is Work.FOG else "fair wind"
        return [
            each for each in ours if each is here and isinstance(each, Ship) and not each.has(had)
        ]
    return ours if spell.work in {Work.MEND, Work.DOUSE} else []


def _can_harm(spell: FullSpell, foe: Fighter) -> bool:
    if not isinstance(foe, Character):
        wind = spell.work is Work.GUST and isinstance(foe, Ship) and not foe.has("taken aback")
        return wind or spell.work is Work.SPLASH or bool(spell.amount and not spell.creatures_only)
    takes = foe.size.steps <= spell.largest.steps and not foe.has(spell.condition or "")
    return takes or bool(spell.amount)


def _could_use(spell: FullSpell, friend: Character) -> bool:
    if friend.dead:
        return False
    if spell.work is Work.DOUSE:
        return is_alight(friend)
    if spell.heals:
        return friend.rule_set.keeper.may_need_healing(friend)
    return not (spell.work or friend.down or friend.has(spell.condition or ""))


def _reaches(game: Game, caster: Character, other: Fighter, reach: Band) -> bool:
    if reach is Band.BOARDING:
        return aboard.out_of_reach(game, caster, other) is None
    band = aboard.band_from(game, caster, other)
    return gaps.within(game, caster, other, reach) if band is None else band.steps <= reach.steps
