"""The coach's panel, for the live table and the replayer. It never waits for its advice."""

from collections.abc import Callable
from functools import partial

from game.coach.advice import Advice
from game.coach.opponents import OpponentRange
from game.odds.combos import CLASS_NAMES
from game.play.job import Job
from game.rules.describe import card_signs
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, caption, hint, progress, side_panel
from game.ui.shared.amounts import Amounts
from game.ui.shared.range_chart import draw_range
from game.ui.table.coach.choices import draw_blank_choices, draw_choices, label_of, offer_sizes
from game.words import counted

WIDTH = 280
AREA = Rect(theme.WIDTH - WIDTH, 0, WIDTH, theme.HEIGHT)
_LEFT, _RIGHT = AREA.left + 17, AREA.right - 17
_INSIDE = _RIGHT - _LEFT
_CHOICES = Rect(_LEFT, 176, _INSIDE, 120)
_SENTENCE = Rect(_LEFT, 302, _INSIDE, 94)
_CHART = Rect(_LEFT, 434, _INSIDE, 232)
_PARTS = 4
"""New advice fills in one part a frame: setting all of its text at once would miss a frame."""
_HINTS = (
    (
        Rect(_LEFT, 46, _INSIDE, 98),
        "Share of the pot, and outs",
        "How often you would win if every hand went to the end. A call needs the share at the"
        " white mark to pay for itself.\n\nOuts are the cards that would improve your hand if they"
        " came next. They need not win.",
    ),
    (
        Rect(_LEFT, _CHOICES.top - 22, _INSIDE, _CHOICES.height + 22),
        "What a choice is worth",
        "What it wins or loses on average, next to folding now. The ± is how far off that may"
        " be.\n\nChoices in bold are the best, or too close to tell apart. On your turn, click"
        " a bet to take its size, or press S for the best one.",
    ),
    (
        Rect(_CHART.topleft, (_INSIDE, _CHART.height + 44)),
        "An opponent’s range",
        "The hands that they would have played this way: brighter is likelier. T is a ten. Two"
        " cards of one suit lie above the diagonal.\n\nThe bar shows how many of those hands beat"
        " yours now, are drawing, or are worse.",
    ),
)


class CoachPanel:
    """It fills `AREA`, at the right of the window."""

    def __init__(self) -> None:
        self.advice: Advice | None = None
        self.title = "Coach"
        self._pending: Job[Advice] | None = None
        self._message = ""
        self._opponent = 0
        self._parts_shown = 0

    def expect(self, advice: Job[Advice]) -> None:
        """Shows this advice once it is ready."""
        self.clear("Thinking…")
        self._pending = advice

    def clear(self, message: str) -> None:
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
        self.clear(
            "" if pending.value else f"The coach could not work this one out. {pending.error}"
        )
        self.advice, self._opponent = pending.value, 0
        return True

    def choose_seat(self, seat: int) -> None:
        seats = [opponent.seat for opponent in self.advice.opponents] if self.advice else []
        if seat in seats:
            self._opponent = seats.index(seat)

    def draw(
        self,
        ui: Ui,
        amounts: Amounts,
        on_hide: Callable[[], object],
        on_size: Callable[[int], object] | None = None,
    ) -> None:
        """`on_size` takes the size of a bet that the player picks from the advice."""
        side_panel(ui, AREA.left)
        ui.text(self.title, (_LEFT, 23), 16, weight=theme.BOLD, width=_INSIDE - 70)
        hide = Rect(_RIGHT - 62, 9, 70, 28)
        button(ui, hide, "Hide  H", on_hide, style="ghost", size=13, shortcut="h", name="Coach")
        for blank in self._blank_parts()[self._parts_shown :]:
            blank(ui)
        if self.advice:
            for part in self._parts(self.advice, amounts)[: self._parts_shown]:
                part(ui)
            for rect, title, text in _HINTS:
                hint(ui, rect, title, text)
            if on_size:
                offer_sizes(ui, _CHOICES, self.advice, on_size)

    def _parts(self, advice: Advice, amounts: Amounts) -> list[Callable[[Ui], None]]:
        return [
            partial(_draw_equity, advice=advice),
            partial(draw_choices, area=_CHOICES, advice=advice, amounts=amounts),
            partial(_draw_sentence, sentence=_sentence(advice, amounts), ink=theme.INK),
            partial(self._draw_opponent, opponents=advice.opponents),
        ]

    def _blank_parts(self) -> list[Callable[[Ui], None]]:
        """The same frame with nothing in it, so that the panel does not jump between turns."""
        message = partial(_draw_sentence, sentence=self._message, ink=theme.MUTED)
        return [
            _draw_blank_equity,
            partial(draw_blank_choices, area=_CHOICES),
            message,
            _draw_blank_range,
        ]

    def _draw_opponent(self, ui: Ui, opponents: tuple[OpponentRange, ...]) -> None:
        opponent, y = opponents[self._opponent], _CHART.top - 17
        title = f"{opponent.name}’s range: {opponent.width:.0%} of hands"
        room = _INSIDE - 56 * (len(opponents) > 1)
        ui.text(title, (_LEFT, y), 13, theme.MUTED, theme.MEDIUM, width=room, shrink=0.8)
        if len(opponents) > 1:
            turns = (("Previous", "left", "shift+o", -1, 54), ("Next", "right", "o", 1, 26))
            for name, side, key, by, back in turns:
                rect, turn = Rect(_RIGHT - back, y - 12, 26, 24), partial(self._turn, by, opponents)
                icon, name = f"chevron-{side}", f"{name} opponent"
                button(ui, rect, "", turn, size=12, icon=icon, shortcut=key, name=name)
        draw_range(ui, _CHART, opponent.grid)
        _draw_standing(ui, opponent, _CHART.bottom + 12)

    def _turn(self, by: int, opponents: tuple[OpponentRange, ...]) -> None:
        self._opponent = (self._opponent + by) % len(opponents)


