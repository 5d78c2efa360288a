"""The key, which explains the symbols in this picture and no others."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from bot.views.picture import colours as c
from bot.views.picture import damage, rigging, tokens, weapons
from bot.views.picture.layout import DOTS_WIDE
from bot.views.picture.marks import MOST_TIES, cracked_squares, dented_sections
from bot.views.picture.pen import Pen
from bot.views.picture.sprites import Symbol, lettering, sprite
from rules.refusal import counted
from rules.sight.deck import DeckPlan, MastMark, Token

# In dots.
_MARGIN = 5
_ROOMY, _TIGHT = (17, 15, 11, 8), (14, 13, 10, 5)  # row, icon, text, gap
_LONG = 7  # entries; a taller picture would be shown narrower
_MAST = MastMark(square="", size="large")
_TOKEN = Token("", "")


class KeyItem(NamedTuple):
    label: str
    symbol: Symbol
    ground: c.Colour = c.DECK


def entries(
    plan: DeckPlan, things: dict[str, list[Symbol]], *, sides: bool = True
) -> list[KeyItem]:
    shown = [symbol for here in things.values() for symbol in here]
    found = [*_harm(plan), *_rigging(plan.masts), *_weapons(shown), *_creatures(shown)]
    found += _attackers(plan)
    return list(dict.fromkeys([*found, *_sides(plan)] if sides else found))


def _attackers(plan: DeckPlan) -> Iterator[KeyItem]:
    """Says whose the boarders and the cords are. A cord reads the same from either end."""
    for party in plan.boarders[:MOST_TIES]:
        label = f"{party.count} from {party.tag}"
        yield KeyItem(label, Symbol(tokens.hands, (party.side, tokens.MOST_HANDS)))
    for tag, count in plan.cords[:MOST_TIES]:
        label = f"{counted(count, 'cord')}, {' to '.join(sorted((plan.tag, tag)))}"
        yield KeyItem(label, Symbol(weapons.hook), c.SEA)


def _harm(plan: DeckPlan) -> Iterator[KeyItem]:
    for squares, entry in (
        (plan.burning, KeyItem("Fire", Symbol(damage.burning_square))),
        (plan.limbs, KeyItem("Monster's limb", Symbol(tokens.limb))),
        (plan.holes, KeyItem("Hole", Symbol(damage.hole))),
        (plan.unsound, KeyItem("Unsound", Symbol(damage.unsound))),
        (cracked_squares(plan), KeyItem("Damaged", Symbol(damage.cracked))),
        (dented_sections(plan), KeyItem("Hull damage", Symbol(damage.dent), c.HULL)),
    ):
        if squares:
            yield entry
    for severity in ("minor", "moderate", "major"):
        if any(how == severity for _, how in plan.breaches):
            yield KeyItem(f"{severity.title()} breach", Symbol(damage.breach, (severity,)), c.PANEL)


def _rigging(masts: tuple[MastMark, ...]) -> Iterator[KeyItem]:
    standing = [mast for mast in masts if not mast.broken]
    sails = {mast.sail for mast in standing}
    torn = any(mast.tears and mast.sail != "shredded" for mast in standing)
    for present, label, example in (
        ("set" in sails, "Sail set", _MAST),
        ("reefed" in sails, "Reefed", replace(_MAST, sail="reefed")),
        ("hove to" in sails, "Hove to", replace(_MAST, sail="hove to")),
        ("slack" in sails, "No wind", replace(_MAST, sail="slack")),
        ("furled" in sails, "Furled", replace(_MAST, sail="furled")),
        (torn, "Tears", replace(_MAST, tears=2)),
        ("shredded" in sails, "Shredded", replace(_MAST, sail="shredded")),
        (any(m.sail_burning for m in masts), "Sail afire", replace(_MAST, sail_burning=True)),
        (any(m.burning for m in masts), "Mast afire", replace(_MAST, burning=True)),
        (any(m.damaged for m in standing), "Mast damage", replace(_MAST, damaged=True)),
        (len(standing) < len(masts), "Mast down", replace(_MAST, broken=True)),
    ):
        if present:
            yield KeyItem(label, Symbol(rigging.mast, (example,)))


def _weapons(shown: list[Symbol]) -> Iterator[KeyItem]:
    mounted = [s for s in shown if s.paint in (weapons.weapon, weapons.out_of_action)]
    for kind in sorted(str(symbol.details[0]) for symbol in mounted):
        yield KeyItem(kind.removesuffix(" launcher").capitalize(), Symbol(weapons.weapon, (kind,)))
    if any(symbol.paint is weapons.out_of_action for symbol in mounted):
        yield KeyItem("Out of action", Symbol(weapons.out_of_action), c.PANEL)


def _sides(plan: DeckPlan) -> Iterator[KeyItem]:
    for side in sorted({token.side for token in plan.tokens}):
        label = "Ship's own" if side == plan.side else "Boarder"
        yield KeyItem(label, tokens.symbol(replace(_TOKEN, side=side)), c.PANEL)


def _creatures(shown: list[Symbol]) -> Iterator[KeyItem]:
    drawn = [d for symbol in shown for d in symbol.details if isinstance(d, Token)]
    wounded = any(token.wounds and not token.down for token in drawn)
    for present, label, example in (
        (wounded, "Wounds", replace(_TOKEN, wounds=2)),
        (any(token.down for token in drawn), "Down", replace(_TOKEN, down=True)),
        (any(token.acting for token in drawn), "To act", replace(_TOKEN, acting=True)),
    ):
        if present:
            yield KeyItem(label, tokens.symbol(example), c.PANEL)
    if any(symbol.paint is tokens.crowd for symbol in shown):
        yield KeyItem("More here", Symbol(tokens.crowd, ("+n",)), c.PANEL)


def _swatch(pen: Pen, entry: KeyItem) -> None:
    pen.box((-1, -1), (1, 1), entry.ground)
    entry.symbol.paint(pen, *entry.symbol.details)


class Key:
    """A picture's key, with its entries set in rows like words in a paragraph."""

    def __init__(self, listed: list[KeyItem], dot: float) -> None:
        sizes = _TIGHT if len(listed) > _LONG else _ROOMY
        self._row, icon_size, text_size, gap = (round(size * dot) for size in sizes)
        self._padding = round(3 * dot)
        self._placed = []
        x, row = _MARGIN * dot, 0
        for entry in listed:
            icon = sprite(Symbol(_swatch, (entry,)), icon_size, c.PANEL)
            label = lettering(entry.label, text_size, c.WHITE, c.PANEL)
            width = icon.width + 2 * dot + label.width
            if x + width > (DOTS_WIDE - _MARGIN) * dot:
                x, row = _MARGIN * dot, row + 1
            self._placed.append((icon, x + icon.width / 2, row))
            self._placed.append((label, x + width - label.width / 2, row))
            x += width + gap
        self.height = (row + 1) * self._row + 2 * self._padding if listed else 0

    def draw(self, picture: Image.Image) -> None:
        """Draws the key along the foot of the picture."""
        top = picture.height - self.height
        picture.paste(c.index_of(c.PANEL), (0, top, *picture.size))
        for piece, x, row in self._placed:
            piece.stamp(picture, (x, top + self._padding + (row + 0.5) * self._row))
