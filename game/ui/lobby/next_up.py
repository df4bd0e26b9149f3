"""The lobby's banner: the one thing to do next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.career.rooms import ROOMS
from game.career.seasons import chosen_season
from game.career.standing import Career
from game.coach.course.lessons import Lesson, lessons
from game.language import tr, tr_in
from game.play.state import Game
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.lobby.pictures import table_of
from game.ui.lobby.saved_games import state_of
from game.ui.shared.career import names
from game.ui.shared.career.goals import purpose_of
from game.ui.shared.career.titles import named, title_of
from game.ui.shared.course_progress import CourseProgress, skip_course
from game.ui.shared.emblem import emblem
from game.ui.shell.app import App

_Link = tuple[str, Callable[[], object]]
_COLUMN = 360


class NextUp(NamedTuple):
    kicker: str
    title: str
    about: str
    main: _Link
    other: _Link | None
    picture: Callable[[Canvas, Rect], object]


def game_to_continue(app: App, games: Sequence[Game], show_all: Callable[[], object]) -> NextUp:
    game, config = games[0], games[0].config
    own = app.services.settings.portrait
    faces = [character.portrait if character else own for character in config.characters]
    players = [(name, face) for name, face in zip(config.names, faces, strict=True) if name]
    return NextUp(
        tr("Your game is waiting"),
        title_of(config),
        state_of(game),
        (tr("Continue"), app.link(routes.Resume(game.key))),
        (tr("Your games ({count})", count=len(games)), show_all),
        partial(table_of, settings=app.services.settings, players=players),
    )


def lesson_to_take(app: App, progress: CourseProgress, lesson: Lesson) -> NextUp:
    def skip() -> None:
        skip_course(app)
        app.scene.enter()

    place = tr(
        "Lesson {number} of {count}", number=lessons().index(lesson) + 1, count=len(lessons())
    )
    begin = tr("Continue the lesson") if lesson.key in progress.places else tr("Start the lesson")
    return NextUp(
        place if progress.done or progress.places else tr("New to poker? Start here"),
        tr(lesson.title),
        tr(lesson.about),
        (begin, app.link(routes.Lesson(lesson.key))),
        (tr("Skip the course"), skip),
        partial(_draw_emblem, app.services.settings.deck, lesson.cards),
    )


def room_to_play(app: App, career: Career) -> NextUp:
    room = career.reached
    begin = tr("Continue your career") if career.games else tr("Start your career")
    goals = tr("{met} of {count} goals", met=career.goals_met(room), count=len(room.goals))
    purpose = f"{goals}\n{purpose_of(career, room)}"
    return NextUp(
        tr("Career · room {number} of {count}", number=ROOMS.index(room) + 1, count=len(ROOMS)),
        tr(names.ROOMS[room.key]),
        purpose if career.games else tr("From a kitchen table to the title."),
        (begin, app.link(routes.Career())),
        None,
        partial(_draw_room, career.next_event(room).venue),
    )


def season_to_play(app: App, career: Career) -> NextUp:
    season = chosen_season(app.services.store, career)
    event = season and season.next_event(career)
    title, about = tr("A new season"), tr("Eight events against eight rivals, for points.")
    if event:
        title, about = named(event.key)
    main = tr("Go to the season"), app.link(routes.Seasons())
    picture = partial(_draw_room, event.venue if event else "final")
    return NextUp(tr("The Thursday League"), title, about, main, None, picture)


def draw_next_up(ui: Ui, rect: Rect, next_up: NextUp) -> None:
    ui.gradient(rect, (22, 88, 67), (11, 44, 36), 16)
    ui.box(rect, radius=16, border=theme.translucent(theme.GOLD, 0.45))
    next_up.picture(ui, Rect(rect.right - 358, rect.centery - 94, 310, 176))
    left, title = rect.left + 36, next_up.title
    ui.text(next_up.kicker, (left, rect.top + 48), 16, theme.GOLD, theme.SEMIBOLD, width=_COLUMN)
    size = 38 if ui.measure(title, 38, theme.BOLD) <= _COLUMN else 28
    top = rect.top + 64
    top += ui.paragraph(title, Rect(left, top, _COLUMN, 84), size, weight=theme.BOLD) + 4
    ink = theme.mix(theme.INK, theme.FELT, 0.2)
    ui.paragraph(next_up.about, Rect(left, top, _COLUMN - 20, rect.bottom - 144 - top), 17, ink)
    main = Rect(left, rect.bottom - 132, 300, 62)
    ui.shadow(main.move(0, 3), theme.RADIUS, 14, theme.translucent(theme.GOLD, 0.22))
    button(
        ui, main, *next_up.main, style="primary", size=20, icon="play", hint=tr_in("key", "Enter")
    )
    if next_up.other:
        button(ui, Rect(left, main.bottom + 10, main.width, 36), *next_up.other, style="ghost")


def _draw_room(key: str, canvas: Canvas, rect: Rect) -> None:
    picture = Rect(rect.right - 350, rect.centery - 86, 372, 186)
    canvas.shadow(picture.move(0, 4), 10, 16)
    canvas.sprite(f"rooms/{key}", picture)


def _draw_emblem(deck: str, cards: str, canvas: Canvas, rect: Rect) -> None:
    emblem(canvas, deck, cards, rect.center, 216)
