"""Tells scenes of the story, a line at a click, in the room where they happen."""

from collections.abc import Callable, Sequence

from game.career.story import SEEN, Episode
from game.language import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.paint.motion import ease_out
from game.ui.table.paint.plates import Face, draw_face

_ROOM = Rect(-100, -10, 1480, 740)
_BOX = Rect(180, 512, 920, 168)
_LARGE, _SMALL, _STEP = 236, 148, 212
_ASIDE = (150, 150, 165)
_ENTRANCE = 0.16  # Seconds.


def tell(app: App, episodes: Sequence[Episode], then: Callable[[], object] | None = None) -> None:
    if episodes:
        app.push(StoryScene(app, episodes, then))
    elif then:
        then()


class StoryScene(Scene):
    def __init__(
        self, app: App, episodes: Sequence[Episode], then: Callable[[], object] | None
    ) -> None:
        super().__init__(app)
        self._episodes, self._then = list(episodes), then
        self._line, self._age = 0, _ENTRANCE

    def update(self, dt: float) -> bool:
        moving = self._age < _ENTRANCE
        self._age += dt if self.services.settings.motion else _ENTRANCE
        return moving

    def key(self, key: str) -> bool:
        if key in ("return", "space", "right"):
            self._next()
        elif key == "left":
            self._line = max(self._line - 1, 0)
        else:
            return False
        return True

    def back(self) -> None:
        self._finish(len(self._episodes))

    def draw(self, ui: Ui) -> None:
        episode = self._episodes[0]

        def paint() -> None:
            with ui.clip(Rect(0, 0, theme.WIDTH, theme.HEIGHT)):
                ui.sprite(f"rooms/{episode.venue}", _ROOM, tint=(205, 205, 215))

        ui.backdrop(("story", episode.venue), paint)
        ui.add(Control("Next line", ui.bounds, self._next, focusable=False))
        title = tr(episode.title)
        plate = Rect(theme.MARGIN, 24, ui.measure(title, 18, theme.BOLD) + 40, 40)
        ui.box(plate, theme.translucent(theme.NIGHT, 0.85), theme.RADIUS)
        ui.text(title, plate.center, 18, theme.GOLD, theme.BOLD, align="center")
        button(ui, Rect(1130, 24, 110, 40), tr("Skip"), self.back, icon="skip", name="Skip")
        self._draw_players(ui, episode)
        self._draw_line(ui, episode)

    def _draw_players(self, ui: Ui, episode: Episode) -> None:
        """Each comes on with their first line, and keeps the look of their last."""
        everyone = list(dict.fromkeys(line.speaker for line in episode.lines if line.speaker))
        moods = {line.speaker: line.mood for line in episode.lines[: self._line + 1]}
        speaker = episode.lines[self._line].speaker
        for index, name in enumerate(everyone):
            if name not in moods:
                continue
            speaks, risen = name == speaker, ease_out(min(self._age / _ENTRANCE, 1))
            size = _LARGE if speaks else _SMALL
            rect = Rect(0, 0, size, size)
            x = _BOX.centerx + _STEP * (index - (len(everyone) - 1) / 2)
            rect.midbottom = x, _BOX.top - (26 + 10 * risen if speaks else 20)
            ui.shadow(rect.move(0, 6), size / 2, 24)
            ui.circle(rect.center, size / 2 + 4, theme.GOLD if speaks else theme.NIGHT)
            face = Face(self.services.cast.find(name).portrait, moods[name])
            draw_face(ui, rect, face, None if speaks else _ASIDE)
            if speaks:
                tag = Rect(0, 0, ui.measure(name, 18, theme.BOLD) + 44, 34)
                tag.midbottom = x, _BOX.top - 14
                ui.box(tag, theme.GOLD, 17)
                ui.text(name, tag.center, 18, theme.NIGHT, theme.BOLD, align="center")

    def _draw_line(self, ui: Ui, episode: Episode) -> None:
        speaker, _, text = episode.lines[self._line]
        ui.shadow(_BOX.move(0, 6), 18, 26)
        edge = theme.translucent(theme.GOLD, 0.6) if speaker else theme.LINE
        ui.box(_BOX, theme.translucent(theme.NIGHT, 0.95), 18, border=edge, stroke=1.5)
        text, width = tr(text), _BOX.width - 120
        height = ui.paragraph_height(text, width, 23)
        place = Rect(_BOX.left + 60, _BOX.centery - 10 - height / 2, width, height)
        ink = theme.INK if speaker else theme.mix(theme.INK, theme.GOLD, 0.45)
        ui.paragraph(text, place, 23, ink, align="center")
        y, count = _BOX.bottom - 20, len(episode.lines)
        for index in range(count):
            color = theme.GOLD if index <= self._line else theme.CONTROL
            ui.circle((_BOX.centerx + 14 * (index - (count - 1) / 2), y), 3, color)
        ui.text(tr("Click or press Space"), (_BOX.right - 22, y), 12, theme.FAINT, align="right")

    def _next(self) -> None:
        self._line, self._age = self._line + 1, 0
        if self._line == len(self._episodes[0].lines):
            self._finish(1)

    def _finish(self, count: int) -> None:
        told = dict.fromkeys((episode.key for episode in self._episodes[:count]), True)
        SEEN.change(self.services.store, lambda seen: seen | told)
        self._line = 0
        if self._episodes[count:]:
            del self._episodes[:count]
            return
        self.app.pop()
        if self._then:
            self._then()
