"""A Huge beast with eight tentacles, CMB +14 and CMD 24, alongside a frigate. Dice are entered."""

import json

import pytest

from rules import document, integrity
from rules.characters import limbs
from rules.characters.character import Role
from rules.characters.creation import Sheet, create
from rules.commands import general
from rules.commands.combat import actions, attacking, by_hand
from rules.commands.combat.actions import Stroke
from rules.commands.combat.attacking import AttackOptions
from rules.commands.ships import helm
from rules.commands.ships.ship import give_role
from rules.commands.turns import encounter, ranging
from rules.core.bands import Band
from rules.core.sizes import Size
from rules.encounter.creatures import grips
from rules.encounter.creatures.upkeep import begin_turn
from rules.encounter.turns.rounds import refresh
from rules.moves.combat.grapple import Hold
from rules.moves.monsters.holds import Seize
from rules.moves.monsters.repelling import CutLimb, TakeAxes
from rules.refusal import Refusal
from rules.ships import handling
from rules.sight.audience import Audience
from rules.sight.decks import see_deck
from rules.sight.plans import see_chart
from rules.weapons.attacks import Mode
from tests.dice import entered
from tests.skirmish import Skirmish, rolls

ARMS = "bite +8 (2d8+6) and 8 tentacles +5 (1d4 plus grab)"


class Sea(Skirmish):
    def __init__(self, rules="pathfinder", ship="frigate", weapons=ARMS, size=Size.HUGE, **fields):
        super().__init__(rules)
        self.add("Dawn", 40, ship, side="party", pool=False)
        self.enlist("Mira", aboard="Dawn", skills="sailing +6").enlist("Pike", aboard="Dawn")
        self.do(give_role, "Dawn", "Mira", Role.CAPTAIN)
        fields = {"cmb": "=14", "cmd": "=24", "swim speed": "40"} | fields
        self.enlist("Beast", "sea", fields=fields, size=size, hp=100, armor=4, weapons=weapons)
        self.do(ranging.set_range, "Beast", "Dawn", Band.BOARDING)

    def grapple(self, target, *faces, by="Beast", hold=None):
        refresh(self.game)
        return self.gm(actions.grapple, target, by, hold, faces=faces)

    def seized(self):
        self.grapple("Dawn", 20, 1)
        return self

    def cut(self, times=1, amount="10 slashing"):
        for _ in range(times):
            self.gm(by_hand.damage, "Beast", amount, part="limb")

    def swim(self, stroke, *faces):
        return self.gm(actions.swim, "Beast", stroke, None, faces=faces)

    @property
    def held(self):
        return [each.name for each in grips.held_by(self.game, self["Beast"])]


def monster(weapons, size=Size.GARGANTUAN):
    return create(1, "It", Sheet(size=size, weapons=weapons))


def test_each_limb_holds_a_victim_and_tentacles_do_not_hamper_their_owner():
    sea = Sea()
    sea.grapple("Mira", 10)
    sea.grapple("Pike", 10)
    assert sea.held == ["Mira", "Pike"]
    assert sea["Mira"].has("grappled")
    assert not sea["Beast"].has("grappled")


@pytest.mark.parametrize(
    ("weapons", "held"),
    [("2 claws +5 (1d4 plus grab)", ["Pike", "Ann"]), ("sword +5 (1d4)", ["Ann"])],
)
def test_with_no_limb_free_it_drops_the_one_held_longest(weapons, held):
    sea = Sea(weapons=weapons).enlist("Ann", aboard="Dawn")
    for name in ("Mira", "Pike", "Ann"):
        sea.grapple(name, 10)
    assert sea.held == held
    assert (sea["Mira"].has("grappled"), sea["Beast"].has("grappled")) == (False, True)


def test_a_full_attack_grabs_one_victim_after_another():
    sea = Sea(weapons="2 tentacles +5 (1d4 plus grab)")
    sea.attack("Beast", "Mira, Pike", 10, 1, 10, 10, 1, 10, mode=Mode.FULL)
    assert sea.held == ["Mira", "Pike"]
    with pytest.raises(Refusal, match="severed, or holding on"):
        sea.attack("Beast", "Mira")


