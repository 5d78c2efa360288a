"""A guest's attack: their player gives the total, and the bot says whether it hits."""

from msgspec.structs import replace

from rules.characters.character import Character
from rules.characters.defense import decides_hits_on
from rules.core.blows import Source, Strike
from rules.core.referee import Referee
from rules.core.words import barred, say
from rules.dice import OWN_TOTAL, Expression
from rules.encounter.creatures import aboard
from rules.game import Fighter, Game
from rules.moves.combat.aiming import Mark, aim
from rules.moves.combat.attack import is_off_turn
from rules.moves.combat.strikes import PLAIN, Boost, in_context, tell_swing
from rules.moves.cost import Cost, CreatureAction, Limits
from rules.moves.move import Move


class GuestAttack(Move, frozen=True):
    """A guest's attack roll, as a total. The damage follows by /damage."""

    attacker: Character
    mark: Mark
    boost: Boost = PLAIN

    def whose_turn(self, game: Game) -> tuple[Fighter, ...]:
        return (self.attacker,)

    def cost(self, game: Game) -> list[Cost]:
        off_turn = is_off_turn(game, self.attacker)
        return [CreatureAction(self.attacker, "attacked", "attack", off_turn=off_turn)]

    def check(self, game: Game, limits: Limits) -> None:
        at = aim(game, self.mark).at
        if not decides_hits_on(at):
            raise barred("{} is a guest too: their players can settle it between them.", at)

    def play(self, game: Game, ref: Referee) -> None:
        guest, where = self.attacker, aim(game, self.mark)
        if not ref.dice.left_over:
            raise barred("{} is a guest: give their attack's total as dice, or use /damage.", guest)
        far = aboard.out_of_reach(game, guest, where.at)
        strike = Strike(
            by=guest.who,
            name="attack",
            source=Source.RANGED if far else Source.MELEE,
            damage=Expression.of(0),
            to_hit=(OWN_TOTAL,),
            multiplier=1,
        )
        strike = replace(in_context(game, strike, guest, where.at, self.boost), extras=())
        paragraph = ref.begin(where.at)
        hit = where.target.meet(strike, ref) is not None
        paragraph.title = tell_swing(strike, where.at, say("{}", guest), ref, hit=hit)
        if hit:
            ref.aside(guest, "Deal the damage with /damage.")