def _draw_blank_equity(ui: Ui) -> None:
    caption(ui, "Your share of the pot", (_LEFT, 56))
    ui.text("–", (_LEFT, 84), 32, theme.FAINT, theme.BOLD)
    progress(ui, Rect(_LEFT, 107, _INSIDE, 8), 0)


def _draw_blank_range(ui: Ui) -> None:
    caption(ui, "What an opponent plays this way", (_LEFT, _CHART.top - 17))
    draw_range(ui, _CHART, (0.0,) * len(CLASS_NAMES))


def _draw_equity(ui: Ui, advice: Advice) -> None:
    caption(ui, "Your share of the pot", (_LEFT, 56))
    ui.text(f"{advice.equity:.0%}", (_LEFT, 84), 32, weight=theme.BOLD)
    price = f"{advice.price:.0%} needed to call" if advice.price else "Checking is free"
    ui.text(price, (_RIGHT, 90), 13, theme.MUTED, align="right")
    bar = Rect(_LEFT, 107, _INSIDE, 8)
    progress(ui, bar, advice.equity, theme.GREEN if advice.equity >= advice.price else theme.RED)
    if advice.price:
        ui.box(Rect(bar.left + bar.width * advice.price - 1.5, bar.top - 4, 3, 16), theme.INK, 1.5)
    if advice.outs:
        outs = counted(len(advice.outs), "out")
        left = ui.text(outs, (_LEFT, 134), 13, theme.GOLD, theme.SEMIBOLD).right + 8
        detail = ", ".join(advice.draws) or card_signs(advice.outs)
        ui.text(detail, (left, 134), 13, theme.MUTED, width=_RIGHT - left, shrink=0.8)


def _sentence(advice: Advice, amounts: Amounts) -> str:
    """With its amount in the units of the table."""
    return advice.sentence.replace(advice.best.label, label_of(advice.best, amounts), 1)


def _draw_sentence(ui: Ui, sentence: str, ink: theme.Color) -> None:
    ui.box(_SENTENCE, theme.RAISED, theme.RADIUS)
    inside = _SENTENCE.inflate(-24, -10)
    heights = {size: ui.paragraph_height(sentence, inside.width, size) for size in (14, 13, 11.5)}
    size = next((size for size, height in heights.items() if height <= inside.height), 11.5)
    ui.paragraph(sentence, inside.inflate(0, min(0, heights[size] - inside.height)), size, ink)


def _draw_standing(ui: Ui, opponent: OpponentRange, top: float) -> None:
    """How the range stands against the player's hand."""
    parts: tuple[tuple[str, float, theme.Color, Align, float], ...] = (
        ("Better", opponent.better, theme.RED, "left", _LEFT),
        ("Draws", opponent.draws, theme.GOLD, "center", AREA.centerx),
        ("Worse", opponent.worse, theme.GREEN, "right", _RIGHT),
    )
    left = _LEFT
    for name, share, color, align, x in parts:
        width = share * (_INSIDE + 2)
        if width > 3:
            ui.box(Rect(left, top, width - 2, 7), color, 3.5)
        left += width
        ui.text(f"{name} {share:.0%}", (x, top + 23), 12, color, theme.MEDIUM, align=align)