@pytest.mark.parametrize(("roll", "held"), [(2, 1), (1, 0)])
def test_seizing_is_cmb_against_the_captains_sailing(roll, held):
    sea = Sea()
    sea.grapple("Dawn", roll, 10)
    assert len(sea["Beast"].grips) == 4 * held
    assert (handling.speed(sea["Dawn"]) == 0) == bool(held)


def test_a_smaller_ship_is_easier_to_seize_and_a_larger_cannot_be():
    (grip,) = rolls(Sea(ship="corvette", size=Size.GARGANTUAN).grapple("Dawn", 1, 1), "Grapple")
    assert grip.roll.total == 1 + 14 + 2 * 4
    assert not can_seize(Sea(ship="battlecruiser"))
    with pytest.raises(Refusal, match="a ship takes four"):
        Sea(weapons="3 tentacles +5 (1d4)").grapple("Dawn", hold=Hold.SEIZE)


def can_seize(sea):
    return Seize(sea["Beast"], sea["Dawn"]).is_legal(sea.game)


def test_a_held_ship_cannot_sail_and_has_four_limbs_on_four_squares():
    sea = Sea().seized()
    assert len({grip.square for grip in sea["Beast"].grips}) == 4
    with pytest.raises(Refusal, match="held fast"):
        sea.gm(helm.evade, "Beast", "Dawn")
    integrity.verify(document.load(document.dump(sea.game)))


def test_while_it_holds_a_ship_it_attacks_with_neither_those_limbs_nor_its_bite():
    result = Sea().seized().attack("Beast", "Mira", 1, 1, 1, 1, mode=Mode.FULL)
    assert len(rolls(result, "Attack")) == 4


def test_as_its_turn_begins_it_squeezes_its_victims_and_bites_the_hull():
    sea = Sea(constrict="1d6").seized()
    sea.grapple("Mira", 10, 2)
    ref = entered(3, 4, 5)
    begin_turn(sea.game, sea["Beast"], ref)
    assert not ref.dice.left_over
    assert sea["Mira"].hp == 40 - 2 - 3
    assert list(sea["Dawn"].hull.damage.values()) == [4 + 5 + 6 - 5]


@pytest.mark.parametrize("rules", ["serpents", "pathfinder"])
@pytest.mark.parametrize(("roll", "damage"), [(11, {}), (12, {"tentacle 1": 7})])
def test_a_limb_has_half_its_hide_as_ac_and_none_as_dr(rules, roll, damage):
    sea = Sea(rules).seized()
    sea.attack("Pike", "Beast", roll, *[7] * len(damage), part="tentacles")
    assert (sea["Beast"].limb_damage, sea["Beast"].hp) == (damage, 100)


@pytest.mark.parametrize(
    ("amount", "severed"), [("9 slashing", 0), ("10", 1), ("19 piercing", 0), ("20 piercing", 1)]
)
def test_ten_points_with_an_edge_sever_a_limb_and_cost_its_owner_five(amount, severed):
    sea = Sea().seized()
    sea.cut(amount=amount)
    assert (len(sea["Beast"].grips), sea["Beast"].hp) == (4 - severed, 100 - 5 * severed)


def test_the_ship_is_free_when_one_limb_is_left_on_it():
    sea = Sea().seized()
    sea.cut(2)
    assert sea["Dawn"].has("held fast")
    sea.cut()
    assert (sea["Dawn"].conditions, sea["Beast"].grips) == ([], [])
    with pytest.raises(Refusal, match="only one that has a hold"):
        sea.cut()
    sea.gm(by_hand.heal, "Beast", "all", None, magic=False)
    assert len(limbs.free_limbs(sea["Beast"])) == 8


