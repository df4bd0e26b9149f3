"""The review on leaving a table: the result, the luck, and the three costliest decisions."""

from collections.abc import Callable
from functools import partial

from game.coach.grades.summary import COSTLIEST, Costly
from game.coach.training.scenario import scenario_at
from game.language import tr, tr_n
from game.records.playlist import Entry, Playlist
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, header, panel, progress, tile
from game.ui.review.cards import draw_costly, draw_figures, draw_grades
from game.ui.review.session import Session
from game.ui.shared.graph import Graph
from game.ui.shared.marks import empty_page
from game.ui.shared.spelling import dotted, hand_count, stakes_name
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_LINKS = Rect(748, 24, 376, 40)
_FIGURES = Rect(theme.MARGIN, 84, 1200, 104)
_GRAPH = Rect(theme.MARGIN, 202, 795, 220)
_GRADES = Rect(849, 202, 391, 220)
_COSTLIEST = Rect(theme.MARGIN, 466, 1200, 226)


class ReviewScene(Scene):
    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        self.game_key, self.session = key, Session(self.services, key)
        self.graph: Graph | None = None

    def close(self) -> None:
        self.session.close()

    def update(self, dt: float) -> bool:
        changed, played = self.session.update(), self.session.played
        if self.graph is None and played and played.chips:
            self.graph = Graph.in_chips(played.chips)
        elif self.graph is None and played and played.hands:
            self.graph = Graph.in_big_blinds(played.winnings, adjusted=False)
        return bool(self.graph and self.graph.follow(self.app.ui.mouse)) or changed

    def key(self, key: str) -> bool:
        if key in ("1", "2", "3") and int(key) <= len(self._costliest):
            self._replay(int(key) - 1)
            return True
        return False

    def draw(self, ui: Ui) -> None:
        session, played = self.session, self.session.played
        hands = played.hands if played else []
        area = header(ui, tr("Game review"))
        if hands:
            about = dotted(hand_count(len(hands)), stakes_name(hands[-1][1]))
            ui.text(about, (292, 47), 15, theme.MUTED, width=_LINKS.left - 308, shrink=0.8)
            links: tuple[tuple[str, str, Callable[[], object]], ...] = (
                (tr("All hands"), "history", self._list),
                (tr("Statistics"), "stats", self.app.link(routes.Statistics())),
                (tr("Trainer"), "drills", self.app.link(routes.Spots())),
            )
            for (label, icon, on_click), rect in zip(links, columns(_LINKS, 3, 8), strict=True):
                button(ui, rect, label, on_click, size=14, icon=icon)
        button(
            ui, Rect(1132, 24, 108, 40), tr("Done"), self.back, style="primary", shortcut="return"
        )
        if session.error or (played and not hands):
            ui.box(area, theme.PANEL, 14, border=theme.LINE)
            advice = session.error or tr("No hand was played to its end at this table.")
            empty_page(ui, area, "coach", tr("Nothing to review"), advice)
            return
        draw_figures(ui, _FIGURES, session.summary, graded=session.complete)
        inside, y = panel(ui, _GRAPH), _GRAPH.top + 27
        sentence = session.summary.sentence if session.summary else tr("Adding up the game…")
        ui.text(sentence, (inside.left, y), 15, weight=theme.SEMIBOLD, width=inside.w, shrink=0.8)
        if self.graph:
            self.graph.draw(ui, Rect(inside.left, y + 18, inside.width, inside.height - 18))
        grades = session.summary.grades if session.summary and session.complete else {}
        draw_grades(ui, panel(ui, _GRADES, tr("Your decisions")), grades)
        self._draw_costliest(ui)

    @property
    def _costliest(self) -> tuple[Costly, ...]:
        summary = self.session.summary
        return summary.costliest if summary and self.session.complete else ()

    def _draw_costliest(self, ui: Ui) -> None:
        ui.text(
            tr("Costliest decisions"), (_COSTLIEST.left, _COSTLIEST.top - 20), 17, weight=theme.BOLD
        )
        note = tr("Graded on what you could know at the time, never on how the hand came out.")
        if self._costliest and self.session.summary and (left := self.session.summary.left_bb):
            note = tr(
                "Against these players’ habits, you left {loss:,.1f} BB on the table.", loss=left
            )
        ui.text(note, (_COSTLIEST.right, _COSTLIEST.top - 19), 13, theme.MUTED, align="right")
        places = columns(_COSTLIEST, COSTLIEST, 14)
        for index, (costly, rect) in enumerate(zip(self._costliest, places, strict=False)):
            tile(ui, rect, f"Decision {index + 1}", partial(self._replay, index))
            draw_costly(ui, rect, costly, self.services.settings)
            place = Rect(rect.right - 196, rect.bottom - 36, 92, 28)
            button(ui, place, tr("Train this"), partial(self._train, costly), size=13)
        if rest := places[len(self._costliest) :]:
            self._draw_rest(ui, rest[0].union(rest[-1]))

    def _draw_rest(self, ui: Ui, rect: Rect) -> None:
        """What stands where there is no costly decision to show."""
        ui.box(rect, theme.PANEL, 14, border=theme.LINE)
        backlog, (x, y) = self.session.backlog, rect.center
        if self.session.complete and backlog.ungraded:
            ui.icon("warning", (x, y - 22), 32, theme.GOLD)
            text = tr_n(
                "{count:,} hand could not be graded.",
                "{count:,} hands could not be graded.",
                len(backlog.ungraded),
            )
        elif self.session.complete:
            ui.icon("check", (x, y - 22), 32, theme.GREEN)
            text = (
                tr("The coach found nothing else.")
                if self._costliest
                else tr("No faults. Well played.")
            )
        else:
            progress(ui, Rect(x - 180, y - 18, 360, 10), backlog.share)
            text = tr("The coach is going through your decisions…")
            if backlog.total:
                text = tr_n(
                    "The coach is going through your decisions: {count:,} hand to go",
                    "The coach is going through your decisions: {count:,} hands to go",
                    len(backlog.ungraded),
                )
        ui.text(text, (x, y + 20), 15, theme.MUTED, align="center")

    def _replay(self, index: int) -> None:
        entries = [Entry(each.record, each.key, each.verdict.index) for each in self._costliest]
        self.app.go(routes.Replay(Playlist(entries), index))

    def _train(self, costly: Costly) -> None:
        self.app.go(routes.Train(scenario_at(costly.record, costly.verdict.index)))

    def _list(self) -> None:
        self.app.go(routes.History(real=False, game_key=self.game_key))
