"""The choice of spots, with the player's record in each."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.drills.mistakes import MOST, Mistake, open_mistakes
from game.coach.drills.scores import Score, scores
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.grader import Grader
from game.coach.training.dealing import deal
from game.coach.training.exercises import READY_MADE, Exercise, exercise_of, saved_spots
from game.coach.training.misses import misses
from game.coach.training.programmes import MISTAKES
from game.coach.training.scenario import Scenario
from game.language import marked, percent, tr
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter
from game.rules.rake import Rake
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import (
    ScrollList,
    button,
    caption,
    columns,
    dropdown,
    header,
    progress,
    rows,
    tile,
)
from game.ui.shared.emblem import AMBER, BLUE, CRIMSON, VIOLET, draw_emblem
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.trainer import starting
from game.ui.trainer.preferences import Preferences, opponents
from game.ui.trainer.spelling import RAKES, details_of, rake_name

_GROUPS = (
    (marked("Before the flop"), Rect(theme.MARGIN, 108, 900, 208), 2),
    (marked("After the flop"), Rect(theme.MARGIN, 352, 900, 208), 2),
    (marked("Three or more in the pot"), Rect(theme.MARGIN, 596, 900, 100), 1),
)
"""Each with its rows of three."""
_OPPONENT, _RAKE = Rect(1040, 24, 200, 40), Rect(790, 24, 170, 40)
_BUILD = Rect(960, 108, 280, 48)
_MISSED, _MISTAKES = Rect(960, 168, 280, 100), Rect(960, 280, 280, 100)
_SAVED = Rect(960, 420, 280, 276)
_EMBLEMS = {
    "big_blind": ("Qs7s", theme.FELT),
    "opening": ("KcJc", theme.FELT),
    "against_open": ("AhTh", theme.FELT),
    "against_three_bet": ("9d9s", VIOLET),
    "blinds": ("Jd8c", VIOLET),
    "push_fold": ("Ad5s", CRIMSON),
    "continuation": ("Ks7d2c", BLUE),
    "against_continuation": ("Th9h4s", BLUE),
    "three_bet_pots": ("AcQd6h", VIOLET),
    "turn": ("8s5dKh", BLUE),
    "river_calls": ("Jc6hAs", AMBER),
    "river_bets": ("7h3cQh", AMBER),
    "squeezes": ("AsQh", CRIMSON),
    "three_way": ("Jh8d5s", BLUE),
    "family_pots": ("9c6cTd", AMBER),
}


class SpotsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # Hands that were left ungraded may hold mistakes too.
        gradebook = Gradebook(self.services.store, self.services.cast)
        self._grader = Grader(gradebook, self.services.background, Filter())
        self._list = ScrollList(tr("Saved spots"), 52)
        self.mistakes: list[Mistake] = []
        self._outdated = False  # Hands have been graded since the search for mistakes began.
        # While the player chooses, this starts the thinking process and has it load the charts.
        self.services.background.submit(Lane.BOTS, deal, Scenario(), 0, 0, self.services.cast)

    def enter(self) -> None:
        store = self.services.store
        self._scores, self._missed = scores(store), len(misses(store))
        self._saved = list(saved_spots(store).items())
        self._preferences, self._opponents = (
            self.services.recall(Preferences),
            opponents(self.services),
        )
        if self._preferences.opponent not in self._opponents:
            self._face(None)
        self._grader.wake()
        self._search = self._find_mistakes()

    def leave(self) -> None:
        self._grader.stop()

    def update(self, dt: float) -> bool:
        left = self._grader.left
        self._outdated |= bool(self._grader.update())
        if found := self._search.poll():
            self.mistakes = self._search.value or []
        if self._outdated and self._search.done:
            self._search, self._outdated = self._find_mistakes(), False
        return found or left != self._grader.left

    def draw(self, ui: Ui) -> None:
        header(ui, tr("Spot trainer"), self._subtitle())
        opponent, rake, places = self._preferences.opponent, self._preferences.rake, []
        for title, area, count in _GROUPS:
            caption(ui, tr(title), (area.left + 2, area.top - 16))
            places += [place for row in rows(area, count, 8) for place in columns(row, 3, 8)]
        for exercise, place in zip(READY_MADE, places, strict=True):
            self._draw_exercise(ui, place, exercise.offered(opponent, rake))
        dropdown(ui, _RAKE, tr("Rake"), {r: rake_name(r) for r in RAKES}, rake, self._rake)
        ui.text(tr("Against"), _OPPONENT.move(-12, 0).midleft, 14, theme.MUTED, align="right")
        dropdown(ui, _OPPONENT, tr("Against"), self._opponents, opponent, self._face)

        caption(ui, tr("Yours"), (_BUILD.left + 2, _BUILD.top - 16))
        build = partial(self._open, starting.build, Scenario(opponent=opponent).raked(rake))
        button(
            ui,
            _BUILD,
            tr("Build a spot"),
            build,
            style="primary",
            size=16,
            icon="plus",
            shortcut="n",
        )
        waiting = f"{len(self.mistakes)}{'+' * (len(self.mistakes) == MOST)}"
        self._draw_pile(ui, _MISSED, tr("Missed spots"), str(self._missed), starting.revise)
        ui.paragraph(
            tr("They return as you train, in other suits. Or play them all now."),
            _MISSED.inflate(-36, 0).move(0, 42),
            13,
            theme.MUTED,
        )
        self._draw_pile(ui, _MISTAKES, tr("Your own mistakes"), waiting, starting.put_right)
        inside = _MISTAKES.inflate(-36, 0)
        left = self._grader.left
        about = (
            tr("Grading your hands: {left} to go", left=left)
            if left
            else tr("From hands played or imported")
        )
        ui.text(about, (inside.left, inside.top + 51), 13, theme.MUTED)
        self._draw_record(ui, inside, MISTAKES)
        self._draw_saved(ui)

    def _subtitle(self) -> str:
        """A character's habits are what there is to train against."""
        cast = self.services.cast.characters()
        chosen = next((each for each in cast if each.name == self._preferences.opponent), None)
        return tr(chosen.style) if chosen else tr("One spot, again and again, graded at once")

    def _draw_exercise(self, ui: Ui, rect: Rect, exercise: Exercise) -> None:
        tile(ui, rect, exercise.title, partial(self._open, starting.practise, exercise))
        emblem = Rect(rect.left + 9, rect.top + 9, 70, rect.height - 18)
        cards, color = _EMBLEMS[exercise.key]
        draw_emblem(
            ui, emblem, self.services.settings.deck, cards, color, 45 if len(cards) == 4 else 37
        )
        inside = Rect(emblem.right + 12, rect.top + 9, rect.right - emblem.right - 20, 42)
        height = ui.paragraph(exercise.title, inside, 14, weight=theme.BOLD)
        about = Rect(inside.left, inside.top + height, inside.width, 64 - height)
        ui.paragraph(exercise.about, about, 12, theme.MUTED)
        self._draw_record(
            ui, Rect(inside.left, rect.top, inside.width, rect.height + 4), exercise.key
        )

    def _draw_record(self, ui: Ui, rect: Rect, key: str) -> None:
        score, y = self._scores.get(key, Score()), rect.bottom - 21
        if not score.asked:
            ui.text(tr("Not tried yet"), (rect.left, y), 12, theme.FAINT)
            return
        share = score.right / score.asked
        text = tr("{share:.0%} of {asked:,}", share=share, asked=score.asked)
        end = ui.text(text, (rect.right - 4, y), 12, weight=theme.SEMIBOLD, align="right").left
        progress(ui, Rect(rect.left, y - 3, end - rect.left - 10, 6), share)

    def _draw_pile(
        self, ui: Ui, rect: Rect, title: str, count: str, opener: Callable[[App], Layer]
    ) -> None:
        tile(ui, rect, title, partial(self._open, opener))
        ui.text(title, (rect.left + 18, rect.top + 27), 16, weight=theme.BOLD)
        pill = Rect(0, rect.top + 15, max(ui.measure(count, 13, theme.BOLD) + 18, 30), 24)
        pill.right = rect.right - 16
        fill, ink = (theme.RAISED, theme.MUTED) if count == "0" else (theme.GOLD, theme.NIGHT)
        ui.box(pill, fill, 12)
        ui.text(count, pill.center, 13, ink, theme.BOLD, align="center")

    def _draw_saved(self, ui: Ui) -> None:
        def draw_row(index: int, row: Rect) -> None:
            (title, scenario), left, room = self._saved[index], row.left + 10, row.width - 50
            score = self._scores.get(exercise_of(scenario, title).key, Score())
            share = percent(score.right / score.asked) if score.asked else ""
            y = row.top + 17
            end = ui.text(share, (left + room, y), 12, weight=theme.SEMIBOLD, align="right").left
            ui.text(title, (left, y), 14, weight=theme.SEMIBOLD, width=end - left - 6, shrink=0.85)
            ui.text(details_of(scenario), (left, row.top + 36), 12, theme.MUTED, width=room)
            edit = partial(self._open, starting.build, scenario, title)
            place = Rect(row.right - 36, row.centery - 16, 32, 32)
            button(
                ui,
                place,
                "",
                edit,
                style="ghost",
                icon="edit",
                name=tr("Edit {title}", title=title),
            )

        def start(index: int) -> None:
            title, scenario = self._saved[index]
            self._open(starting.practise_spot, scenario, title)

        caption(ui, tr("Saved spots"), (_SAVED.left + 2, _SAVED.top - 16))
        ui.box(_SAVED, theme.PANEL, 14, border=theme.LINE)
        if self._saved:
            self._list.draw(ui, _SAVED.inflate(-16, -16), len(self._saved), draw_row, start)
        else:
            ui.icon("star", (_SAVED.centerx, _SAVED.centery - 30), 28, theme.FAINT)
            place = Rect(_SAVED.left + 40, _SAVED.centery, _SAVED.width - 80, 60)
            ui.paragraph(
                tr("Spots that you build and save are kept here."),
                place,
                14,
                theme.MUTED,
                align="center",
            )

    def _open(self, opener: Callable[..., Layer], *arguments: object) -> None:
        self.app.push(opener(self.app, *arguments))

    def _face(self, opponent: str | None) -> None:
        self._preferences = replace(self._preferences, opponent=opponent)
        self.services.remember(self._preferences)

    def _rake(self, rake: Rake) -> None:
        self._preferences = replace(self._preferences, rake_rate=rake.rate, rake_cap=rake.cap)
        self.services.remember(self._preferences)

    def _find_mistakes(self) -> Job[list[Mistake]]:
        find = partial(open_mistakes, self.services.store, self.services.cast)
        return Job(self.services.background, Lane.FILES, find)
