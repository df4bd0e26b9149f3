"""A tournament's standings. If the player went out early, the bots finish it meanwhile."""

from dataclasses import astuple, replace

from game.play.state import Game
from game.rules.tournament import Finish
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, figure, header, panel, progress, rows
from game.ui.results.play_out import PlayOut
from game.ui.shared.amounts import Amounts
from game.ui.shared.career import words as career_words
from game.ui.shared.career.titles import title_of
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.words import ordinal
from game.words import counted

_SUMMARY_WIDTH, _ROW = 440, 53


class ResultsScene(Scene):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self._play_out = None if game.over else PlayOut(self.services, game)

    def update(self, dt: float) -> bool:
        play_out, shown = self._play_out, self.game.number
        if not play_out:
            return False
        done, self.game = play_out.job.poll(), play_out.game
        if done:
            if play_out.job.error:
                self.app.toast(play_out.job.error, error=True)
            self._settle()
        return done or self.game.number != shown

    def leave(self) -> None:
        self._settle()

    def draw(self, ui: Ui) -> None:
        game = self.game
        body = header(ui, "Results", f"{title_of(game.config)} · {len(game.config.seats)} players")
        self._draw_summary(ui, panel(ui, Rect(body.topleft, (_SUMMARY_WIDTH, body.height))))
        left = body.left + _SUMMARY_WIDTH + 16
        inside = panel(ui, Rect(left, body.top, body.right - left, body.height), "Standings")
        finishes = {finish.seat: finish for finish in (*game.finishes, self._own_finish())}
        playing = [seat for seat in range(len(game.config.seats)) if seat not in finishes]
        playing.sort(key=lambda seat: -self._chips(seat))
        for row, seat in enumerate([*playing, *sorted(finishes, key=lambda s: finishes[s].place)]):
            rect = Rect(inside.left, inside.top + row * _ROW, inside.width, _ROW - 5)
            self._draw_row(ui, rect, seat, finishes.get(seat))

    def _settle(self) -> None:
        """The player's place is already certain, so leaving early only closes the game."""
        if self._play_out:
            self._play_out.job.cancel()
            self._play_out = None
            self.game = self.game if self.game.over else replace(self.game, closed=True)
            self.services.store.save(self.game)

    def _own_finish(self) -> Finish:
        game, seat = self.game, self.game.config.human or 0
        given_up = Finish(seat, len(game.config.seats) - len(game.finishes), game.payout(seat))
        return next((finish for finish in game.finishes if finish.seat == seat), given_up)

    def _chips(self, seat: int) -> int:
        hand = self.game.hand
        return (hand if hand.finished else hand.setup).stacks[seat]

    def _draw_summary(self, ui: Ui, inside: Rect) -> None:
        game, (seat, place, prize) = self.game, astuple(self._own_finish())
        x, color = inside.centerx, theme.GOLD if prize else theme.FAINT
        ui.circle((x, inside.top + 82), 62, theme.translucent(color, 0.14))
        ui.icon("trophy" if prize else "cards", (x, inside.top + 82), 68, color)
        title = "You win" if place == 1 else f"You finish {ordinal(place)}"
        ui.text(title, (x, inside.top + 184), 34, weight=theme.BOLD, align="center")
        net = prize - game.cost(seat)
        figures = {
            "Prize": (f"{prize:,}", theme.INK),
            "Buy-in": (f"{game.cost(seat):,}", theme.INK),
            "Profit": (
                Amounts().signed(net, cut_from=10**10),
                theme.GREEN if net >= 0 else theme.RED,
            ),
        }
        cells = columns(Rect(inside.left, inside.top + 228, inside.width, 72), len(figures), 8)
        for (label, (value, ink)), cell in zip(figures.items(), cells, strict=True):
            figure(ui, cell, label, value, ink)
        self._draw_progress(ui, Rect(inside.left, inside.top + 352, inside.width, 6))
        again, review, last = rows(Rect(inside.left, inside.bottom - 158, inside.width, 158), 3, 10)
        label = career_words.TO_CAREER if game.config.room else "Play again"
        button(ui, again, label, self._play_again, style="primary", icon="play")
        button(ui, review, "Review your play", self._review, icon="coach")
        trophies, lobby = columns(last, 2, 10)
        button(
            ui,
            trophies,
            career_words.TROPHIES_TITLE,
            self.app.link(routes.Trophies()),
            icon="trophy",
        )
        button(ui, lobby, "Lobby", self.app.home)

    def _draw_progress(self, ui: Ui, bar: Rect) -> None:
        game, entrants = self.game, len(self.game.config.seats)
        text = f"{counted(game.number, 'hand')}, ending at level {game.level}"
        if self._play_out:
            text = f"Playing on: hand {game.number:,}, {entrants - len(game.finishes)} players left"
            progress(ui, bar, len(game.finishes) / (entrants - 1), theme.GOLD)
        ui.text(text, (bar.centerx, bar.top - 20), 14, theme.MUTED, align="center")

    def _draw_row(self, ui: Ui, rect: Rect, seat: int, finish: Finish | None) -> None:
        player, y = self.game.config.seats[seat], rect.centery
        ui.box(rect, theme.RAISED, theme.RADIUS, border=None if player.character else theme.GOLD)
        ink = theme.GOLD if finish and finish.prize else theme.MUTED
        place = ordinal(finish.place) if finish else "–"
        ui.text(place, (rect.left + 34, y), 16, ink, theme.BOLD, align="center")
        portrait = (
            player.character.portrait if player.character else self.services.settings.portrait
        )
        ui.sprite(f"portraits/{portrait}", Rect(rect.left + 68, y - 19, 38, 38))
        ui.text(player.name, (rect.left + 118, y), 16, weight=theme.MEDIUM, width=rect.width - 320)
        at = rect.right - 18, y
        if finish is None:
            ui.text(f"{self._chips(seat):,} chips", at, 14, theme.MUTED, align="right")
        elif finish.prize:
            ui.text(f"{finish.prize:,}", at, 18, theme.GOLD, theme.BOLD, align="right")

    def _play_again(self) -> None:
        if self.game.config.room:
            self.app.go(routes.Career(), instead=True)
        else:
            self.app.go(routes.Play(replace(self.game.config, seed=None)))

    def _review(self) -> None:
        self.app.go(routes.Review(self.game.key))
