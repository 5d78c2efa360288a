"""Groups are worked out by fleet for speed, so they are checked against the plain definition."""

from hypothesis import given
from hypothesis import strategies as st

from rules.core.bands import Band
from rules.encounter.ships import ranges
from rules.game import Encounter, Game
from rules.ships.design import build

NUMBERS = st.integers(1, 7)


@given(
    sides=st.lists(st.sampled_from(["", "reds", "blues"]), min_size=7, max_size=7),
    opening=st.sampled_from(list(Band)[:-1]),
    moves=st.lists(st.tuples(NUMBERS, NUMBERS, st.sampled_from(Band))),
    foundering=NUMBERS,
)
def test_a_group_is_a_chain_of_close_ranges(sides, opening, moves, foundering):
    ships = {n: build(n, f"Ship {n}", "rowboat") for n in range(1, 8)}
    game = Game(combatants=ships, encounter=Encounter(opening_range=opening, placed=list(ships)))
    for ship, side in zip(ships.values(), sides, strict=True):
        ship.side = side
    ships[foundering].foundering_for = 0
    for one, other, band in moves:
        if one != other:
            ranges.set_band(game, ships[one], ships[other], band)

    chains = {n: {n} for n in ships if n != 1}
    for one in chains:
        for other in chains:
            near = ranges.band(game, ships[one], ships[other]) in (Band.BOARDING, Band.CLOSE)
            if near and foundering not in (one, other):
                joined = chains[one] | chains[other]
                chains.update(dict.fromkeys(joined, joined))

    found = [[ship.id for ship in group] for group in ranges.groups(game, ships[1])]
    assert found == sorted(map(list, {tuple(sorted(chain)) for chain in chains.values()}))
