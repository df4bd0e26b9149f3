"""A decision over many flops: by kind of board on the left, and flop by flop on the right."""

from collections.abc import Callable
from functools import partial

from game.coach.exploring.answer import Answer
from game.coach.exploring.flops import EVERY_FLOP
from game.coach.exploring.report import Finding, Report
from game.coach.exploring.study import Study
from game.coach.training.scenario import TEXTURE_NAMES, Texture
from game.language import labelled, percent, tr, tr_each, tr_n
from game.rules.cards import Cards
from game.ui.explorer.cells import colors_of
from game.ui.explorer.grid import draw_stripes
from game.ui.explorer.spelling import move_label, value_text
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, button, caption, dropdown, header, progress, rows
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import card_row
from game.ui.shared.spelling import dotted, sentence_case
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_COUNT, _ORDER = Rect(1060, 26, 180, 36), Rect(1000, 88, 240, 34)
_KINDS, _FLOPS = Rect(40, 132, 690, 510), Rect(742, 132, 498, 510)
_FOOT = Rect(40, 654, 1200, 44)
_COUNTS = 25, 50, 100, 200
_FIGURE, _HEADING = 66, 36


class ReportScene(Scene):
    """`answer` is the decision on the flop in hand. `on_open` is given a flop that is clicked."""

    def __init__(
        self,
        app: App,
        study: Study,
        answer: Answer,
        amounts: Amounts,
        on_open: Callable[[Cards], object],
    ) -> None:
        super().__init__(app)
        self._study, self._answer, self._amounts, self._on_open = study, answer, amounts, on_open
        self._kind: Texture | None = None
        self._order: int | None = None
        """The move by which the flops are sorted, if not by their cards."""
        self._list, self._colors = ScrollList(tr("Flops"), 38), colors_of(answer)
        self._start(_COUNTS[0])

    def update(self, dt: float) -> bool:
        if changed := self.report.poll():
            self._sum_up()
        return changed

    def close(self) -> None:
        self.report.stop()

    def draw(self, ui: Ui) -> None:
        view = self._answer.view
        about = tr("{name}’s decision after the same betting", name=view.setup.names[view.seat])
        seated = (labelled(view.setup.names[at], c.name) for at, c in self._study.seated.items())
        header(ui, tr("Flop report"), dotted(about, *seated))
        counts = {n: tr_n("{count} flop", "{count} flops", n) for n in _COUNTS}
        counts[EVERY_FLOP] = tr("Every flop")
        dropdown(ui, _COUNT, tr("How many"), counts, self._count, self._restart, size=14)
        self._draw_key(ui)
        kinds = {None: tr("All flops")} | tr_each(TEXTURE_NAMES)
        places = rows(self._draw_frame(ui, _KINDS, tr("Kind of board"), 0), len(kinds), 2)
        for (kind, name), place in zip(kinds.items(), places, strict=True):
            self._draw_kind(ui, place, kind, name)
        inside = self._draw_frame(ui, _FLOPS, kinds[self._kind], 10)
        draw_row = partial(self._draw_flop, ui, inside.right - 10)
        self._list.draw(ui, inside, len(self._flops), draw_row, self._open)
        self._draw_foot(ui)

    def _draw_key(self, ui: Ui) -> None:
        labels, x = [move_label(move, self._amounts) for move in self._answer.moves], _KINDS.left
        for label, color in zip(labels[::-1], self._colors[::-1], strict=True):
            ui.box(Rect(x, _ORDER.centery - 7, 14, 14), color, 3)
            x = ui.text(label, (x + 20, _ORDER.centery), 14, weight=theme.MEDIUM).right + 20
        orders: dict[int | None, str] = {None: tr("Highest cards first")}
        orders |= {at: tr("Most often: {move}", move=label) for at, label in enumerate(labels)}
        dropdown(ui, _ORDER, tr("Order"), orders, self._order, self._sort, size=14)

    def _draw_frame(self, ui: Ui, rect: Rect, title: str, margin: float) -> Rect:
        ui.box(rect, theme.PANEL, 14, border=theme.LINE)
        inside, y = rect.inflate(-16, -16), rect.top + 24
        caption(ui, title, (inside.left + 10, y))
        for at, name in enumerate((tr("Wins"), tr("Equity"))):
            place = inside.right - margin - 10 - at * _FIGURE, y
            ui.text(name, place, 12, theme.MUTED, theme.SEMIBOLD, align="right", width=_FIGURE - 6)
        return Rect(inside.left, inside.top + _HEADING, inside.width, inside.height - _HEADING)

    def _draw_kind(self, ui: Ui, rect: Rect, kind: Texture | None, name: str) -> None:
        pointed = ui.add(Control(name, rect, partial(self._pick, kind), radius=8)).pointed
        if pointed or kind is self._kind:
            ui.box(rect, theme.RAISED, 8, border=theme.GOLD if kind is self._kind else None)
        (count, found), x = self._summaries[kind], rect.left + 10
        ui.text(name, (x, rect.centery - 9), 15, weight=theme.SEMIBOLD, width=160, shrink=0.7)
        flops = tr_n("{count:,} flop", "{count:,} flops", count)
        ui.text(flops, (x, rect.centery + 11), 12, theme.MUTED)
        if found:
            self._draw_finding(ui, Rect(x + 170, rect.centery - 14, rect.width - 190, 28), found)

    def _draw_flop(self, ui: Ui, right: float, index: int, row: Rect) -> None:
        flop, left = self._flops[index], row.left + 104
        card_row(ui, self.services.settings.deck, flop, (row.left + 8, row.centery))
        place = Rect(left, row.centery - 11, right - 10 - left, 22)
        self._draw_finding(ui, place, self.report.found[flop])

    def _draw_finding(self, ui: Ui, rect: Rect, found: Finding) -> None:
        bar = Rect(rect.topleft, (rect.width - 2 * _FIGURE, rect.height))
        stripes, x = [*zip(found.mix, self._colors, strict=True)][::-1], bar.left
        draw_stripes(ui, bar, stripes)
        for share, _ in stripes:
            if (width := share * bar.width) > 34:
                at = x + width / 2, bar.centery
                ui.text(percent(share), at, 12, theme.WHITE, theme.SEMIBOLD, align="center")
            x += width
        figures = value_text(found.value, self._amounts), percent(found.equity, 1)
        for column, figure in enumerate(figures):
            at = rect.right - column * _FIGURE, rect.centery
            ui.text(figure, at, 14, align="right", width=_FIGURE - 6, shrink=0.8)

    def _draw_foot(self, ui: Ui) -> None:
        report, room = self.report, _FOOT.width - 160
        text = tr("Solved: {done:,} of {total:,}", done=report.done, total=report.total)
        end = ui.text(text, (_FOOT.left, _FOOT.top + 12), 14, weight=theme.SEMIBOLD).right + 16
        note = tr("Each counts as often as flops like it come up here. Click one to explore it.")
        if self._study.locks:
            note = tr("Locks belong to one board, so the report leaves them out.")
        if report.error:
            note = tr("Some flops were left out. {reason}", reason=sentence_case(report.error))
        ui.text(note, (end, _FOOT.top + 12), 13, theme.MUTED, width=_FOOT.left + room - end)
        progress(
            ui, Rect(_FOOT.left, _FOOT.top + 30, room, 6), report.done / report.total, theme.GOLD
        )
        press = partial(button, ui, Rect(_FOOT.right - 140, _FOOT.top, 140, _FOOT.height))
        if report.running:
            press(tr("Stop"), report.stop, icon="pause")
        else:
            press(tr("Go on"), report.go_on, icon="play", enabled=report.done < report.total)

    def _start(self, count: int) -> None:
        self._count, at = count, len(self._answer.view.history)
        self.report = Report(self.services.background, self.services.cast, self._study, at, count)
        self._sum_up()

    def _restart(self, count: int) -> None:
        if count != self._count:
            self.report.stop()
            self._start(count)

    def _sum_up(self) -> None:
        report, order = self.report, self._order
        self._summaries = {k: (len(report.flops(k)), report.summary(k)) for k in (None, *Texture)}
        self._flops = sorted(report.flops(self._kind), key=lambda f: [-card.rank for card in f])
        if order is not None:
            self._flops.sort(key=lambda flop: -report.found[flop].mix[order])

    def _pick(self, kind: Texture | None) -> None:
        self._kind = kind
        self._sum_up()

    def _sort(self, order: int | None) -> None:
        self._order = order
        self._sum_up()

    def _open(self, index: int) -> None:
        self.report.stop()
        self._on_open(self._flops[index])