def test_cutting_the_limb_named_by_its_victim_frees_only_them():
    sea = Sea().seized()
    sea.grapple("Mira", 10)
    sea.grapple("Pike", 10)
    refresh(sea.game)
    assert sea.labels("Pike", CutLimb) == [
        "Cut yourself free: sword",
        "Cut Mira free: sword",
        "Hack at a limb on deck: sword",
    ]
    sea.gm(by_hand.damage, "Beast", "10", part="pike")
    assert sea.held == ["Mira", "Dawn"]


@pytest.mark.parametrize("by", ["Mira", "Pike"])
@pytest.mark.parametrize(("roll", "held"), [(13, ["Mira"]), (14, [])])
def test_one_limbs_hold_is_ten_less_than_its_cmd_for_the_victim_or_a_friend(by, roll, held):
    sea = Sea()
    sea.grapple("Mira", 10)
    sea.grapple("Beast" if by == "Mira" else "Mira", roll, by=by)
    assert sea.held == held


def test_each_three_hands_who_are_sailing_make_one_attack_as_the_captains_action():
    sea = Sea().seized()
    assert sea["Dawn"].crew.sailing == 12
    assert sea.labels("Dawn", TakeAxes) == ["Axes: cut the ship free"]
    sea.roll(
        attacking.attack, "Beast", "Dawn", AttackOptions(part="limb"), faces=(8, 6, 7, 8, 4, 8, 3)
    )
    assert sea["Beast"].limb_damage == {"tentacle 1": 10, "tentacle 2": 3}
    with pytest.raises(Refusal, match="one action a round"):
        sea.roll(helm.break_free, "Dawn")


@pytest.mark.parametrize(("cut", "roll", "free"), [(0, 17, False), (0, 18, True), (2, 10, True)])
def test_wrenching_free_is_four_easier_for_each_limb_cut(cut, roll, free):
    sea = Sea().seized()
    sea.cut(cut)
    sea.gm(helm.break_free, "Dawn", faces=(roll, 10))
    assert sea["Dawn"].has("held fast") != free


@pytest.mark.parametrize(
    ("cut", "faces", "heeled"),
    [(0, [10], False), (0, [11, 19], True), (0, [11, 20], False), (1, [14], False)],
)
def test_a_heave_must_reach_25_and_the_captains_sailing(cut, faces, heeled):
    sea = Sea().seized()
    sea.cut(cut)
    sea.grapple("Dawn", *faces)
    assert sea["Dawn"].has("heeled over") == heeled
    assert sea["Dawn"].hull.tenths == 100 * heeled


@pytest.mark.parametrize(("righting", "lost"), [(8, True), (9, False)])
def test_a_second_heave_capsizes_a_ship_that_is_not_righted(righting, lost):
    sea = Sea().seized()
    sea.grapple("Dawn", 20, 1)
    sea.gm(helm.right, "Dawn", faces=[righting])
    sea.grapple("Dawn", 20, 1)
    assert (sea["Dawn"].foundering, sea["Pike"].has("overboard")) == (lost, lost)
    assert bool(sea["Beast"].grips) != lost


def test_one_that_capsizes_needs_no_hold_but_has_ten_against_it_for_each_size():
    serpent = {"weapons": "bite +8 (2d8)", "capsize": "yes"}
    (heave,) = rolls(Sea(ship="battlecruiser", **serpent).grapple("Dawn", 20), "Capsize")
    assert heave.roll.total == 20 + 14 - 10
    boat = Sea(ship="sailboat", **serpent)
    boat.grapple("Dawn", 11, 1)
    assert boat["Dawn"].foundering


def test_a_dive_frees_the_ship_takes_the_victims_and_puts_it_out_of_reach():
    sea = Sea().seized()
    sea.grapple("Pike", 10)
    sea.swim(Stroke.DIVE)
    assert (sea.held, sea["Pike"].has("overboard"), sea["Dawn"].conditions) == ([], True, [])
    for attacker, target in (("Mira", "Beast"), ("Dawn", "Beast"), ("Beast", "Mira")):
        with pytest.raises(Refusal, match=r"under water|submerged"):
            sea.attack(attacker, target)
    sea.swim(Stroke.SURFACE)
    sea.attack("Mira", "Beast", 1)


