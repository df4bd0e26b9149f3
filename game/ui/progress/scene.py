"""What the player's decisions give up, their leaks, and their rating."""

from dataclasses import replace
from functools import partial

from game.coach.grades.backlog import Backlog
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.ledger import FAIR_RUN
from game.coach.progress.leaks import Leak
from game.coach.progress.losses import Loss
from game.coach.training.conditions import Conditions
from game.coach.training.scenario import Scenario, scenario_for
from game.language import marked, tr, tr_each
from game.play.background import Lane
from game.play.job import Job
from game.records.filters import Filter, Picked
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, header, panel, segmented
from game.ui.progress.figures import LeakFigures, RatingFigures, leak_figures, rating_figures
from game.ui.progress.leaks import draw_leaks, title_of
from game.ui.progress.losses import draw_losses, figure_text
from game.ui.progress.rating import draw_rating
from game.ui.shared.grading_strip import draw_backlog
from game.ui.shared.hand_source import Source
from game.ui.shared.hands_page import HandsPage
from game.ui.shared.marks import empty_page
from game.ui.shared.spelling import dotted
from game.ui.shell.app import App

_LEAKS, _RATING = "1", "2"
_PAGES = {_LEAKS: marked("Losses and leaks"), _RATING: marked("Rating")}
_BODY = Rect(theme.MARGIN, 138, 1200, 532)
_LOSSES = Rect(_BODY.topleft, (770, _BODY.height))
_CARDS = Rect(_LOSSES.right + 14, _BODY.top, 416, _BODY.height)
_FOOT = Rect(_BODY.left + 4, _BODY.bottom + 6, _BODY.width - 4, 36)
_REFRESH_SECONDS = 3.0
_TELLING = 200
"""A leak is trained at the usual table of this many of its latest hands."""


