"""Paints a seat: face, name, stack, and a badge for what the player last did."""

from functools import partial
from typing import NamedTuple

from game.language import marked, marked_in, percent, tr, tr_in
from game.rules.actions import Kind
from game.rules.cards import UNKNOWN
from game.rules.describe import category_name
from game.rules.events import Acted, Mucked, Posted
from game.rules.ranking import strength
from game.rules.setup import PostKind
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.kit.theme import Color
from game.ui.shared.amounts import Amounts
from game.ui.shared.player import shown_name
from game.ui.table.paint.layout import BADGE, SeatLayout, around
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import Frame

_FILL, _LIT, _EDGE = (20, 26, 35), (36, 45, 58), (58, 71, 88)
_QUIET = (66, 80, 98)
_FADED_PORTRAIT = (105, 110, 120)
_CORNER = 14
_BET, _RAISE = marked_in("on a seat", "Bet {amount}"), marked_in("on a seat", "Raise {amount}")
_POSTS = {
    PostKind.SMALL_BLIND: marked("Small blind"),
    PostKind.BIG_BLIND: marked("Big blind"),
    PostKind.STRADDLE: marked("Straddle"),
    PostKind.ENTRY: marked("Entry blind"),
}


class Badge(NamedTuple):
    text: str
    fill: Color = _QUIET
    ink: Color = theme.INK
    size: float = 12


class Face(NamedTuple):
    portrait: str
    mood: str = ""


class Plate(NamedTuple):
    """All that a seat's plate shows."""

    name: str
    stack: str
    playing: bool
    lit: bool
    badge: Badge | None
    position: str


def plate_of(frame: Frame, seat: int, amounts: Amounts, *, labelled: bool) -> Plate:
    before, after, _ = frame
    old, new = before.places[seat], after.places[seat]
    # Chips leave a stack when they set off, and join it when they arrive.
    stack = min(old.stack, new.stack)
    text = amounts.short(stack)
    if not stack:
        settled = not before.total and not after.total
        text = tr("Out") if not after.setup.stacks[seat] else text if settled else tr("All in")
    lit = after.actor == seat or bool(old.won and new.won)
    acting = isinstance(new.last, Acted | Mucked) and new.last is not old.last
    badge = badge_of(after if acting else before, seat, amounts)
    # Nobody has a position until the draw has given the button.
    placed = labelled and after.button is not None and after.setup.stacks[seat]
    position = after.setup.position_name(seat) if placed else ""
    return Plate(shown_name(after.setup.names[seat]), text, new.playing, lit, badge, position)


@reused
def draw_seat(canvas: Canvas, spot: SeatLayout, plate: Plate, portrait: Face) -> None:
    name, stack, playing, lit, badge, position = plate
    rect, face = spot.plate, spot.face
    _draw_body(canvas, rect, face, portrait, playing=playing, lit=lit)
    name_ink, stack_ink = (theme.INK,) * 2 if playing else (theme.FAINT, theme.MUTED)
    line = partial(canvas.text, align="center", width=rect.width - 22)
    line(name, (rect.centerx, rect.top + 12), 13, name_ink, theme.MEDIUM, shrink=0.8)
    line(stack, (rect.centerx, rect.top + 29), 16, stack_ink, theme.BOLD, shrink=0.7)
    if badge:
        draw_badge(canvas, badge, spot.badge.center)
    if position:
        label = around(face.midbottom, (canvas.measure(position, 10, theme.BOLD) + 12, 15))
        canvas.box(label, theme.NIGHT, label.height / 2, border=_EDGE)
        canvas.text(position, label.center, 10, stack_ink, theme.BOLD, align="center")


@reused
def _draw_body(
    canvas: Canvas, rect: Rect, face: Rect, portrait: Face, *, playing: bool, lit: bool
) -> None:
    # The plate runs on under the face, so that the two are one shape.
    bar, ring = rect.union(Rect(face.centerx, rect.top, 1, 1)), face.inflate(6, 6)
    edge = theme.GOLD if lit else _EDGE if playing else theme.RAISED
    glow = theme.translucent(theme.GOLD, 0.6) if lit else (0, 0, 0, 130)
    canvas.shadow(bar.move(0, 0 if lit else 3), _CORNER, 10, glow)
    canvas.box(bar, _LIT if lit else _FILL, _CORNER, border=edge, stroke=2.5 if lit else 1)
    if lit:
        canvas.shadow(ring, ring.width / 2, 10, glow)
    canvas.circle(ring.center, ring.width / 2, edge)
    draw_face(canvas, face, portrait, None if playing or portrait.mood else _FADED_PORTRAIT)


