"""Which spell is worth its use now. Each casting is weighed in hit points, dealt or spared."""

from collections.abc import Iterator
from itertools import islice

from rules.ai import appraisal
from rules.ai.choice import Choice, because
from rules.characters import magic
from rules.characters.character import Character
from rules.characters.conditions import hindrance
from rules.characters.figures import Effect
from rules.characters.offense import routines
from rules.characters.spells import FullSpell, Purpose, Use, Work
from rules.characters.susceptibility import is_of_sort
from rules.core.bands import Band
from rules.core.blows import Energy
from rules.core.condition import Stat
from rules.dice import parse
from rules.encounter.creatures import aboard
from rules.encounter.creatures.concentration import CONCENTRATING, concentration_dc
from rules.encounter.scenes.outcome import fate_of
from rules.encounter.ships import boarding
from rules.game import Fighter, Game
from rules.moves.combat.aiming import HAND_HP, foes_of
from rules.moves.combat.blasts import harms_ships
from rules.moves.combat.spell_boarders import CastAtBoarders
from rules.moves.combat.spell_targets import can_harm, knows, seen_proof
from rules.moves.combat.spells import Cast
from rules.moves.creatures.care import friends_of
from rules.refusal import Refusal
from rules.ships.ship import Orders, Ship

# So that a long list in a big fight costs no more than a short one.
MOST_SPELLS, MOST_TARGETS = 14, 4

HITS, TOUCHES, FAILS_A_SAVE = 0.55, 0.7, 0.5  # the usual chances
KEEPS_ITS_HEAD = 0.4  # the same, of casting in a grapple
GUESSWORK = 0.4  # the chance that a masked foe is weak enough, or of the sort, for a choosy spell
ROUNDS_THAT_COUNT = 3
AFAR = 0.4  # the share that they count for, while the foe is too far off to be set upon
A_SLOT = 1.5  # what each level of a spell is worth unspent
A_LIFE = 20  # what it is worth to stop a friend's dying
WORTH_AN_ACTION = 3
WORTH_A_SPELL = 5  # damage to a ship's planks
WORTH_QUENCHING = 2  # burning sections
ON_A_DECK = 2  # what an area is worth to a ship, for its hands and its timbers
WORK = {Work.WARP: 12, Work.SPLASH: 7, Work.GUST: 7}  # on a ship
MOST_BLESSINGS = 2  # of its own that a caster lays before it comes to blows
# What a point of each bonus is worth to one friend, over a fight.
BONUSES = {Stat.ATTACK: 1.5, Stat.DAMAGE: 1.5, Stat.SWINGS: 3, Stat.DEFENSE: 1, Stat.STRENGTH: 1.5}
BONUSES |= {Stat.DEXTERITY: 0.7, Stat.CONCEALMENT: 0.2}
FOR_A_FIGHTER = {Stat.ATTACK, Stat.DAMAGE, Stat.STRENGTH}


def healing(game: Game, me: Character) -> Iterator[Choice]:
    """The cures for friends who are down, badly hurt or in the sea, the most helpful first."""
    friends = list(friends_of(game, me)) if me.spells else []
    if any(_is_in_need(me, each) for each in friends):
        cures = _castings(game, me, Purpose.HEALS, most=len(friends))
        weighed = [(_relief(game, me, each), each) for each in cures]
        yield from because("A friend is badly hurt.", _best_first(weighed, least=0))
    if game.weather and any(each.adrift for each in friends):
        lifelines = (e for e in _castings(game, me, Purpose.HELPS) if e.full.for_swimmers)
        yield from because("A friend is in the sea.", lifelines)


def quenching(game: Game, me: Character, ship: Ship) -> Iterator[Choice]:
    if len(ship.burning) >= WORTH_QUENCHING:
        helpful = _castings(game, me, Purpose.HELPS)
        wide = (each for each in helpful if each.full.radius and each.full.work is Work.DOUSE)
        yield from because("The ship is on fire.", wide)


