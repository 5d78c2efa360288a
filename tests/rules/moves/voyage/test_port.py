from random import Random

import pytest

from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.voyage import fleet
from rules.moves.voyage import port
from rules.moves.voyage.legal import legal_choices, offered
from rules.refusal import Refusal
from rules.ships.hulls import Severity
from rules.voyage import market
from rules.voyage.voyage import Charter, Finish
from tests.voyaging import choose, in_port

TRADE = port.BuyCargo | port.SellCargo | port.Haggle


def test_no_round_of_buying_and_selling_in_one_port_makes_money():
    for seed in range(40):
        top, random = in_port(seed, gold=20_000), Random(seed)
        game, ref = top.game, Referee(Dice(random))
        for good in game.voyage.here.makes:
            game.voyage.here.glut[good] = random.randint(-30, 30)
        top["Gull"].lots = {good: 3 for good in game.voyage.here.makes if seed % 2}
        held = fleet.cargo(game)
        for _ in range(12):
            if moves := [each for each in legal_choices(game) if isinstance(each, TRADE)]:
                random.choice(moves).make(game, ref)
            assert fleet.cargo(game) != held or game.purse <= 20_000
        for good in game.voyage.here.makes:
            more = fleet.cargo(game)[good] - held[good]
            (port.SellCargo if more > 0 else port.BuyCargo)(good, abs(more)).play(game, ref)
        assert game.purse <= 20_000, seed


def test_every_deal_costs_what_it_showed():
    top = in_port(gold=20_000)
    top["Gull"].lots, top["Gull"].crew.prisoners = {"tea": 4}, 3
    top["Gull"].crew.muster(9)
    top["Gull"].sections.damage["port C"] = 20
    top.game.voyage.wages, top.game.voyage.unshared = 100, 1000
    stored, kinds = top.game, set()
    for move in legal_choices(stored):
        if isinstance(move, port.Deal):
            top.game = stored
            choose(top, move.label)
            assert f"{abs(top.game.purse - 20_000):,} gp" in move.called(stored)
            assert top.game.voyage.log.lines[-1].gold == top.game.purse - 20_000
            kinds.add(type(move))
    assert len(kinds) == 9


def test_a_hold_has_a_size_and_a_purse_a_bottom():
    top = in_port(gold=20_000, ship_class="longship")
    good = top.game.voyage.here.makes[0]
    choose(top, f"Buy 5 {good}")
    assert not [each for each in legal_choices(top.game) if isinstance(each, port.BuyCargo)]
    with pytest.raises(Refusal, match="costs 95 gp, and the party's purse has 94"):
        choose(in_port(gold=94), "Buy 10 days' stores")


@pytest.mark.parametrize(("face", "price"), [(13, 88), (12, 107)])
def test_haggling_is_one_check_a_visit(face, price):
    top = in_port()
    top.game.voyage.here.haggling = 15
    choose(top, "Haggle", face)
    assert port.BuyStores(10).gain(top.game) == -price
    assert port.Haggle() not in offered(top.game)


def test_a_prize_is_worth_less_for_every_breach_and_blaze():
    ship, worths = in_port()["Gull"], []
    for harm in (
        lambda: None,
        lambda: ship.sections.breaches.update({"port C": Severity.MINOR}),
        lambda: ship.sections.burning.append("B2"),
        lambda: ship.sections.burning.append("M4"),
    ):
        harm()
        worths.append(market.prize_worth(ship))
    assert worths == [1500, 1325, 1175, 1025]


def test_a_share_out_pays_a_tenth_of_the_plunder_once():
    top = in_port()
    top.game.voyage.wages, top.game.voyage.unshared = 100, 2000
    assert "Purse 1,000 → 700 gp · Mood steady → eager" in choose(top, "Share out")
    assert not [each for each in legal_choices(top.game) if isinstance(each, port.PayHands)]


def test_the_aim_is_met_only_with_the_wages_too():
    top = in_port(charter=Charter(gold=900))
    top.game.voyage.wages = 101
    with pytest.raises(Refusal, match="costs 1,001 gp"):
        choose(top, "Hand over the money")
    top.game.voyage.wages = 100
    choose(top, "Hand over the money")
    assert (top.game.voyage.finish, top.game.purse) == (Finish.AIM_MET, 0)
