"""Explains the word that the pointer rests on, or the words of the control that has the focus."""

from collections.abc import Sequence
from functools import lru_cache

from game.language import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Point, Rect
from game.ui.kit.controls import Control
from game.ui.kit.reading import Finder, Word, words_in
from game.ui.kit.stamps import Sides
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import popover

PAUSE = 0.4
"""Seconds of rest before a word is explained."""
PAUSE_ON_CONTROL = 1.1
"""Longer, as a player who is about to press a button has not asked what it means."""
_MOST_WORDS = 2
_WIDTH, _PADDING, _SIZE, _TITLE, _GAP = 290, 12, 14, 22, 8
_STAGE = Rect(8, 8, theme.WIDTH - 16, theme.HEIGHT - 16)


class WordHelp:
    """It reads the screen only after the pointer or the focus has moved and come to rest."""

    def __init__(self, ui: Ui, find: Finder) -> None:
        self.words: list[Word] = []
        """Those being explained."""
        self.card: Rect | None = None
        self._ui, self._find = ui, find
        self._aim: object = self._aimed_at()
        self._waits: list[float] = []
        self._rested = 0.0

    def on_screen(self) -> list[Word]:
        return list(words_in(self._ui.top_stamps, self._ui.pen, self._find))

    def dismiss(self) -> None:
        """After a click or a key. Only a move of the focus brings an explanation by itself."""
        self.words, self._waits = [], []
        if not self._ui.keyboard:
            self._aim = self._aimed_at()

    def explain_at(self, at: Point, reach: float) -> bool:
        """For a long press. True if there is a word within `reach`."""
        near = [
            each for each in self.on_screen() if each.rect.inflate(reach, reach).collidepoint(at)
        ]
        self.words = sorted(near, key=lambda word: abs(word.rect.centery - at[1]))[:1]
        return bool(self.words)

    def update(self, dt: float) -> bool:
        """True if the picture changed."""
        before, aim = self.words, self._aimed_at()
        if aim != self._aim:
            self._aim, self._rested = aim, 0.0
            if not (before and self._is_under_pointer(before[0])):
                self.words, self._waits = [], [PAUSE, PAUSE_ON_CONTROL]
        elif self._waits:
            self._rested += dt
            if self._rested >= self._waits[0]:
                self._waits.pop(0)
                self.words = self._wanted(patient=not self._waits) or before
        return self.words != before

    def draw(self, ui: Ui) -> None:
        self.words = [word for word in self.words if word.stamp in ui.top_stamps]
        self.card = None
        if not self.words:
            return
        whole, size, title = _WIDTH * ui.text_size, ui.enlarged(_SIZE), ui.enlarged(_TITLE)
        width = whole - 2 * _PADDING
        heights = [title + ui.paragraph_height(word.meaning, width, size) for word in self.words]
        needed = [each.rect for each in ui.controls.values() if _is_needed(each)] + ui.keep_clear
        anchor = self.words[0].rect.unionall([word.rect for word in self.words])
        height = sum(heights) + _GAP * (len(heights) - 1) + 2 * _PADDING
        self.card = card = Rect(_place(tuple(anchor), whole, height, tuple(map(tuple, needed))))
        popover(ui, card, theme.FAINT)
        left, top = card.left + _PADDING, card.top + _PADDING
        key = tr("F2 for more") if ui.device == "desk" else ""
        more = ui.text(key, (left + width, top + 9), 11, theme.MUTED, align="right")
        for word, height in zip(self.words, heights, strict=True):
            ui.line([word.rect.bottomleft, word.rect.bottomright], theme.INK, 1.5)
            heading = ui.enlarged(15), theme.GOLD, theme.BOLD
            ui.text(word.title, (left, top + 9), *heading, width=more.x - left - 8, shrink=0.6)
            ui.paragraph(word.meaning, Rect(left, top + title, width, height), size)
            top += height + _GAP

    def _aimed_at(self) -> object:
        ui = self._ui
        return ui.mouse, ui.focused if ui.keyboard else None

    def _is_under_pointer(self, word: Word) -> bool:
        return word.rect.inflate(6, 6).collidepoint(self._ui.mouse)

    def _wanted(self, *, patient: bool) -> list[Word]:
        ui = self._ui
        # On a grid of hands, a card would cover the cells that are being read.
        grids = [each.rect for each in ui.controls.values() if each.on_drag and not each.typing]
        words = [word for word in self.on_screen() if word.rect.collidelist(grids) < 0]
        if pointed := [word for word in words if self._is_under_pointer(word)][-1:]:
            pressable = (each.rect for each in ui.controls.values() if each.on_click)
            on_control = any(rect.collidepoint(ui.mouse) for rect in pressable)
            return pointed if patient or not on_control else []
        focused = ui.focused_control
        if not (patient and ui.keyboard and focused) or focused.typing:
            return []
        inside = {word.title: word for word in words if focused.rect.contains(word.rect)}
        # A list or a panel holds too many to guess which is meant.
        return list(inside.values()) if len(inside) <= _MOST_WORDS else []


def _is_needed(control: Control) -> bool:
    return bool(control.on_click or control.on_drag or control.typing)


@lru_cache(maxsize=1)
def _place(anchor: Sides, width: float, height: float, needed: Sequence[Sides]) -> Sides:
    """The place near a word that covers least of what is needed. A small control counts most."""
    word, size = Rect(anchor).inflate(2 * _GAP, 2 * _GAP), (width, height)
    others = [rect for rect in map(Rect, needed) if rect.width and rect.height]
    lefts = word.centerx - width / 2, word.left, word.right - width
    places = []
    for away in range(0, 260, 12):
        tops = word.top - height - away, word.bottom + away
        beside = word.right + away, word.left - width - away
        places += [Rect((left, top), size) for top in tops for left in lefts]
        places += [Rect((left, word.centery - height / 2), size) for left in beside]

    def cost(card: Rect) -> float:
        parts = ((card.clip(others[at]), others[at]) for at in card.collidelistall(others))
        covered = sum(0.1 + part.w * part.h / (whole.w * whole.h) for part, whole in parts)
        return covered + 100 * card.colliderect(Rect(anchor))

    return tuple(min((place.clamp(_STAGE) for place in places), key=cost))