def in_a_fight(game: Game, me: Character) -> Iterator[Choice]:
    """The spells that do more than its weapon would, the best first.

    One blessing for the whole side may be among them at close quarters, but never a second.
    """
    if not me.spells:
        return
    at_hand = _is_near_a_foe(game, me, Band.BOARDING)
    weighed = [(_harm(game, me, each), each) for each in _castings(game, me, Purpose.HARMS)]
    free = [pair for pair in weighed if pair[1].is_a_repeat and pair[1].full.again == "move"]
    yield from because("{Its} spell is still at work.", _best_first(free, least=0))
    weighed += [(_thinning(game, each), each) for each in CastAtBoarders.options(game, me)]
    if at_hand and not _blessings(game, me):
        for_all = (each for each in _castings(game, me, Purpose.HELPS) if each.full.allies)
        weighed += [(_good(me, each), each) for each in for_all]
    if concentration_dc(game, me, 0):
        weighed = [(worth * KEEPS_ITS_HEAD if e.full.spoken else worth, e) for worth, e in weighed]
    least = max(WORTH_AN_ACTION, _weapons_worth(me) if at_hand else 0)
    for move in _best_first(weighed, least):
        harms = move.purpose is Purpose.HARMS
        yield Choice(move, "An enemy is in range." if harms else "{Its} side can use the help.")


def before_blows(game: Game, me: Character) -> Iterator[Choice]:
    """A blessing or two as the enemy nears, and what wind, fog and water can do for its ship."""
    if not me.spells:
        return
    helpful = list(_castings(game, me, Purpose.HELPS, most=MOST_TARGETS + 2))
    at_hand = _is_near_a_foe(game, me, Band.BOARDING, ships=True)
    weighed = []
    if not at_hand and _blessings(game, me) < MOST_BLESSINGS:
        close, medium = (_is_near_a_foe(game, me, e, ships=True) for e in (Band.CLOSE, Band.MEDIUM))
        timely = (e for e in helpful if (close if _is_brief(e.full) else medium))
        weighed = [(_good(me, each), each) for each in timely if not each.full.work]
    yield from because("{Its} side can use the help.", _best_first(weighed, least=0))
    for move in helpful:
        at, work = move.marks[0].at, move.full.work
        fleeing = isinstance(at, Ship) and at.helm.orders is Orders.FLEE
        if work is Work.DOUSE or (work and fleeing and not at_hand):
            yield Choice(move, "{Its} side can use the help.")


def at_will(game: Game, me: Character) -> Iterator[Choice]:
    """The spells that cost nothing, for one who has nothing better to do."""
    free = (e for e in _castings(game, me, Purpose.HARMS) if e.spell.uses is None)
    yield from because(
        "An enemy is in range.", _best_first([(_harm(game, me, e), e) for e in free], 0)
    )


def _castings(
    game: Game, me: Character, purpose: Purpose, most: int = MOST_TARGETS
) -> Iterator[Cast]:
    """The castings to weigh. None is wasted on someone who has given up."""

    def may_serve(spell: FullSpell) -> bool:
        if spell.sustained and me.has(CONCENTRATING) and not magic.is_at_work(me, spell):
            return False  # it would cost the spell that it has
        two_edged = spell.work is Work.GUST or (spell.life and not spell.only)
        return bool(two_edged or magic.purpose_of(spell) is purpose)

    payable = (
        each for each in magic.saved(me, Use.CAST, Use.BREATH) if magic.can_pay_for(me, each)
    )
    spells = (each for each in payable if may_serve(magic.as_cast_by(me, each)))
    for spell in islice(spells, MOST_SPELLS):
        moves = (each for each in Cast.of(game, me, spell) if each.purpose is purpose)
        harms = purpose is Purpose.HARMS
        yield from islice((e for e in moves if not (harms and fate_of(game, e.marks[0].at))), most)


def _best_first(weighed: list[tuple[float, Cast]], least: float) -> Iterator[Cast]:
    """Those that are worth more than the least, once the use that each spends is paid for."""
    net = [(worth - _price(move), move) for worth, move in weighed]
    return (move for worth, move in sorted(net, key=lambda pair: -pair[0]) if worth > least)


