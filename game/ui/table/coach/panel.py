"""The coach's panel, for the live table and the replayer. It never waits for its advice."""

from collections.abc import Callable
from functools import partial

from game.coach.advice.advice import Advice, Answer
from game.coach.advice.wording import label, sentence
from game.language import marked, tr
from game.play.job import Job
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption, hint, side_panel
from game.ui.shared.amounts import Amounts
from game.ui.shell.services import Services
from game.ui.table.coach import plain
from game.ui.table.coach.choices import draw_blank_choices, draw_choices, offer_sizes
from game.ui.table.coach.equity import draw_equity
from game.ui.table.coach.grid import Grid

WIDTH = 280
AREA = Rect(theme.WIDTH - WIDTH, 0, WIDTH, theme.HEIGHT)
_LEFT, _RIGHT = AREA.left + 17, AREA.right - 17
_INSIDE = _RIGHT - _LEFT
_WORDS = Rect(_LEFT, 100, _INSIDE, 124)
_HEADLINE = Rect(_LEFT, 66, _INSIDE, 30)
_BESIDE = Rect(_LEFT + _INSIDE / 2, 46, _INSIDE / 2, 48)
_CHOICES = Rect(_LEFT, 250, _INSIDE, 120)
_EQUITY = Rect(_LEFT, 376, _INSIDE, 50)
_CHART = Rect(_LEFT, 460, _INSIDE, 221)
_COLUMN = Rect(_LEFT, 0, _INSIDE, theme.HEIGHT)
_MORE = Rect(_LEFT, 664, _INSIDE, 42)
_CONTROLS_TOP = 600
"""Hints stay above this, clear of the player's buttons and slider."""
_PARTS = 4
"""New advice fills in one part a frame: setting all of its text at once would miss a frame."""
_HINTS = (
    (
        Rect(_LEFT, 46, _INSIDE, _WORDS.bottom - 46),
        marked("Sound play"),
        marked(
            "What does best against opponents who play well. The more players there are, the"
            " fewer bet sizes it weighs.\n\nIn gold is what does best against these characters’"
            " habits, and what it gains. Neither choice is a fault."
        ),
    ),
    (
        Rect(_LEFT, _CHOICES.top - 18, _INSIDE, _CHOICES.height + 18),
        marked("How often, and what it is worth"),
        marked(
            "Sound play mixes choices of about equal worth: what each wins on average, next to"
            " folding now. Those in bold are no fault.\n\nOn your turn, click a bet to take its"
            " size, or press S for the best one."
        ),
    ),
    (
        _EQUITY,
        marked("Share of the pot, and outs"),
        marked(
            "How often you would win if every hand went to the end. If no more is bet, a call"
            " needs the share at the white mark.\n\nOuts are the cards that would improve your hand"
            " if they came next. They need not win."
        ),
    ),
    (
        Rect(_CHART.topleft, (_INSIDE, _CHART.height + 36)),
        marked("Ranges"),
        marked(
            "The hands that a sound player would have played this way: brighter is likelier. Two"
            " cards of one suit lie above the diagonal, and T is a ten.\n\nPress O for the next"
            " opponent, or for your own strategy, coloured by choice."
        ),
    ),
)