class ProgressScene(HandsPage):
    def __init__(self, app: App, *, rating: bool = False, chosen: Filter | None = None) -> None:
        super().__init__(app)
        self.page = _RATING if rating else _LEAKS
        """Also the key that opens it."""
        self.source = Source(self.services, self._reload, chosen, adds_up=True)
        self._gradebook = Gradebook(self.services.store, self.services.cast)
        self._away = False
        self.figures: LeakFigures | RatingFigures | None
        self._load()
        self.source.refresh()

    @property
    def chosen(self) -> Filter:
        """A rating is of every kind of game, whatever the filters."""
        chosen = self.source.filter
        whole = Filter(chosen.real, player=chosen.player, real_money=chosen.real_money)
        return whole if self.page == _RATING else chosen

    def enter(self) -> None:
        # The history grades the hands that it shows.
        if self._away and not self.backlog.total and self.backlog.ungraded:
            self._reload()
        self._away = False

    def close(self) -> None:
        self._job.cancel()
        self.backlog.close()

    def update(self, dt: float) -> bool:
        if not self.backlog.total:
            self.source.follow_arrivals()
        changed = self.source.update() | self.backlog.update()
        self._outdated |= bool(self.backlog.take_graded())
        self._age += dt
        due = self._age >= _REFRESH_SECONDS or not self.backlog.total
        if self._outdated and due and self._job.done:
            self._add_up()
        if not self.backlog.total and self.backlog.chosen != replace(self.chosen, grade=None):
            self._reload()
        if self._job.poll():
            self.figures, changed = self._job.value, True
        return changed

    def key(self, key: str) -> bool:
        if key in _PAGES:
            self._turn(key)
        return key in _PAGES

    def draw(self, ui: Ui) -> None:
        header(ui, tr("Progress"))
        self.source.draw_kinds(ui, Rect(236, 24, 250, 40))
        self.source.draw_money(ui, Rect(498, 24, 230, 40))
        self.source.draw_player(ui, Rect(990, 24, 250, 40))
        segmented(
            ui, Rect(theme.MARGIN, 84, 330, 40), "Page", tr_each(_PAGES), self.page, self._turn
        )
        if self.page == _LEAKS:
            self.source.draw_filters(ui, Rect(860, 84, 120, 40))
            self.source.draw_games(ui, Rect(990, 84, 250, 40))
            filters = dotted(*self.source.words)
            ui.text(filters, (846, 104), 13, theme.GOLD, align="right", width=460)
        figures = self.figures
        if isinstance(figures, LeakFigures) and figures.losses:
            draw_leaks(ui, _CARDS, figures, self._show, self._train)
            draw_losses(ui, _LOSSES, figures.losses, self._show)
        elif isinstance(figures, RatingFigures) and figures.hands:
            draw_rating(ui, _BODY, figures, self.services.cast.characters())
        else:
            self._draw_empty(ui)
            return
        note = tr("Click any figure to list its hands.") if self.page == _LEAKS else ""
        if self.chosen.by_play:
            note = tr(
                "These filters pick hands by your own moves, so those moves are judged only by "
                "what they cost."
            )
        if figures.left_out:
            every = figures.hands + figures.left_out
            note = tr(
                "{counted:,} of {all:,} hands count. Only unbroken runs of graded hands do, so "
                "that big pots cannot skew the figures.",
                counted=figures.hands,
                all=every,
            )
        ui.text(note, _FOOT.midleft, 13, theme.MUTED, width=740, shrink=0.9)
        draw_backlog(ui, _FOOT, self.backlog)

    def _draw_empty(self, ui: Ui) -> None:
        panel(ui, _BODY)
        if self._job.error:
            empty_page(ui, _BODY, "warning", tr("The hands could not be read"), self._job.error)
        elif self.figures is None or not self.backlog.known:
            ui.text(tr("Adding up your hands…"), _BODY.center, 15, theme.MUTED, align="center")
        elif self.source.empty:
            self.draw_no_hands(ui, _BODY, "trophy")
        elif not self.figures.left_out:
            empty_page(
                ui,
                _BODY,
                "trophy",
                tr("No hands of this kind"),
                tr("Choose another game or player above, or fewer filters."),
            )
        elif self.backlog.total:
            advice = tr("The first figures appear after {hands} hands.", hands=FAIR_RUN)
            empty_page(ui, _BODY, "coach", tr("Grading your hands"), advice)
            draw_backlog(ui, _FOOT, self.backlog)
        else:
            title = tr("These hands are not graded yet")
            advice = tr(
                "A hand counts here once the coach has graded it. Still to grade: {hands:,}. The"
                " newest go first, at about a second each, and the figures fill in as they do.",
                hands=len(self.backlog.ungraded),
            )
            place = empty_page(ui, _BODY, "coach", title, advice)
            button(ui, place, tr("Grade all"), self.backlog.grade_all, style="primary")

    def _show(self, name: str, loss: Loss) -> None:
        label = tr("{name}: {lost} BB given up", name=name, lost=figure_text(loss.big_blinds))
        occasions = tuple(each.value for each in loss.occasions)
        picked = Picked(label, tuple(loss.ids.tolist()), occasions, loss.move)
        self._away = True
        self.app.go(routes.History(chosen=replace(self.chosen, picked=picked), order="costliest"))

    def _train(self, leak: Leak) -> None:
        hands = replace(self.chosen, picked=Picked("", tuple(leak.cost.ids[-_TELLING:].tolist())))
        _, _, seats, limit = self.services.store.statistics.survey(hands)
        scenario = scenario_for(leak.occasion, seats or Scenario().seats)
        self.backlog.stop()  # The trainer needs the cores.
        self.app.go(routes.Train(replace(scenario, conditions=Conditions(limit)), title_of(leak)))

    def _turn(self, page: str) -> None:
        if page != self.page:
            self.page = page
            self._reload()

    def _add_up(self) -> None:
        gather = rating_figures if self.page == _RATING else leak_figures
        work = partial(gather, self._gradebook, self.chosen)
        self._job: Job[LeakFigures | RatingFigures] = Job(
            self.services.background, Lane.FILES, work
        )
        self._outdated, self._age = False, 0.0

    def _load(self, backlog: Backlog | None = None) -> None:
        self.figures = None
        self._add_up()
        background = self.services.background
        self.backlog: Backlog = backlog or Backlog(
            self._gradebook, background, self.chosen, "newest"
        )

    def _reload(self) -> None:
        """Grade all goes on with the hands that it was asked for, whatever is shown."""
        self._job.cancel()
        if not self.backlog.total:
            self.backlog.close()
        self._load(self.backlog if self.backlog.total else None)
