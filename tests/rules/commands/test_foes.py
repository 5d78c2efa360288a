"""Ready foes, and fitting them to a party."""

from random import Random

import msgspec
import pytest

from benchmarks.foes import SIZES, Company, fight, muster, wins
from rules import document, integrity
from rules.ai import morale
from rules.ai.adviser import advice
from rules.budget import Budget
from rules.characters import limbs
from rules.characters.spells import Spell
from rules.characters.stat_block import read_stat_block
from rules.commands.enlisting import NewcomerOptions
from rules.commands.foes import FOES, Difficulty, load_foe, strength
from rules.commands.foes.fitting import fit
from rules.commands.foes.strength import SideAtSea, advantage
from rules.commands.turns import encounter
from rules.core.combatant import PARTY
from rules.dice import parse
from rules.game import Game
from rules.moves.combat.aiming import Mark
from rules.moves.combat.spells import Cast
from rules.refusal import Refusal
from rules.upgrades import UPGRADES
from tests.stat_blocks import sample
from tests.table import Tabletop


def loaded(foe, difficulty=Difficulty.EVEN, seed=1, **company):
    table = muster(Company(**company), Random(seed))
    load_foe(table, foe, difficulty=difficulty)
    return table


def force(game, *, ours):
    ships, people = (
        [e for e in kind if (e.side == PARTY) == ours] for kind in (game.ships, game.characters)
    )
    return SideAtSea(ships, people)


@pytest.mark.parametrize("foe", FOES)
def test_every_ready_foe_is_sound_at_any_level_and_against_any_ship(foe):
    for level in (1, 30):
        top = Tabletop()
        top.do(load_foe, foe, level)
        integrity.verify(top.game)
    for heroes, ship, level in ((0, "rowboat", 1), (8, "dreadnought", 20)):
        game = loaded(foe, heroes=heroes, ship=ship, level=level, caster=True).game
        integrity.verify(document.load(document.dump(game)))


@pytest.mark.parametrize("difficulty", [None, Difficulty.EVEN])
@pytest.mark.parametrize("foe", ["Reef Raiders", "Pirate", "Wreckers"])
def test_each_hero_has_an_opponent_of_their_own_level(foe, difficulty):
    theirs = force(loaded(foe, difficulty, heroes=6, level=7).game, ours=False)
    assert sum(each.level == 7 for each in theirs.people) == 6


def test_a_caster_is_met_by_a_mage_who_can_put_out_a_fire():
    for caster in (False, True):
        theirs = force(loaded("Pirate", heroes=1, caster=caster).game, ours=False)
        assert any(e.name == "quench" for one in theirs.people for e in one.spells) == caster


def test_a_foe_is_sized_to_the_partys_ship_and_with_no_difficulty_keeps_its_own():
    def size(difficulty, ship):
        return loaded("Privateer", difficulty, ship=ship).game.ships[1].size

    assert size(Difficulty.EVEN, "corvette") < size(Difficulty.EVEN, "battleship")
    assert size(None, "corvette") == size(None, "battleship") == 3


@pytest.mark.parametrize("foe", ["Smuggler", "War Galley", "Pirate Squadron"])
def test_a_harder_foe_is_stronger(foe):
    games = [loaded(foe, each).game for each in Difficulty]
    easy, even, hard = (advantage(force(e, ours=True), force(e, ours=False)) for e in games)
    assert easy > even > hard


def test_a_monster_lasts_longer_against_more_heroes_and_when_it_is_hard():
    def hp(difficulty, heroes):
        return loaded("Sea Serpent", difficulty, heroes=heroes).game.characters[-1].hp

    assert hp(Difficulty.EVEN, 1) < hp(Difficulty.EVEN, 6) < hp(Difficulty.HARD, 6)


@pytest.mark.parametrize("difficulty", [None, *Difficulty])
def test_the_sea_serpent_has_coils_enough_to_seize_a_ship_and_they_can_be_cut(difficulty):
    coils = limbs.limbs_of(loaded("Sea Serpent", difficulty).game.characters[-1])
    assert len(coils) >= limbs.LIMBS_TO_SEIZE
    assert all(each.supple for each in coils)


