"""The lobby's top line: the player, their rating and bankroll, and Settings, About and Quit."""

from functools import partial

from game.language import number, tr
from game.records.store.bankroll import Bankroll
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Point, Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Dialog, button, tile
from game.ui.lobby.rating import RatingTile
from game.ui.shared.career.bankrolls import why_two
from game.ui.shared.language_choice import language_choice
from game.ui.shared.player import shown_name
from game.ui.shared.setup.pictures import portrait
from game.ui.shell.app import App


def draw_top(ui: Ui, app: App, bankroll: Bankroll, rating: RatingTile) -> None:
    ui.sprite("logo", Rect(theme.MARGIN, 20, 218, 56))
    links = (
        (tr("Settings"), "settings", app.link(routes.Settings())),
        (tr("About"), "info", app.link(routes.About())),
        (tr("Quit"), "close", app.quit),
    )
    widths = [ui.measure(label, 14, theme.SEMIBOLD) + 50 for label, _, _ in links]
    left = theme.WIDTH - theme.MARGIN - sum(widths)
    tongue = Rect(left - 76, 30, 68, 36)
    purse = _draw_bankroll(ui, app, bankroll, tongue.left - 14)
    you = _draw_player(ui, app, rating.draw(ui, purse).move(-10, 0).topleft)
    language_choice(ui, tongue, app.services, brief=True)
    for (label, icon, on_click), width in zip(links, widths, strict=True):
        button(ui, Rect(left, 30, width, 36), label, on_click, style="ghost", size=14, icon=icon)
        left += width
    if not app.services.store.saving:
        explain = partial(show_notices, app, app.services.notices[-1:])
        badge = Rect(you.left - 150, you.top + 8, 136, 36)
        button(ui, badge, tr("Not saving"), explain, style="danger", size=14, icon="warning")


def show_notices(app: App, notices: list[str]) -> None:
    app.push(Dialog(tr("About your saved games"), "\n\n".join(notices)))


def _draw_bankroll(ui: Ui, app: App, bankroll: Bankroll, right: float) -> Rect:
    chips = number(bankroll.chips)
    label = tr("Free-play bankroll")
    width = max(ui.measure(chips, 18, theme.BOLD), ui.measure(label, 12)) + 100
    purse = Rect(right - width, 22, width, 52)
    tile(ui, purse, "Bankroll", partial(_explain_bankroll, app, bankroll))
    ui.sprite("chips/1000", Rect(purse.left + 14, purse.top + 14, 35, 28))
    ui.sprite("chips/1000", Rect(purse.left + 14, purse.top + 9.5, 35, 28))
    ui.icon("info", (purse.right - 20, purse.centery), 16, theme.MUTED)
    ui.text(label, (purse.left + 60, purse.top + 16), 12, theme.MUTED)
    ui.text(chips, (purse.left + 60, purse.top + 34), 18, theme.GOLD, theme.BOLD)
    return purse


def _draw_player(ui: Ui, app: App, corner: Point) -> Rect:
    name = shown_name(app.services.settings.name)
    width = min(ui.measure(name, 15, theme.SEMIBOLD), 180) + 68
    you = Rect(corner[0] - width, corner[1], width, 52)
    if ui.add(Control("Your name", you, app.link(routes.Settings()), focusable=False)).hovered:
        ui.box(you, theme.RAISED, 14)
    portrait(ui, app.services.settings.portrait, (you.left + 26, you.centery), 17)
    ui.text(name, (you.left + 54, you.centery), 15, weight=theme.SEMIBOLD, width=180)
    return you


def _explain_bankroll(app: App, purse: Bankroll) -> None:
    lines = [
        tr(
            "You have {chips:,} in play money. It carries over from game to game.",
            chips=purse.chips,
        )
    ]
    if purse.in_play:
        lines.append(
            tr("Another {chips:,} went into games that are still open.", chips=purse.in_play)
        )
    lines.append(tr("If you cannot afford a seat, the house lends the rest and forgives a loss."))
    if purse.gifts:
        lines.append(tr("So far it has forgiven {chips:,}.", chips=purse.gifts))
    app.push(Dialog(tr("Your bankroll"), f"{' '.join(lines)}\n\n{why_two()}"))