def draw_face(canvas: Canvas, rect: Rect, face: Face, tint: Color | None = None) -> None:
    canvas.sprite(f"portraits/{face.portrait}", rect, tint=tint)
    if face.mood:
        canvas.sprite(f"portraits/{face.portrait}-{face.mood}", rect, tint=tint)


@reused
def draw_figures(canvas: Canvas, room: Rect, figures: str) -> None:
    width = min(canvas.measure(figures, 11, theme.SEMIBOLD) + 14, room.width)
    canvas.box(around(room.center, (width, room.height)), theme.NIGHT, room.height / 2)
    style = 11, theme.BLUE, theme.SEMIBOLD
    canvas.text(figures, room.center, *style, align="center", width=width - 8, shrink=0.7)


def draw_badge(canvas: Canvas, badge: Badge, center: Point) -> None:
    text, fill, ink, size = badge
    width = min(canvas.measure(text, size, theme.BOLD) + 20, BADGE[0])
    rect = Rect(center[0] - width / 2, center[1] - BADGE[1] / 2, width, size + 7)
    canvas.box(rect.inflate(3, 3), theme.NIGHT, rect.height)
    canvas.box(rect, fill, rect.height)
    canvas.text(
        text, rect.center, size, ink, theme.BOLD, align="center", width=width - 12, shrink=0.5
    )


def badge_of(picture: Picture, seat: int, amounts: Amounts) -> Badge | None:
    place = picture.places[seat]
    if place.won:
        return Badge(tr("Won {amount}", amount=amounts.short(place.won)), theme.GOLD, theme.NIGHT)
    if place.chance is not None:
        leads = place.chance == max(other.chance or 0 for other in picture.places)
        split = any(other.side_chance is not None for other in picture.places)
        share = marked("{chance} main") if split else marked("{chance} to win")
        text = tr(share, chance=_percent(place.chance))
        if place.side_chance is not None:
            text += " · " + tr("{chance} side", chance=_percent(place.side_chance))
        return Badge(text, theme.GREEN, theme.NIGHT, 16) if leads else Badge(text, size=16)
    if place.shown and picture.board and UNKNOWN not in picture.board:
        return Badge(category_name(strength(place.cards + picture.board)))
    if picture.actor == seat:
        return Badge(tr("To act"), theme.INK, theme.NIGHT)
    match place.last:
        case Posted(kind=kind):
            return Badge(tr(_POSTS[kind]), theme.CONTROL)
        case Mucked():
            return Badge(tr("Muck"), theme.RAISED, theme.MUTED)
        case Acted(kind=Kind.FOLD):
            return Badge(tr_in("on a seat", "Fold"), theme.RAISED, theme.MUTED)
        case Acted(kind=Kind.CHECK):
            return Badge(tr_in("on a seat", "Check"))
        case Acted(all_in=True, amount=amount):
            return Badge(
                tr("All in {amount}", amount=amounts.short(amount)), theme.RED, theme.NIGHT
            )
        case Acted(kind=Kind.CALL, added=added):
            called = tr_in("on a seat", "Call {amount}", amount=amounts.short(added))
            return Badge(called, theme.GREEN, theme.NIGHT)
        case Acted(kind=kind, amount=amount):
            move = _BET if kind is Kind.BET else _RAISE
            return Badge(tr(move, amount=amounts.short(amount)), theme.GOLD, theme.NIGHT)
    return None


def _percent(share: float) -> str:
    """Never rounds a live chance to nothing, or to a certainty."""
    if 0 < share < 0.005:
        return "<" + percent(0.01)
    return ">" + percent(0.99) if 0.995 <= share < 1 else percent(share)
