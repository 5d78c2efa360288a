"""Every picture's plan agrees with the game, and leaves out nothing that the text beside it names.

What is expected is worked out here from the stored game, and from the tracker's own facts.
QUARTERDECK_LONG=N plays N times as many games.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from rules.characters.character import Character
from rules.commands import weather
from rules.commands.campaign import gm
from rules.commands.combat import actions, by_hand
from rules.commands.samples.sample import sample
from rules.commands.turns import encounter, ranging
from rules.core.bands import Band
from rules.core.combatant import Visibility
from rules.core.compass import Direction
from rules.core.condition import Condition
from rules.core.referee import Referee
from rules.dice import Dice
from rules.encounter.turns import passing
from rules.game import Cord
from rules.moves.legal import KINDS, legal
from rules.moves.turns.fights import follow_through
from rules.refusal import Refusal
from rules.ships.ship import Ship
from rules.ships.weather import FIGURES, Shallows, Weather
from rules.sight.audience import Audience
from rules.sight.decks import see_deck
from rules.sight.overview import see_overview
from rules.sight.plans import see_boarding, see_chart, see_names, see_road
from rules.vehicles.road import Feature, Hazard
from tests import crowded
from tests.random_table import LONG
from tests.table import Tabletop

STEPS = 40


def a_sample(kind):
    top = Tabletop()
    top.do(sample, kind)
    return top


def twice_boarded():
    top = crowded.at_close_quarters()
    top.do(ranging.set_range, "Wolf", "Tusk", Band.BOARDING)
    top["Tusk"].crew.away, top["Tusk"].crew.away_on = 2, top["Wolf"].id
    top["Tusk"].crew.muster(top["Tusk"].crew.hands)
    return top


SCENES = [
    lambda: crowded.at_close_quarters(lurkers=True),
    twice_boarded,
    crowded.in_a_gale,
    crowded.in_its_grip,
    crowded.after_striking,
    crowded.after_the_battle,
    *(lambda kind=kind: a_sample(kind) for kind in ("battle", "storm", "chase", "monster")),
]


# What a GM might do, to bring about what a short fight seldom reaches.


def afloat(game):
    return [each for each in game.ships if each.id in game.encounter.placed and not each.sunk]


def change_the_weather(top, random):
    top.do(weather.set_weather, random.choice([None, *Weather]))
    top.do(weather.set_waters, random.choice([None, *Shallows]))
    top.do(encounter.set_wind, random.choice([None, *Direction]))


def hurt_someone(top, random):
    anyone = random.choice(list(top.game.combatants.values()))
    top.do(by_hand.damage, anyone.name, str(random.choice((5, 30, 300))))


def mask_or_unmask(top, random):
    anyone = random.choice([each for each in top.game.combatants.values() if not each.hidden])
    anyone.visibility = random.choice((Visibility.OPEN, Visibility.MASKED))


def lay_a_road(top, random):
    start = min((each.distance for each in top.game.vehicles), default=0)
    places = sorted(random.sample(range(start, start + 700, 5), random.choice((3, 8, 20))))
    top.game.road.hazards = [Hazard(random.choice(list(Feature)), at) for at in places]


def throw_overboard(top, random):
    top.do(actions.move, random.choice(top.game.characters).name, "overboard", None, careful=False)


def afflict_a_ship(top, random):
    name = random.choice(("becalmed", "anchored", "cursed", "hove to"))
    random.choice(afloat(top.game)).conditions.append(Condition(name=name))


def tear_a_sail(top, random):
    for mast in random.choice(afloat(top.game)).masts[:1]:
        mast.tears = 0 if mast.broken or mast.shredded else 1


def change_decks(top, random):
    ship, creature = random.choice(afloat(top.game)), random.choice(top.game.characters)
    if top.game.get(creature.aboard) in afloat(top.game):
        creature.aboard, creature.square = ship.id, random.choice(ship.deck.squares)


def lay_alongside(top, random):
    ships = afloat(top.game)
    one, other = random.choice(ships[:2]).name, random.choice(ships).name
    top.do(ranging.set_range, one, other, Band.BOARDING)
    crew = top[other].crew
    if random.random() < 0.6 and crew.aboard > 2 and not crew.away:
        crew.away, crew.away_on = 2, top[one].id
        crew.muster(crew.hands)
    if random.random() < 0.5:
        top.game.cords.append(Cord(holder=top[other].id, bound=top[one].id, hp=5, max_hp=5))


ANYWHERE = [change_the_weather, hurt_someone, mask_or_unmask, lay_a_road]
MISHAPS = [throw_overboard, afflict_a_ship, tear_a_sail]
AT_SEA = [*ANYWHERE, *MISHAPS, *[change_decks] * 2, *[lay_alongside] * 4]


def play(seed):
    """Yields the game after each step of random play."""
    random, top = Random(seed), SCENES[seed % len(SCENES)]()
    top.random = random
    if seed % 4 == 3:
        top.do(gm.change_settings, gm.Changes(by_sides=True))
    for _ in range(STEPS):
        if random.random() < 0.4:
            with suppress(Refusal):
                random.choice(AT_SEA if afloat(top.game) else ANYWHERE)(top, random)
        game, ref = top.game, Referee(Dice(random))
        actor = random.choice([e for e in game.combatants.values() if not e.hidden])
        for kind in random.sample(KINDS[type(actor)], 5):
            if moves := list(legal(game, actor, kind)):
                random.choice(moves).make(game, ref)
                break
        if random.random() < 0.7:
            passing.pass_turn(game, ref)
        follow_through(game, ref)
        yield game


class Inspector:
    """Compares each plan with the game, and counts the features that it met."""

    def __init__(self, game, audience, met):
        self.game, self.gm, self.audience, self.met = game, audience is Audience.GM, audience, met
        named = see_names(game, audience)
        self.seen = [each for each in game.combatants.values() if self.gm or not each.hidden]
        assert Counter(named.values()) == Counter(each.name for each in self.seen)
        by_name = {each.name: each for each in self.seen}
        self.who = {tag: by_name[name] for tag, name in named.items()}
        self.tag = {each.id: tag for tag, each in self.who.items()}
        self.text, self.fight = see_overview(game, audience), game.encounter
        self.ships = [each for each in self.seen if isinstance(each, Ship)]
        self.creatures = [each for each in self.seen if isinstance(each, Character)]
        turns = {self.fight.current, *self.fight.awaited}
        self.to_act = {n for e in self.fight.entries if e.id in turns for n in e.members}

    def count(self, each, number):
        return number if self.gm or each.visibility is Visibility.OPEN else None

    def band(self, one, other):
        low, high = sorted((one.id, other.id))
        if stored := self.fight.ranges.get(low, {}).get(high):
            return stored.band
        return Band.CLOSE if one.allegiance == other.allegiance else self.fight.opening_range

    def sail(self, ship, mast):
        names = {each.name for each in ship.conditions}
        holds = {
            "shredded": mast.shredded,
            "furled": ship.furled,
            "hove to": "hove to" in names,
            "slack": self.game.weather is Weather.CALM or "becalmed" in names,
            "reefed": "reefed" in names,
            "set": True,
        }
        self.met[sail := next(word for word in holds if holds[word])] += 1
        return sail

    def parties_on(self, ship):
        return [each for each in self.ships if each.crew.away and each.crew.away_on == ship.id]

    def gauge(self, gauge, each):
        hull = getattr(each, "hull", each)
        if hasattr(hull, "buckets"):
            reading = ("Water", hull.tenths / 10, hull.buckets)
        else:
            reading = ("HP", hull.hp, hull.max_hp)
        assert (gauge and (gauge.kind, gauge.value, gauge.full)) == self.count(each, reading)

    def sides(self, marks):
        pairs = {(each.side, self.who[each.tag].allegiance) for each in marks}
        assert len(pairs) == len(dict(pairs)) == len({side for _, side in pairs})

    def deck(self, plan):
        ship = self.who[plan.tag]
        assert (plan.length, plan.beam, plan.state) == (ship.length, ship.beam, ship.state)
        assert (plan.wind, plan.weather or None) == (self.game.wind, self.game.weather)
        self.gauge(plan.gauge, ship)
        assert dict(plan.breaches) == getattr(ship.hull, "breaches", {})
        assert set(plan.holes) == set(ship.holes)
        alight = set(plan.burning)
        for mark, mast in zip(plan.masts, ship.masts, strict=True):
            assert (mark.square, mark.broken, mark.tears) == (mast.square, mast.broken, mast.tears)
            assert mark.sail == self.sail(ship, mast)
            alight |= {*[mast.name] * mark.burning, *[mast.sail] * mark.sail_burning}
        assert alight == set(ship.burning)
        mounted = [(each.square, each.in_action) for each in ship.weapons]
        assert [(each.square, each.in_action) for each in plan.weapons] == mounted
        aboard = [e for e in self.creatures if e.aboard == ship.id and e.square and not e.dead]
        assert [(e.tag, e.square, e.down, e.acting) for e in plan.tokens] == [
            (self.tag[e.id], e.square, e.down, e.id in self.to_act) for e in aboard
        ]
        parties = {self.tag[e.id]: e.crew.away for e in self.parties_on(ship)}
        assert {each.tag: each.count for each in plan.boarders} == parties
        ends = [{e.holder, e.bound} - {ship.id} for e in self.game.cords]
        tied = Counter(self.tag.get(*end) for end in ends if len(end) == 1)
        assert dict(plan.cords) == {tag: count for tag, count in tied.items() if tag}

    def boarding(self, plan):
        able = [e for e in self.ships if e.id in self.fight.placed and e.in_the_fight]

        def foes_beside(ship):
            foes = (each for each in able if each.allegiance != ship.allegiance)
            return [each for each in foes if self.band(ship, each) is Band.BOARDING]

        if plan is None:
            assert not [e for ship in able for e in foes_beside(ship) if e.crew.away_on == ship.id]
            return
        ours, shown = self.who[plan.ours.deck.tag], [self.who[e.deck.tag] for e in plan.foes]
        if ours.side != "party":  # then the players only look on at others' fight
            for each in (each for each in shown if each.side == "party"):
                assert each not in self.parties_on(ours)
                assert ours not in self.parties_on(each)
        assert all(each in foes_beside(ours) for each in shown)
        for left_out in (each for each in foes_beside(ours) if each not in shown):
            low, high = sorted((ours.id, left_out.id))
            assert self.fight.ranges[low][high].touching, "only a ram is no boarding"
            assert left_out not in self.parties_on(ours)
        for berth, ship in zip((plan.ours, *plan.foes), (ours, *shown), strict=True):
            self.deck(berth.deck)
            assert berth.crew == self.count(ship, ship.crew.aboard)
            assert berth.party == ship.crew.away
        self.met.update(second_foe=len(shown) > 1, two_parties=len(self.parties_on(ours)) > 1)

    def chart(self, plan):
        placed = [self.game.combatants[number] for number in self.fight.placed]
        if plan is None:
            assert len(placed) < (1 if self.game.weather in (Weather.GALE, Weather.STORM) else 2)
            return
        drawn, own = {e.tag: self.who[e.tag] for e in plan.vessels}, self.who[plan.seen_from]
        assert {each.id for each in drawn.values()} - {*self.fight.escaped} == {*self.fight.placed}
        assert own.side == "party" or all(each.side != "party" for each in drawn.values())
        self.sides(plan.vessels)
        for vessel in plan.vessels:
            self.vessel(vessel, drawn[vessel.tag], own)
        in_the_sea = [e for e in self.creatures if e.has("overboard") and not e.dead]
        swimmers = sorted(self.tag[each.id] for each in in_the_sea if each not in placed)
        assert sorted(e.tag for vessel in plan.vessels for e in vessel.overboard) == swimmers
        cords = {(self.tag.get(e.holder), self.tag.get(e.bound)) for e in self.game.cords}
        assert set(plan.cords) == {pair for pair in cords if drawn.keys() >= set(pair)}
        holds = {(self.tag[e.id], self.tag.get(g.held)) for e in self.creatures for g in e.grips}
        assert set(plan.holds) == {pair for pair in holds if drawn.keys() >= set(pair)}
        assert all(self.band(drawn[a], drawn[b]) is Band.BOARDING for a, b in plan.alongside)
        beside = [{drawn[tag].name for tag in pair} for pair in plan.alongside]
        apart = {own.name, *(each.name for each in placed if each.gone)}
        for *pair, band in self.text.pairs:
            assert band is not Band.BOARDING or apart & set(pair) or set(pair) in beside
        self.sky(plan, own)
        self.viewpoint(plan, placed)
        self.met.update(swimmers=len(swimmers), holds=len(plan.holds), cords=len(plan.cords))

    def vessel(self, vessel, it, own):
        if it is not own:
            here = {it.id, own.id} <= set(self.fight.placed)
            assert vessel.band is (self.band(own, it) if here else Band.BEYOND)
        self.gauge(vessel.gauge, it)
        assert vessel.monster == isinstance(it, Character)
        dived = vessel.monster and it.has("submerged") and not it.down
        assert vessel.state == ("Submerged" if dived else it.state)
        if not isinstance(it, Ship):
            return
        assert vessel.masts == tuple("broken" if e.broken else self.sail(it, e) for e in it.masts)
        assert sum(vessel.tears) == sum(e.tears for e in it.masts if not (e.broken or e.shredded))
        assert vessel.fires == len(it.burning)
        assert vessel.breaches == len(getattr(it.hull, "breaches", ()))
        assert vessel.boarded == bool(self.parties_on(it))
        assert set(vessel.conditions) == {e.name for e in it.conditions} & FIGURES.conditions.keys()
        self.met.update(tears=sum(vessel.tears))

    def sky(self, plan, own):
        told, drawn = self.text.weather, plan.weather
        assert (plan.round, plan.wind) == (self.fight.round, self.game.wind)
        for fact in ("weather", "coming", "hazard", "depth"):
            assert getattr(drawn, fact) == getattr(told, fact)
        assert plan.rounds_left == (told.storm and told.storm.rounds_left)
        if told.storm and told.storm.shelter and own.name in dict(told.storm.way):
            assert plan.way == (dict(told.storm.way)[own.name], told.storm.shelter)
            self.met["storm"] += 1

    def viewpoint(self, plan, placed):
        """A vessel is marked, and ranges are read from it, only on a turn of its own people."""
        actors = [self.game.combatants[number] for number in self.to_act]
        afloat = {e.allegiance for e in placed if isinstance(e, Ship) and not e.sunk}
        marked = [self.who[each.tag] for each in plan.vessels if each.acting]
        assert all(each in marked for each in actors if each in placed)
        assert actors or not marked
        if len(actors) == 1 and (actor := actors[0]).allegiance in afloat:
            deck = self.game.get(getattr(actor, "aboard", None))
            if deck in placed and actor.serves != deck.id:
                assert [each.allegiance for each in marked] == [actor.allegiance]
                assert not self.text.bearings or self.text.bearings.name == marked[0].name
                self.met.update(boarder_to_act=deck.allegiance != actor.allegiance)

    def road(self, plan):
        told = {each.name: each for each in self.text.vehicles}
        ashore = [e for e in self.seen if e.name in told and e.id not in self.fight.placed]
        moving = [each for each in ashore if each.speed or each.distance]
        if plan is None:
            assert len(moving) < 2
            return
        assert {self.tag[each.id] for each in moving} <= {each.tag for each in plan.racers}
        self.sides(plan.racers)
        marks, named = plan.in_sight(), []
        for racer in plan.racers:
            it = self.who[racer.tag]
            line = told[it.name]
            assert (racer.distance, racer.speed, racer.state) == (line.position, it.speed, it.state)
            assert racer.acting == (it.driver in self.to_act)
            assert line.to_safety in (None, plan.to_safety)
            self.gauge(racer.gauge, it)
            named += [(each.feature, it.distance + each.feet) for each in line.ahead]
        laid = {(each.feature, each.at) for each in self.game.road.hazards}
        safety = {("safety", chase.safety)} if (chase := self.game.road.chase) else set()
        assert set(named) <= set(marks) <= laid | safety
        self.met.update(long_road=len(marks) > 4)


@pytest.fixture(scope="module")
def met():
    found = Counter()
    for seed in range(2 * len(SCENES) * LONG):
        for step, game in enumerate(play(seed)):
            audience = Audience.CHANNEL if step % 3 else Audience.GM
            inspector = Inspector(game, audience, found)
            try:
                inspector.chart(see_chart(game, audience))
                inspector.boarding(see_boarding(game, audience))
                inspector.road(see_road(game, audience))
                for ship in inspector.ships[step % 2 :: 2]:
                    inspector.deck(see_deck(game, ship, audience))
            except AssertionError as fault:
                fault.add_note(f"seed {seed}, step {step}")
                raise
    return found


def test_every_plan_agrees_with_the_game_and_the_text_in_play_that_meets_every_feature(met):
    wanted = {"reefed", "hove to", "slack", "tears", "swimmers", "storm", "holds", "cords"}
    wanted |= {"second_foe", "two_parties", "boarder_to_act", "long_road"}
    assert wanted <= set(+met)
