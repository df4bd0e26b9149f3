"""The day's ten spots as cards that turn over, with the streak and a line to send."""

from datetime import date
from functools import partial

from game.coach.training.daily import SPOTS, Answer, Standing, standing
from game.coach.training.daily_spots import spots_of
from game.coach.training.table import Case
from game.language import dated, marked, number, tr, tr_in, tr_n
from game.rules.actions import Street
from game.rules.cards import parse_cards
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption, columns, figure, header, rows, tile
from game.ui.shared.marks import card_row, grade_label
from game.ui.shared.spelling import STREET_NAMES
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_TOP = Rect(theme.MARGIN, 84, 1200, 140)
_SPOTS = Rect(theme.MARGIN, 238, 1200, 354)
_LINE = Rect(theme.MARGIN, 606, 1200, 86)


class DailyScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.day = date.today()

    def enter(self) -> None:
        self.standing, self._cases = standing(self.services.store, self.day), spots_of(self.day)

    def draw(self, ui: Ui) -> None:
        header(
            ui, tr("Today’s ten"), tr("The same ten spots for everyone, and ten new ones tomorrow")
        )
        self._draw_top(ui)
        places = [place for row in rows(_SPOTS, 2, 14) for place in columns(row, SPOTS // 2, 14)]
        answers = self.standing.answers
        for spot, (case, place) in enumerate(zip(self._cases, places, strict=True)):
            self._draw_spot(ui, place, spot, case, answers[spot] if answers[spot:] else None)
        self._draw_line(ui)

    def _draw_top(self, ui: Ui) -> None:
        now, left, y = self.standing, _TOP.left + 28, _TOP.centery
        ui.box(_TOP, theme.PANEL, 14, border=theme.LINE)
        title, text = _headline(now)
        ui.text(dated(self.day, "yMMMMd"), (left, y - 36), 14, theme.GOLD, theme.SEMIBOLD)
        ui.text(title, (left, y - 2), 30, weight=theme.BOLD)
        ui.text(text, (left, y + 34), 15, theme.MUTED, width=560, shrink=0.85)
        figures = Rect(_TOP.right - 28 - 284, y - 38, 284, 76)
        if not now.done:
            start = Rect(_TOP.right - 28 - 220, y - 28, 220, 56)
            draw = partial(button, ui, start, tr("Continue") if now.played else tr("Start"))
            draw(
                self._play, style="primary", size=18, shortcut="return", hint=tr_in("key", "Enter")
            )
            figures.right = start.left - 24
        streak, best = columns(figures, 2)
        figure(
            ui,
            streak,
            tr("Streak in days"),
            number(now.streak),
            theme.GOLD if now.streak else theme.INK,
        )
        figure(ui, best, tr("Best streak"), number(now.best_streak), theme.INK)

    def _draw_spot(self, ui: Ui, rect: Rect, spot: int, case: Case, answer: Answer | None) -> None:
        settings, board = self.services.settings, parse_cards(case.board)
        name, inside = tr("Spot {number}", number=spot + 1), rect.inflate(-32, -44)
        if answer:
            tile(ui, rect, name, partial(self._play, spot))
        else:
            edge = theme.GOLD if spot == self.standing.played else theme.LINE
            ui.box(rect, theme.PANEL, 14, border=edge)
        caption(ui, name, inside.topleft)
        street = tr(STREET_NAMES[list(Street)[max(len(board) - 2, 0)]])
        ui.text(street, inside.topright, 13, theme.MUTED, align="right")
        spread = answer and board
        middle = inside.left + 38 if spread else rect.centerx
        for card, side in zip(parse_cards(case.hole), (-1, 1), strict=True):
            face = f"cards/{settings.deck}/{card}" if answer else f"cards/back-{settings.back}"
            place = Rect(0, 0, *((44, 62) if spread else (54, 76)))
            place.center = middle + side * place.width * 0.36, rect.centery + 10 * (not answer)
            ui.sprite(face, place, angle=-7 * side)
        if answer:
            card_row(ui, settings.deck, board, (middle + 48, rect.centery), 0.84)
            grade_label(ui, answer.grade, inside.bottomleft)
            cost = tr("−{loss:.2f} BB", loss=answer.loss_bb) if answer.loss_bb else ""
            ui.text(cost, inside.bottomright, 13, theme.MUTED, align="right")

    def _draw_line(self, ui: Ui) -> None:
        left, y = _LINE.left + 28, _LINE.centery
        ui.box(_LINE, theme.PANEL, 14, border=theme.LINE)
        caption(ui, tr("To send to a friend"), (left, y - 15))
        if not self.standing.done:
            ui.text(
                tr(
                    "Play all ten, and a line with your result appears here."
                    " It gives no answer away."
                ),
                (left, y + 12),
                15,
                theme.FAINT,
            )
            return
        line = line_to_send(self.day, self.standing)
        ui.text(line, (left, y + 12), 17, weight=theme.MEDIUM, width=900, shrink=0.8)
        copy, place = (
            partial(self.app.copy, line, tr("Copied. Paste it to a friend.")),
            Rect(_LINE.right - 248, y - 24, 220, 48),
        )
        button(
            ui, place, tr("Copy the result"), copy, style="primary", icon="copy", shortcut="ctrl+c"
        )

    def _play(self, again: int | None = None) -> None:
        self.app.go(routes.DailySpots(self.day, tr("Today’s ten"), again))


def line_to_send(day: date, now: Standing) -> str:
    return tr_n(
        "Fifth Street, {day}: {right}/{spots} {marks} {loss:.1f} BB given up. Streak: {count} day.",
        "Fifth Street, {day}: {right}/{spots} {marks} {loss:.1f} BB given up."
        " Streak: {count} days.",
        now.streak,
        day=dated(day, "yMMMMd"),
        right=now.right,
        spots=SPOTS,
        marks="".join("✗" if answer.grade.is_fault else "✓" for answer in now.answers),
        loss=now.loss_bb,
    )


def _headline(now: Standing) -> tuple[str, str]:
    if now.done:
        cost = marked("You gave up {loss:.1f} big blinds. Click a spot to see it again.")
        return tr("{right} of {spots} right", right=now.right, spots=SPOTS), tr(
            cost, loss=now.loss_bb
        )
    if now.played:
        title = tr("{played} of {spots} played", played=now.played, spots=SPOTS)
        return title, tr("All ten today count towards your streak.")
    return tr("Ten spots, one try each"), tr(
        "From the first raise to the river. It takes a few minutes."
    )