def _price(cast: Cast) -> float:
    if cast.caster is None or cast.spell.uses is None or cast.is_a_repeat:
        return 0
    paid = magic.paid_with(cast.caster, cast.spell)
    return A_SLOT * (paid.level or cast.full.level or 0) * (1 if paid is cast.spell else 2)


def _caught(game: Game, me: Character, cast: Cast) -> list[Character]:
    """The creatures that a casting would touch, as far as its caster can tell."""
    try:
        inside = cast.caught(game, of_any_sort=True)
    except Refusal:
        return []
    seen = (e for e in inside if isinstance(e, Character) and not (e.hidden or e.dead))
    return [each for each in seen if not knows(me, each) or is_of_sort(each, cast.full.only)]


def _is_in_need(me: Character, friend: Character) -> bool:
    hurt = knows(me, friend) and (friend.hp - friend.nonlethal) * 2 <= friend.max_hp
    return not friend.dead and (friend.down or hurt)


def _relief(game: Game, me: Character, cast: Cast) -> float:
    """What a cure gives its side, less what it gives the enemy. It must reach someone in need."""
    spell, at = cast.full, cast.marks[0].at
    if not isinstance(at, Character):
        return 0
    people = [at] if spell.work else _caught(game, me, cast)
    if not any(each.sides_with(me) and _is_in_need(me, each) for each in people):
        return 0

    def gain(one: Character) -> float:
        if knows(me, one) and one.has_figures:
            return min(spell.average, max(one.full_hp - one.hp, one.nonlethal)) + A_LIFE * one.dying
        hurt = 1 if one.down else 1 / 2 if one.hp < one.max_hp else 0
        return spell.average * hurt + A_LIFE * one.dying

    return sum(gain(e) * (1 if e.sides_with(me) else -1 / 2) for e in people)


