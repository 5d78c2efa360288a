"""Casting a spell or using a breath weapon, and announcing a spell that the GM rules on."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self

from msgspec.structs import replace

from rules.characters import magic, wounds
from rules.characters.character import Character
from rules.characters.conditions import effects, require_able, senseless
from rules.characters.spells import FullSpell, Purpose, Spell, Use, Work, changed, require_sense
from rules.characters.susceptibility import as_it_falls_on
from rules.core.events import News, Span
from rules.core.referee import Referee
from rules.core.words import barred, names
from rules.dice import Expression
from rules.encounter.aftermath import settle
from rules.encounter.creatures import aboard
from rules.encounter.creatures.concentration import concentrating, keeps_concentration
from rules.game import Fighter, Game
from rules.moves.combat import blasts, rays, ship_spells
from rules.moves.combat.aiming import Mark, aim
from rules.moves.combat.spell_effects import Casting
from rules.moves.combat.spell_targets import clear_of_friends, knows, sensible_targets
from rules.moves.combat.strikes import goes_astray
from rules.moves.cost import Cost, CreatureAction, CreatureMove, Limits, move_or_action
from rules.moves.move import Move, require_a_use
from rules.refusal import Refusal, capital
from rules.ships.ship import Ship

RECHARGE = Expression.of(1, 4)
CHORES = {Work.DOUSE, Work.SPLASH, Work.WARP, Work.MEND, Work.STABILIZE}  # that do nothing else


class Cast(Move, frozen=True, dict=True):
    caster: Character | None  # the GM needs none: a trap or a dragon off the map will do
    marks: tuple[Mark, ...]
    spell: Spell  # if it is on the caster's sheet, a use of it is spent
    changes: Spell | None = None  # for this casting alone
    rules: str = ""  # whose ready spells are meant, when there is no caster

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Every spell at its first target, and then at its next, so that a menu has each."""
        each_spell = [cls.of(game, actor, e) for e in magic.saved(actor, Use.CAST, Use.BREATH)]
        while each_spell:
            for castings in list(each_spell):
                if move := next(castings, None):
                    yield move
                else:
                    each_spell.remove(castings)

    @classmethod
    def of(cls, game: Game, caster: Character, spell: Spell) -> Iterator[Self]:
        """One spell at each sensible target, but no area that would catch a friend."""
        full = magic.as_cast_by(caster, spell)
        if not magic.can_pay_for(caster, spell):
            return
        for targets in sensible_targets(game, caster, full):
            move = cls(
                caster, tuple(clear_of_friends(game, caster, full, e) for e in targets), spell
            )
            if not move._catches_a_friend(game, caster):
                yield move

    @cached_property
    def full(self) -> FullSpell:
        spell = changed(self.spell, self.changes) if self.changes else self.spell
        full = magic.as_cast_by(self.caster, spell, self.rules)
        if self.caster is None or not full.upcast:
            return full
        slot = magic.paid_with(self.caster, self.spell, self.slot).level
        if magic.is_at_work(self.caster, full):
            slot = max(each.points for each in self.caster.conditions if each.name == full.name)
        return magic.as_cast_by(self.caster, replace(spell, level=max(slot or 0, full.level or 0)))

    @property
    def slot(self) -> int:
        """The level that it was asked to be cast at, if any."""
        return (self.changes.level or 0) if self.changes else 0

    @property
    def is_a_repeat(self) -> bool:
        """Whether it is another stroke of a spell that is at work already."""
        return self.caster is not None and magic.is_at_work(self.caster, self.full)

    @property
    def label(self) -> str:
        spell, way = self.full, "at" if self.purpose is Purpose.HARMS else "on"
        unaimed = spell.allies or spell.foes or spell.personal or spell.from_caster == "burst"
        whom = "" if unaimed else f" {way} {self.marks[0].at.name}"
        if self.caster is None or self.is_a_repeat:
            return capital(spell.name + " again" * self.is_a_repeat + whom)
        return magic.with_cost(spell.name + whom, self.caster, self.spell)

    @property
    def purpose(self) -> Purpose:
        spell, caster, at = self.full, self.caster, self.marks[0].at
        if caster and spell.life and isinstance(at, Character) and not spell.only:
            spell = as_it_falls_on(spell, at) if knows(caster, at) else spell
        ours = caster and not isinstance(at, Character) and at.sides_with(caster)
        return Purpose.HELPS if spell.work is Work.GUST and ours else magic.purpose_of(spell)

    def hint(self, game: Game) -> str:
        return "" if self.full.work else magic.what_it_does(self.full)

    def chance(self, game: Game) -> float | None:
        if not (self.caster and self.full.to_hit and self.purpose is Purpose.HARMS):
            return None
        return rays.chance(game, self.caster, self.full, self.marks[0])

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.caster,) if self.caster else ()

    def cost(self, game: Game) -> list[Cost]:
        if self.caster is None:
            return []
        if self.is_a_repeat and self.full.again == "move":
            return [CreatureMove(self.caster)]
        if self.full.swift:
            return move_or_action(self.caster, "cast")
        breath = magic.as_cast_by(self.caster, self.spell).use is Use.BREATH
        return [CreatureAction(self.caster, f"used {self.spell.name}"[:60] if breath else "cast")]

    def check(self, game: Game, limits: Limits) -> None:
        caster, spell = self.caster, self.full
        if caster is not None:
            self._check_caster(caster, limits)
        require_sense(spell)
        if caster and spell.personal and any(mark.at is not caster for mark in self.marks):
            limits.bar(caster, "{} is only for its caster", spell.name.capitalize())
        _check_shares(caster, spell, len(self.marks), limits)
        if spell.work in CHORES:
            for mark in self.marks:
                _check_work(game, mark, spell)
            return
        if marks := self._marks(game):
            blasts.areas_of(game, marks, spell)
        if spell.heals and all(mark.at.gone for mark in marks):
            raise barred("{} is dead, and past healing.", marks[0].at)

    def _check_caster(self, caster: Character, limits: Limits) -> None:
        if not self.is_a_repeat:
            require_a_use(caster, magic.paid_with(caster, self.spell, self.slot), limits)
            if self.full.swift:
                require_able(caster, "act")
        elif senseless(caster):
            raise barred("{} is in no state to do that.", caster)
        elif self.spell.ready_in:
            limits.bar(caster, "{}'s {} has struck this round", caster, self.full.name)

    def play(self, game: Game, ref: Referee) -> None:
        caster, spell, repeat = self.caster, self.full, self.is_a_repeat
        self._announce(ref)
        if caster is not None and not (
            repeat or is_cast(game, caster, self.spell, spell, ref, self.slot)
        ):
            return
        if caster is not None and spell.sustained and not repeat:
            with concentrating(game, caster, spell.name, ref):
                self._come_off(game, ref, repeat=False)
        else:
            self._come_off(game, ref, repeat=repeat)

    def _come_off(self, game: Game, ref: Referee, *, repeat: bool) -> None:
        caster, spell = self.caster, self.full
        if caster is not None and spell.again and game.encounter:
            self.spell.ready_in = 1
            if not repeat:
                Casting(caster, spell).set_to_work(caster, ref)
        self._take_effect(game, ref)
        if spell.recharge:
            self.spell.ready_in = int(spell.recharge > 1 and game.encounter is not None)
        elif caster is not None and spell.use is Use.BREATH and game.encounter:
            ref.turn_to(caster, quiet=True)
            self.spell.ready_in = ref.roll(caster, "Rounds to recover", dice=RECHARGE).roll.total

    def caught(self, game: Game, *, of_any_sort: bool = False) -> list[Fighter]:
        """Everyone whom it would fall on, but for ships. A creature's sort can be a secret."""
        marks = self._marks(game)
        spell = replace(self.full, only=None) if of_any_sort else self.full
        areas = blasts.areas_of(game, marks, self.full)
        return [e.at for e in blasts.caught(game, marks, Casting(self.caster, spell), areas)]

    def _announce(self, ref: Referee) -> None:
        caster, spell, targets = self.caster, self.full, [mark.at for mark in self.marks]
        about = targets[0] if len(targets) == 1 else None
        way = "at" if self.purpose is Purpose.HARMS or spell.work is Work.DOUSE else "on"
        if caster is None:
            effect = (spell.name or "an effect").capitalize()
            ref.begin(about, "{} {} {}", effect, way, names(targets))
            return
        verb, name = "uses" if spell.use is Use.BREATH else spell.verb, spell.name or "a spell"
        if about is caster and (spell.personal or spell.from_caster == "burst"):
            ref.begin(about, "{} {} {}", caster, verb, name)
        else:
            verb = "directs" if self.is_a_repeat else verb
            ref.begin(about, "{} {} {} {} {}", caster, verb, name, way, names(targets))

    def _take_effect(self, game: Game, ref: Referee) -> None:
        caster, spell = self.caster, self.full
        if caster and spell.bonuses and not caster.is_secret and self.purpose is Purpose.HELPS:
            ref.aside(caster, "{}: {}.", capital(spell.name), magic.what_it_does(spell))
        if spell.work is Work.DOUSE:
            for doused in [ship_spells.doused(game, mark, spell) for mark in self.marks]:
                ship_spells.douse(*doused, ref)
        elif spell.work in CHORES:
            for mark in self.marks:
                _do_work(game, mark, spell, caster, ref)
        elif spell.heals or (spell.life and not spell.only):
            self._heal_or_harm(game, ref)
        else:
            for mark in self.marks:
                if isinstance(mark.at, Ship) and ship_spells.is_for_a_ship(mark.at, spell):
                    ship_spells.lay_on_ship(mark.at, spell, caster, ref)
            with ref.summing_up(Span.BLOWS, *filter(None, [caster])):
                self._strike(game, self._marks(game), spell, ref)
                if caster is not None and spell.hinders_foes:
                    self._hinder_foes(game, caster, ref)

    def _strike(self, game: Game, marks: tuple[Mark, ...], spell: FullSpell, ref: Referee) -> None:
        if marks and self.caster and spell.to_hit and not spell.covers_an_area:
            rays.shoot(game, self.caster, spell, marks, ref)
        elif len(marks) > 1 and spell.missiles and spell.n and not spell.covers_an_area:
            each, odd = divmod(spell.n.at(spell.caster_level or 0, 0), len(marks))
            for at, mark in enumerate(marks):
                share = replace(spell, amount=spell.missiles.format(n=max(1, each + (at < odd))))
                ref.turn_to(mark.at)
                blasts.strike_with_blast(game, (mark,), Casting(self.caster, share), ref)
        elif marks:
            blasts.strike_with_blast(game, marks, Casting(self.caster, spell), ref)

    def _heal_or_harm(self, game: Game, ref: Referee) -> None:
        """Heals everyone whom the spell catches, with one roll, but for those whom it harms."""
        spell = self.full
        people = [e for e in self.caught(game) if isinstance(e, Character) and not e.dead]
        healed = [each for each in people if as_it_falls_on(spell, each).heals]
        harmed = tuple(Mark(e) for e in people if not as_it_falls_on(spell, e).heals)
        if healed:
            amount = max(0, ref.roll(self.caster, "Healing", dice=spell.parts[0].dice).roll.total)
            for patient in healed:
                Casting(self.caster, spell).heal(patient, amount, ref)
        self._strike(game, harmed, replace(spell, heals=None, radius=None, line=None), ref)
        settle(game, ref)

    def _hinder_foes(self, game: Game, caster: Character, ref: Referee) -> None:
        """Lays the spell's bonuses as penalties on the enemies at hand."""
        spell = self.full
        penalties = tuple(replace(e, amount=-e.amount, type=None) for e in spell.bonuses)
        against = replace(spell, bonuses=penalties, condition=f"hindered by {spell.condition}"[:60])
        casting = Casting(caster, replace(against, foes=True))
        for foe in [e for e in game.characters if not (e.sides_with(caster) or e.down)]:
            if not aboard.out_of_reach(game, caster, foe):
                ref.turn_to(foe)
                if casting.takes_hold(foe, ref):
                    casting.lay(foe, ref)

    def _marks(self, game: Game) -> tuple[Mark, ...]:
        """Whom the spell falls on. A helpful one cast at a craft is for its own side aboard."""
        spell = self.full
        if self.caster and spell.from_caster == "burst":
            return (Mark(self.caster),)
        marks: list[Mark] = []
        for_ships = [each for each in self.marks if ship_spells.is_for_a_ship(each.at, spell)]
        for mark in self.marks:
            at = mark.at
            if any(mark is each for each in for_ships):
                aim(game, Mark(at))  # refuses one that has sunk
                continue
            if isinstance(at, Character) or spell.covers_an_area or blasts.harms_ships(spell):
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

    def _catches_a_friend(self, game: Game, caster: Character) -> bool:
        if not self.full.covers_an_area or self.purpose is not Purpose.HARMS:
            return False
        try:
            caught = self.caught(game)
        except Refusal:
            return False  # and its check will say why it cannot be cast
        return any(e.sides_with(caster) and not (e.hidden or e.gone) for e in caught)