def test_a_serpent_of_format_2_has_coils_that_can_be_cut():
    saved = msgspec.to_builtins(loaded("Sea Serpent").game)
    *_, serpent = saved["combatants"].values()
    serpent["weapons"][1]["natural"] = False
    game = msgspec.convert(UPGRADES[2](saved), Game)
    assert all(each.supple for each in limbs.limbs_of(game.characters[-1]))


def test_a_monster_hits_harder_against_hardier_heroes():
    weak, strong = (loaded("Sea Serpent", level=n).game.characters[-1] for n in (2, 12))
    for soft, hard in zip(weak.weapons, strong.weapons, strict=True):
        assert parse(soft.damage).average < parse(hard.damage).average


@pytest.mark.parametrize("foe", [name for name, foe in FOES.items() if foe.ships])
def test_an_easy_foe_is_still_armed(foe):
    game = loaded(foe, Difficulty.EASY, heroes=1, ship="corvette").game
    assert all(ship.guns for ship in game.ships)


def test_an_even_sea_serpent_is_a_fair_fight():
    won = [each for n in SIZES for each in wins("Sea Serpent", Difficulty.EVEN, n, False, 16)]
    assert 0.45 <= sum(won) / len(won) <= 0.75


def test_fitting_changes_nothing_and_a_guest_counts_as_a_hero():
    game = muster(Company(heroes=3), Random(1)).game
    game.characters[1].guest = True
    before = document.dump(game)
    foe = fit(game, FOES["Privateer"], Difficulty.EVEN)
    assert sum(each.count for each in foe.ships[0].aboard) == 3
    assert document.dump(game) == before


def test_a_difficulty_needs_the_partys_ship_and_decides_the_number():
    with pytest.raises(Refusal, match="needs the party's ship"):
        Tabletop().do(load_foe, "Pirate", difficulty=Difficulty.EVEN)
    table = muster(Company(), Random(1))
    with pytest.raises(Refusal, match="leave count out"):
        load_foe(table, "Pirate", terms=NewcomerOptions(count=2), difficulty=Difficulty.EVEN)


def test_an_easy_foe_is_beaten_far_more_often_than_a_hard_one():
    easy, hard = (
        sum(fight(loaded(foe, each, heroes=1, ship="corvette")).winner == PARTY for foe in FOES)
        for each in (Difficulty.EASY, Difficulty.HARD)
    )
    assert easy >= hard + 3


@pytest.mark.parametrize("ship", ["corvette", "frigate"])
@pytest.mark.parametrize("foe", ["Pirate", "Privateer", "War Galley"])
def test_one_fireball_does_not_beat_an_even_foe_and_its_mage_quenches_the_sails(foe, ship):
    table = loaded(foe, ship=ship, caster=True)
    game, (ours, theirs), wizard = table.game, table.game.ships, table.game.characters[3]
    encounter.start(table)
    Cast(wizard, (Mark(theirs),), wizard.spells[0]).make(game, table.ref)
    assert morale.why_beaten(game, theirs, [ours]) is None
    theirs.sections.burning = [theirs.masts[0].sail, theirs.masts[0].name]
    mage = next(each for each in game.aboard(theirs) if each.spells)
    mage.hp, mage.conditions = mage.max_hp, []
    assert advice(game, mage, Budget()).move.spell.name == "quench"


def test_a_casters_strength_counts_shared_slots_once_and_only_areas_that_reach_a_ship():
    wizard = read_stat_block(sample("yselde_marr"))[0].character
    assert strength.blasting(wizard) == (2 * 24.5 + 17.5) / strength.ROUNDS
    wizard.spells = [
        Spell(name=name, effect=name, level=3, uses=2, slots="sorcerer")
        for name in ("fireball", "lightning bolt")
    ]
    wizard.spells.append(Spell(name="burning hands", effect="burning hands"))
    assert strength.blasting(wizard) == 2 * 24.5 / strength.ROUNDS


def test_all_aboard_the_ghost_ship_are_undead_with_those_who_come_to_face_the_party():
    table = muster(Company(heroes=6, caster=True), Random(1))
    load_foe(table, "Ghost Ship", difficulty=Difficulty.EVEN)
    drowned = [each for each in table.game.characters if each.side != PARTY]
    assert len(drowned) > 4
    assert {each.creature_type for each in drowned} == {"undead"}