def _harm(game: Game, me: Character, cast: Cast) -> float:
    spell, at = cast.full, cast.marks[0].at
    if spell.work and not isinstance(at, Character):
        return WORK.get(spell.work, 0)
    foes = [each for each in _caught(game, me, cast) if not each.down and not each.sides_with(me)]
    each_foe = sorted((_harm_to(game, me, spell, each) for each in foes), reverse=True)
    if spell.hit_dice_in_all:
        each_foe = (
            each_foe[: max(1, spell.hit_dice_in_all // _level_of(me, foes[0]))] if foes else []
        )
    worth = sum(each_foe) + _harm_to_craft(me, spell, game.carrier(at), aimed=at)
    return worth * (2 if spell.again and not cast.is_a_repeat else 1)


def _thinning(game: Game, cast: CastAtBoarders) -> float:
    """What the boarders whom it fells are worth: more if they have the numbers, or the deck."""
    ship = cast.marks[0].at
    assert isinstance(ship, Ship)
    pressing = boarding.enemies_on_deck(game, ship) >= appraisal.defenders(ship)
    return cast.fells(game, cast.full.average) * HAND_HP * (1 + pressing + 2 * ship.crew.overrun)


def _harm_to(game: Game, me: Character, spell: FullSpell, foe: Character) -> float:
    if not can_harm(game, me, spell, foe):
        return 0
    if spell.work is Work.SPLASH:
        return WORK[spell.work]
    known = knows(me, foe)
    on_a_save = {"halves": 1 / 2, "negates": 0}.get(spell.a_save, 1)
    fails = FAILS_A_SAVE if spell.saving_throw else 1
    damage = spell.average * (fails + (1 - fails) * on_a_save)
    if known and foe.has_figures:
        damage = min(damage, max(1, foe.hp + foe.temp_hp))
    if (condition := magic.condition_of(spell)) and not hindrance(foe, "act"):
        rounds = parse(spell.lasts).average if spell.lasts else spell.rounds or 1
        rounds += sum(_level_of(me, foe) <= each.most_hit_dice for each in spell.stages)
        rounds = min(rounds, ROUNDS_THAT_COUNT - spell.shaken_off)
        rounds *= AFAR if aboard.out_of_reach(game, me, foe) else 1
        damage += (
            fails * rounds * _severity(foe.effect_of(condition)) * (4 + 2 * _level_of(me, foe))
        )
    choosy = spell.most_hit_dice or spell.hit_dice_in_all or spell.only == "undead"
    if choosy and not known:
        # Nothing is tried that harms only the undead, until a foe has shown some immunity.
        damage *= GUESSWORK if spell.only != "undead" or seen_proof(game, foe) else 0
    for_the_small = spell.only == "humanoid" or spell.most_hit_dice or spell.hit_dice_in_all
    too_big = not known and for_the_small and foe.size.steps > me.size.steps + 1
    return 0 if too_big else damage * {None: 1, "weapon": HITS}.get(spell.to_hit, TOUCHES)


def _harm_to_craft(me: Character, spell: FullSpell, craft: Fighter, aimed: Fighter) -> float:
    """What it does to a ship or a vehicle, whose planks take half from most energy."""
    if isinstance(craft, Character) or not harms_ships(spell):
        return 0
    burns = isinstance(craft, Ship) and craft.hull.burns
    kindles = burns and any(part.energy is Energy.FIRE for part in spell.parts)
    if spell.covers_an_area:
        if craft.sides_with(me):
            return -spell.average * (2 * ON_A_DECK if kindles else 1 / 2)
        return spell.average * ON_A_DECK
    if craft is not aimed:
        return 0
    if not isinstance(craft, Ship) or (kindles and spell.average >= WORTH_A_SPELL):
        return spell.average / 2
    dealt = sum(part.dice.average / (2 if part.energy else 1) for part in spell.parts)
    dealt -= appraisal.USUAL_HARDNESS
    return dealt if dealt >= WORTH_A_SPELL else 0


def _level_of(me: Character, foe: Character) -> int:
    return max(1, foe.level if knows(me, foe) else me.level - 1)


def _severity(effect: Effect) -> float:
    """The share of what its bearer would do that a condition takes away."""
    if "act" in effect.blocks or "attack" in effect.blocks:
        return 1.3 if effect.helpless else 1
    if effect.misses or effect.confuses:
        return 0.6
    return 0.4 if effect.one_action or effect.melee_attack or effect.open_to else 0.15


def _good(me: Character, cast: Cast) -> float:
    """What a blessing is worth. Arms go to those who fight best, and armor to the caster."""
    spell, condition = cast.full, magic.condition_of(cast.full)
    grants = [each for each in condition.grants if not each.against] if condition else []
    worth = sum(BONUSES.get(each.to, 0) * each.amount for each in grants) + spell.average / 2
    worth = worth if grants or spell.amount else WORTH_A_SPELL + _price(cast)
    if spell.allies:
        return worth * len(cast.marks)
    at = cast.marks[0].at
    if at is me or not isinstance(at, Character):
        return worth
    arms = any(each.to in FOR_A_FIGHTER for each in grants)
    return worth * (1.5 if arms and knows(me, at) and at.bab > me.bab else 0.9)


def _blessings(game: Game, me: Character) -> int:
    """How many of its own helpful spells are on its side now."""
    laid = {each.source for friend in friends_of(game, me) for each in friend.conditions}
    own = (magic.as_cast_by(me, each) for each in magic.saved(me, Use.CAST))
    helps = (each for each in own if magic.purpose_of(each) is Purpose.HELPS)
    return sum((each.effect or each.name) in laid for each in helps)


def _is_brief(spell: FullSpell) -> bool:
    """Whether it lasts a round a level, or less."""
    return spell.rounds is not None and spell.rounds <= (spell.caster_level or 1)


def _is_near_a_foe(game: Game, me: Character, band: Band, *, ships: bool = False) -> bool:
    """Whether an enemy creature is within a range; or any enemy, if `ships` count."""
    foes = (each for each in foes_of(game, me) if ships or isinstance(each, Character))
    bands = (aboard.band_from(game, me, e) for e in foes if not fate_of(game, e))
    return any(each is None or each.steps <= band.steps for each in bands)


def _weapons_worth(me: Character) -> float:
    each_routine = (sum(parse(e.damage).average * e.count for e in each) for each in routines(me))
    return HITS * max(each_routine, default=0)
