"""A tournament's standings. If the player went out early, the bots finish it meanwhile."""

from dataclasses import replace

from game.language import number, ordinal, tr, tr_n
from game.play.standings import standings
from game.play.state import Game
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, figure, header, panel, progress, rows
from game.ui.results.play_out import PlayOut, share_out
from game.ui.shared.amounts import Amounts
from game.ui.shared.career.titles import title_of
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.field.rows import StandingsList

_SUMMARY_WIDTH = 440


class ResultsScene(Scene):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game, self._rows = game, standings(game)
        self._list = StandingsList(self.services.settings.portrait, "top")
        self._play_out = None if game.over else PlayOut(self.services, game)

    def update(self, dt: float) -> bool:
        play_out, shown = self._play_out, self.game
        if not play_out:
            return False
        done, game = play_out.job.poll(), play_out.game
        if done or game.number != shown.number or game.field_after is not shown.field_after:
            self.game, self._rows = game, standings(game)
        if done:
            if play_out.job.error:
                self.app.toast(play_out.job.error, error=True)
            self._settle()
        return done or self.game is not shown

    def leave(self) -> None:
        self._settle()

    def draw(self, ui: Ui) -> None:
        game = self.game
        players = tr_n("{count} player", "{count} players", game.config.field_size)
        body = header(ui, tr("Results"), f"{title_of(game.config)} · {players}")
        self._draw_summary(ui, panel(ui, Rect(body.topleft, (_SUMMARY_WIDTH, body.height))))
        left = body.left + _SUMMARY_WIDTH + 16
        inside = panel(ui, Rect(left, body.top, body.right - left, body.height), tr("Standings"))
        choices = Rect(inside.right - 330, inside.top - 44, 330, 34)
        self._list.draw(ui, inside, self._rows, choices)

    def _settle(self) -> None:
        """The player's place is already certain, so leaving early only closes the game."""
        if self._play_out:
            self._play_out.job.cancel()
            self._play_out = None
            self.game = self.game if self.game.over else replace(self.game, closed=True)
            self.services.store.save(self.game)

    def _draw_summary(self, ui: Ui, inside: Rect) -> None:
        game, seat = self.game, self.game.config.human or 0
        place, prize = game.human_place or game.players_left, game.payout(seat)
        x, color = inside.centerx, theme.GOLD if prize else theme.FAINT
        ui.circle((x, inside.top + 82), 62, theme.translucent(color, 0.14))
        ui.icon("trophy" if prize else "cards", (x, inside.top + 82), 68, color)
        title = tr("You win") if place == 1 else tr("You finish {place}", place=ordinal(place))
        ui.text(title, (x, inside.top + 184), 34, weight=theme.BOLD, align="center")
        net = prize - game.cost(seat)
        if game.config.room:  # A season's entry is paid for the player, who cannot lose by it.
            net = max(net, -game.config.purse)
        figures = {
            tr("Prize"): (number(prize), theme.INK),
            tr("Buy-in"): (number(game.cost(seat)), theme.INK),
            tr("Profit"): (
                Amounts().signed(net, cut_from=10**10),
                theme.GREEN if net >= 0 else theme.RED,
            ),
        }
        cells = columns(Rect(inside.left, inside.top + 228, inside.width, 72), len(figures), 8)
        for (label, (value, ink)), cell in zip(figures.items(), cells, strict=True):
            figure(ui, cell, label, value, ink)
        self._draw_progress(ui, Rect(inside.left, inside.top + 352, inside.width, 6))
        again, review, last = rows(Rect(inside.left, inside.bottom - 158, inside.width, 158), 3, 10)
        label = tr("Back to the career") if game.config.room else tr("Play again")
        button(ui, again, label, self._play_again, style="primary", icon="play")
        button(ui, review, tr("Review your play"), self._review, icon="coach")
        trophies, lobby = columns(last, 2, 10)
        button(
            ui,
            trophies,
            tr("Trophies"),
            self.app.link(routes.Trophies()),
            icon="trophy",
        )
        button(ui, lobby, tr("Lobby"), self.app.home)

    def _draw_progress(self, ui: Ui, bar: Rect) -> None:
        game = self.game
        hands = game.field_after.rounds if game.field_after else game.number
        text = tr_n(
            "{count:,} hand, ending at level {level}",
            "{count:,} hands, ending at level {level}",
            hands,
            level=game.level,
        )
        if self._play_out:
            text = tr_n(
                "Playing on: hand {hand:,}, {count} player left",
                "Playing on: hand {hand:,}, {count} players left",
                game.players_left,
                hand=hands,
            )
            progress(ui, bar, share_out(game), theme.GOLD)
        ui.text(text, (bar.centerx, bar.top - 20), 14, theme.MUTED, align="center")

    def _play_again(self) -> None:
        if self.game.config.room:
            self.app.go(routes.career_of(self.game.config), instead=True)
        else:
            self.app.go(routes.Play(replace(self.game.config, seed=None)))

    def _review(self) -> None:
        self.app.go(routes.Review(self.game.key))