class CastForTheGm(Move, frozen=True):
    """Casts a spell that has no figures here: it takes the action and a use, and the GM rules."""

    caster: Character
    spell: Spell
    targets: tuple[Fighter, ...] = ()

    @classmethod
    def options(cls, game: Game, actor: Character) -> Iterator[Self]:
        """Those with uses to count come before those that are cast at will."""
        spells = sorted(magic.saved(actor, Use.ANNOUNCED), key=lambda each: each.uses is None)
        return (cls(actor, each) for each in spells)

    @property
    def label(self) -> str:
        return magic.with_cost(f"cast {self.spell.name}", self.caster, self.spell)

    def hint(self, game: Game) -> str:
        return magic.what_it_does(magic.as_cast_by(self.caster, self.spell))

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.caster,)

    def cost(self, game: Game) -> list[Cost]:
        return [CreatureAction(self.caster, "cast")]

    def check(self, game: Game, limits: Limits) -> None:
        require_a_use(self.caster, magic.paid_with(self.caster, self.spell), limits)

    def play(self, game: Game, ref: Referee) -> None:
        caster, spell = self.caster, magic.as_cast_by(self.caster, self.spell)
        if self.targets:
            ref.begin(caster, "{} casts {} at {}", caster, spell.name, names(self.targets))
        else:
            ref.begin(caster, "{} casts {}", caster, spell.name)
        if is_cast(game, caster, self.spell, spell, ref):
            figures = (
                f"caster level {spell.caster_level}",
                f"DC {spell.dc}" if spell.dc else "",
                spell.note,
            )
            ref.note(caster, "The GM rules on what it does.", news=News.MUST_TELL)
            ref.confide(caster, "{}.", capital(", ".join(filter(None, figures))))


