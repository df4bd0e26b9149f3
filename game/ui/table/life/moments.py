"""The turning points that stop the table for a moment, once a hand's result has been shown."""

import math
from random import Random
from typing import NamedTuple

from game.career.rooms import ROOMS, Room
from game.play.bot import Character
from game.play.state import Game
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect, reused
from game.ui.shared.career import words as career_words
from game.ui.table.life import words
from game.ui.table.paint.layout import around
from game.ui.table.paint.motion import ease_out, part
from game.ui.table.paint.plates import Face, draw_face
from game.ui.table.words import ordinal

_CARD = (560, 148)
_BURST_SECONDS, _SCRAPS = 1.4, 36
_CONFETTI = (theme.GOLD, theme.INK, theme.BLUE, theme.RED)


class Moment(NamedTuple):
    title: str
    about: str
    picture: Face | str
    """A face, or a trophy's key."""
    color: theme.Color = theme.GOLD
    seconds: float = 2.6
    festive: bool = False


def moment_of(game: Game, cleared: Room | None) -> Moment | None:
    """`cleared` is the room whose last goal this hand met."""
    hand, hero, seats = game.hand, game.config.human, game.config.seats
    if hero is None or not hand.holes[hero] or game.config.hands:
        return None
    if cleared is ROOMS[-1]:
        return _triumph(words.CHAMPION, words.CHAMPION_ABOUT, "final")
    if game.human_place == 1:
        about = words.WON_PRIZE.format(prize=game.payout(hero))
        return _triumph(words.WON, about, cleared.key if cleared else "first-win")
    if cleared:
        trophy = career_words.TROPHIES[cleared.key].title
        about = career_words.ROOM_REWARD.format(trophy=trophy, chips=cleared.reward)
        return _triumph(career_words.ROOM_CLEARED, about, cleared.key)
    if not hand.stacks[hero]:
        victor, place, prize = seats[_victors(game, hero)[0]], game.human_place, game.payout(hero)
        title = words.FINISHED.format(place=ordinal(place)) if place else words.BUSTED
        about = (words.FINISHED_PAID if prize else words.BUSTED_BY).format(
            name=victor.name, prize=prize
        )
        return Moment(title, about, _face(victor.character, "glad"), theme.RED)
    broke = [seat for seat in hand.setup.order if not hand.stacks[seat]]
    victims = [seats[seat] for seat in broke if hero in _victors(game, seat)]
    if not victims:
        return None
    title, one, many = words.STACKED, words.STACKED_ONE, words.STACKED_MANY
    if game.config.tournament:
        title, one, many = words.KNOCKED_OUT, words.KNOCKED_OUT_ONE, words.KNOCKED_OUT_MANY
    about = (many if victims[1:] else one).format(name=victims[0].name, count=len(victims))
    return Moment(title, about, _face(victims[0].character, "shocked"))


def draw_moment(canvas: Canvas, center: Point, moment: Moment, age: float) -> None:
    if moves(moment, age):
        _draw_confetti(canvas, center, age / _BURST_SECONDS)
    _draw_card(canvas, center, moment)


def moves(moment: Moment, age: float) -> bool:
    return moment.festive and age < _BURST_SECONDS


def _triumph(title: str, about: str, trophy: str) -> Moment:
    return Moment(title, about, trophy, seconds=4.5, festive=True)


def _victors(game: Game, seat: int) -> list[int]:
    """Who won the last pot that a seat had chips in."""
    pots = game.hand.pots
    last = max((number for number, pot in enumerate(pots) if seat in pot.seats), default=0)
    return [winner for award in game.hand.awards if award.pot == last for winner, _ in award.shares]


def _face(character: Character | None, mood: str) -> Face:
    assert character
    return Face(character.portrait, "" if character.plugin else mood)


@reused
def _draw_card(canvas: Canvas, center: Point, moment: Moment) -> None:
    card = around(center, _CARD)
    canvas.shadow(card, 20, 30, theme.translucent(moment.color, 0.4))
    canvas.gradient(card, theme.mix(theme.PANEL, moment.color, 0.16), theme.NIGHT, 20)
    canvas.box(card, radius=20, border=moment.color, stroke=1.5)
    picture = around((card.left + 82, card.centery), (112, 112))
    if isinstance(moment.picture, Face):
        canvas.circle(picture.center, 59, moment.color)
        draw_face(canvas, picture, moment.picture)
    else:
        canvas.sprite(f"trophies/{moment.picture}", picture)
    left, width = picture.right + 24, card.right - picture.right - 48
    height = min(canvas.paragraph_height(moment.about, width, 16), 48)
    top = card.centery - (height + 42) / 2
    canvas.text(
        moment.title, (left, top + 17), 32, moment.color, theme.BOLD, width=width, shrink=0.7
    )
    canvas.paragraph(moment.about, Rect(left, top + 42, width, height), 16)


def _draw_confetti(canvas: Canvas, center: Point, share: float) -> None:
    rng, flown = Random(_SCRAPS), ease_out(share)
    size = 9 * (1 - part(share, 0.7, 1))
    for index in range(_SCRAPS):
        angle, reach = rng.uniform(0, math.tau), rng.uniform(0.7, 1.15) * flown
        x = center[0] + 420 * reach * math.cos(angle)
        y = center[1] + 200 * reach * math.sin(angle) + 50 * share**2
        canvas.box(around((x, y), (size, size * rng.uniform(0.5, 1))), _CONFETTI[index % 4])