class CoachPanel:
    """It fills `AREA`, at the right of the window."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.advice: Advice | None = None
        self._pending: Job[Advice] | None = None
        self._message = ""
        self._grid = Grid(_CHART)
        self._parts_shown = 0

    def expect(self, advice: Job[Advice]) -> None:
        """Shows this advice once it is ready."""
        self.clear(marked("Thinking…"))
        self._pending = advice

    def clear(self, message: str) -> None:
        """`message` is marked for translation."""
        if self._pending:
            self._pending.cancel()
        self.advice, self._pending, self._message, self._parts_shown = None, None, message, 0

    def update(self) -> bool:
        """True if there is more to show."""
        if self.advice and self._parts_shown < _PARTS:
            self._parts_shown += 1
            return True
        pending = self._pending
        if not pending or not (pending.poll() or pending.done):
            return False
        self.clear("" if pending.value else marked("The coach could not work this one out."))
        self.advice = pending.value
        self._grid.next_turn()
        return True

    def choose_seat(self, seat: int) -> None:
        self._grid.choose_seat(seat)

    def draw(
        self,
        ui: Ui,
        amounts: Amounts,
        on_hide: Callable[[], object],
        on_size: Callable[[int], object] | None = None,
    ) -> None:
        """`on_size` takes the size of a bet that the player picks from the advice."""
        side_panel(ui, AREA.left)
        ui.text(tr("Coach"), (_LEFT, 23), 16, weight=theme.BOLD, width=_INSIDE - 140, shrink=0.7)
        hide = Rect(_RIGHT - 62, 9, 70, 28)
        button(ui, hide, tr("Hide  H"), on_hide, style="ghost", size=13, shortcut="h", name="Coach")
        if self._services.settings.plain_coach:
            self._draw_plain(ui, amounts)
        else:
            self._draw_detailed(ui, amounts, on_size)
        if on_size and self.advice and (size := self.advice.move.action.amount):
            take = partial(on_size, size)
            ui.add(Control("Take the size", _HEADLINE, take, shortcut="s", focusable=False))

    def _draw_plain(self, ui: Ui, amounts: Amounts) -> None:
        advice, shown = self.advice, self._parts_shown
        button(ui, _MORE, tr("Show the detail"), self._switch, size=14, shortcut="m", hint="M")
        if advice and shown:
            plain.draw_advice(ui, _COLUMN, advice, amounts)
        else:
            plain.draw_message(ui, _COLUMN, tr(self._message))
        if advice and shown > 1:
            plain.draw_gauge(ui, _COLUMN, advice)
        else:
            plain.draw_empty_gauge(ui, _COLUMN)

    def _switch(self) -> None:
        self._services.change_settings(plain_coach=not self._services.settings.plain_coach)

    def _draw_detailed(
        self, ui: Ui, amounts: Amounts, on_size: Callable[[int], object] | None
    ) -> None:
        less = Rect(_RIGHT - 134, 9, 72, 28)
        button(
            ui, less, tr("Less  M"), self._switch, style="ghost", size=13, shortcut="m", name="Less"
        )
        for blank in self._blank_parts()[self._parts_shown :]:
            blank(ui)
        if self.advice:
            for part in self._parts(self.advice, amounts)[: self._parts_shown]:
                part(ui)
            for rect, title, text in _HINTS:
                hint(ui, rect, tr(title), tr(text), lowest=_CONTROLS_TOP)
            if on_size:
                offer_sizes(ui, _CHOICES, self.advice, on_size)

    def _parts(self, advice: Advice, amounts: Amounts) -> list[Callable[[Ui], None]]:
        return [
            partial(_draw_advice, advice=advice, amounts=amounts),
            partial(draw_choices, area=_CHOICES, advice=advice, amounts=amounts),
            partial(draw_equity, area=_EQUITY, advice=advice),
            partial(self._grid.draw, advice=advice),
        ]

    def _blank_parts(self) -> list[Callable[[Ui], None]]:
        """The same frame with nothing in it, so that the panel does not jump between turns."""
        return [
            partial(_draw_message, message=tr(self._message)),
            partial(draw_blank_choices, area=_CHOICES),
            partial(draw_equity, area=_EQUITY, advice=None),
            self._grid.draw_blank,
        ]


@reused
def _draw_message(ui: Canvas, message: str) -> None:
    caption(ui, tr("Sound play"), (_LEFT, 54))
    ui.text("–", (_LEFT, 79), 24, theme.FAINT, theme.BOLD)
    _draw_words(ui, [(message, theme.MUTED)])


@reused
def _draw_advice(ui: Canvas, advice: Advice, amounts: Amounts) -> None:
    answer, prizes = advice.answer, advice.view.setup.by_prizes
    title = tr("Sound play, with prizes") if prizes and not answer else tr("Sound play")
    best, room = label(advice.best.move, amounts.short), _BESIDE.width - 8 if answer else _INSIDE
    caption(ui, title, (_LEFT, 54), room)
    ui.text(best, (_LEFT, 79), 20 if answer else 24, weight=theme.BOLD, width=room, shrink=0.6)
    paragraphs: list[tuple[str, theme.Color]] = [(sentence(advice.best.reason), theme.INK)]
    if answer:
        _draw_answer(ui, answer, amounts)
        gain = round(answer.losses[advice.best.action])
        more = tr("Adapting wins {amount} more.", amount=amounts.in_prose(gain)) if gain else ""
        if answer.move != advice.best.move or answer.reason.name:
            paragraphs.append((f"{more} {sentence(answer.reason)}".strip(), theme.GOLD))
    _draw_words(ui, paragraphs)


def _draw_answer(ui: Canvas, answer: Answer, amounts: Amounts) -> None:
    left, width = _BESIDE.left, _BESIDE.width
    title = tr("Against {name}", name=answer.rival) if answer.rival else tr("At this table")
    ui.text(title, (left, 54), 13, theme.GOLD, theme.MEDIUM, width=width, shrink=0.8)
    move = label(answer.move, amounts.short)
    ui.text(move, (left, 79), 20, theme.GOLD, theme.BOLD, width=width, shrink=0.6)


def _draw_words(ui: Canvas, paragraphs: list[tuple[str, theme.Color]]) -> None:
    """In the largest type that fits."""
    ui.box(_WORDS, theme.RAISED, theme.RADIUS)
    inside, gap = _WORDS.inflate(-22, -8), 5
    for size in (15, 14, 13, 12, 11):
        heights = [ui.paragraph_height(text, inside.width, size) for text, _ in paragraphs]
        if (total := sum(heights) + gap * (len(heights) - 1)) <= inside.height:
            break
    top = max(inside.top, inside.centery - total / 2)
    for (text, ink), height in zip(paragraphs, heights, strict=True):
        ui.paragraph(text, Rect(inside.left, top, inside.width, inside.bottom - top), size, ink)
        top += height + gap