def is_cast(
    game: Game, caster: Character, saved: Spell, spell: FullSpell, ref: Referee, slot: int = 0
) -> bool:
    """Spends a use, and says whether the spell comes off."""
    magic.spend(caster, saved, ref, slot)
    if spell.use is Use.BREATH or not spell.spoken:
        return True
    bonus = magic.concentration(caster, spell)
    if not keeps_concentration(game, caster, bonus, spell.level or 0, ref):
        return False
    chance = max((each.miscasts for each in effects(caster)), default=0)
    if failed := goes_astray(caster.who, "Spell failure", chance, ref):
        ref.state(caster, "miscasts it")
    return not failed


def _check_shares(caster: Character | None, spell: FullSpell, targets: int, limits: Limits) -> None:
    """Bars a spell of so many rays or missiles from being shared among more targets than that."""
    steps = spell.n if spell.missiles else spell.rays
    if (
        caster
        and steps
        and not spell.covers_an_area
        and targets > steps.at(spell.caster_level or 0, 0)
    ):
        limits.bar(caster, "{}'s {} cannot be shared among so many", caster, spell.name)


def _check_work(game: Game, mark: Mark, spell: FullSpell) -> None:
    match spell.work:
        case Work.DOUSE:
            ship_spells.doused(game, mark, spell)
        case Work.WARP:
            ship_spells.to_warp(mark)
            aim(game, Mark(mark.at))
        case Work.MEND:
            ship_spells.to_mend(mark)
        case Work.STABILIZE:
            if not (isinstance(mark.at, Character) and mark.at.dying):
                raise barred("{} is not dying.", mark.at)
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
        case Work.STABILIZE if isinstance(mark.at, Character):
            wounds.stabilise(mark.at, ref)
        case _:
            ship_spells.splash(game, mark, ref)