def test_a_harpoon_stops_it_diving_or_drawing_off():
    sea = Sea()
    sea.attack("Dawn", "Beast", 20, 1, weapon="harpoon")
    for stroke in (Stroke.DIVE, Stroke.AWAY):
        with pytest.raises(Refusal, match="harpooned"):
            sea.swim(stroke)


def test_it_closes_by_dex_and_swim_speed_against_agility():
    sea = Sea()
    sea.do(ranging.set_range, "Beast", "Dawn", Band.CLOSE)
    edge = handling.agility(sea["Dawn"]) - 4
    sea.swim(Stroke.CLOSER, 3 + edge, 3, 2, 3, 3, 3)
    assert sea.band("Beast", "Dawn") is Band.CLOSE
    sea.swim(Stroke.CLOSER, 3 + edge, 3, 3, 3, 3, 3)
    assert sea.band("Beast", "Dawn") is Band.BOARDING


@pytest.mark.parametrize(
    "parting",
    [
        (general.remove, "Beast"),
        (general.edit, "Beast", "hp", "=-1"),
        (general.edit, "Beast", "visibility", "hidden"),
        (general.edit, "Beast", "weapons", "none"),
        (ranging.set_range, "Beast", "Dawn", Band.CLOSE),
        (lambda table: encounter.end(table, confirmed=True),),
    ],
)
def test_no_hold_on_a_ship_outlives_its_cause(parting):
    sea = Sea().seized()
    sea.do(*parting)
    assert not sea["Dawn"].has("held fast")
    assert not any(each.grips for each in sea.game.characters)


@pytest.mark.parametrize(
    ("weapons", "lost", "maimed"),
    [
        ("8 tentacles +5 (1d4)", [f"tentacle {n}" for n in (1, 2, 3)], False),
        ("8 tentacles +5 (1d4)", [f"tentacle {n}" for n in (1, 2, 3, 4)], True),
        ("2 tentacles +5 (1d4), 6 arms +5 (1d4)", ["tentacle 1", "arm 1", "arm 2"], False),
        ("2 tentacles +5 (1d4), 6 arms +5 (1d4)", ["tentacle 1", "tentacle 2"], True),
        ("2 tentacles +5 (1d4), 6 arms +5 (1d4)", ["arm 1", "arm 2", "arm 3"], True),
    ],
)
def test_it_withdraws_with_both_great_limbs_gone_or_half_the_rest(weapons, lost, maimed):
    beast = monster(weapons)
    beast.limb_damage = {e.name: e.max_hp for e in limbs.limbs_of(beast) if e.name in lost}
    assert limbs.is_maimed(beast) == maimed


def test_a_krakens_great_pair_have_twenty_hit_points():
    every = limbs.limbs_of(monster("2 arms +5 (1d4), 8 tentacles +5 (1d4)"))
    assert [each.max_hp for each in every] == [20] * 2 + [10] * 8


def test_a_hold_that_was_stored_in_the_first_format_is_kept():
    wrestlers = {
        str(n): {"type": "character", "id": n, "name": f"W{n}", "scores": {}, "hp": 5, "max_hp": 5}
        for n in (1, 2)
    }
    wrestlers["1"]["holding"] = 2
    game = document.load(json.dumps({"version": 1, "game": {"combatants": wrestlers}}))
    assert grips.held_by(game, game.characters[0]) == [game.characters[1]]


def test_pictures_show_its_limbs_at_the_rail_and_on_a_victim_and_then_its_dive():
    sea = Sea().seized()
    sea.grapple("Pike", 10)
    squares = see_deck(sea.game, sea["Dawn"], Audience.CHANNEL).limbs
    assert (len(squares), squares[-1]) == (5, sea["Pike"].square)
    sea.swim(Stroke.DIVE)
    vessels = see_chart(sea.game, Audience.CHANNEL).vessels
    assert [each.state for each in vessels if each.monster] == ["Submerged"]
