"""House rules as the player sets them, and the sheet on which they do."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from game.language import percent, tr, tr_n
from game.rules.house import HouseRules, Straddle
from game.rules.rake import RakeTerms
from game.rules.stakes import Stakes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import Form, button, columns, dropdown, segmented, sheet, toggle
from game.ui.shared import house_words
from game.ui.shared.amounts import Amounts
from game.ui.shell.remembered import Remembered

_BOMB_POTS = (0, 20, 15, 10, 8, 6, 5, 4, 3, 2, 1)
_ANTES = (1, 2, 3, 4, 5, 10)
_RATES = (0, 10, 20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90, 100)
_CAPS = (5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200)
_NOTE = 40


@dataclass(frozen=True)
class HouseChoice(Remembered):
    """It is remembered as a part of the form that it belongs to."""

    ALLOWED: ClassVar = {
        "straddle": [rule.value for rule in Straddle],
        "bomb_pot_every": _BOMB_POTS,
        "bomb_pot_ante": _ANTES,
        "rake_rate": _RATES,
        "rake_cap": _CAPS,
    }

    straddle: str = Straddle.NEVER.value
    bomb_pot_every: int = 0
    bomb_pot_ante: int = 3
    run_it_twice: bool = False
    rake_rate: int = 0
    """Tenths of a percent."""
    rake_cap: int = 30
    """Tenths of a big blind."""

    def rules(self, stakes: Stakes) -> HouseRules:
        """With no big blind there is nothing to straddle."""
        straddle = Straddle(self.straddle) if stakes.big_blind else Straddle.NEVER
        return HouseRules(straddle, self.bomb_pot_every, self.bomb_pot_ante, self.run_it_twice)

    def raked(self, stakes: Stakes) -> Stakes:
        terms = RakeTerms(self.rake_rate / 1000, self.rake_cap / 10)
        return replace(stakes, rake=terms.at(stakes.unit))


NO_CHOICE = HouseChoice()


def draw_house_row(
    ui: Ui,
    form: Form,
    choice: HouseChoice,
    stakes: Stakes,
    on_change: Callable[[HouseChoice], object],
    *,
    cash: bool = True,
) -> None:
    """A button that names the rules in force, and opens the sheet."""
    named = house_words.names(choice.rules(stakes), choice.raked(stakes) if cash else stakes)
    label = " · ".join(named) or tr("Add straddles, bomb pots and more…")
    rect, editor = form.row(tr("House rules"))[0], HouseSheet(choice, stakes, on_change, cash)
    button(ui, rect, label, lambda: ui.push(editor), size=13, name="House rules")


class HouseSheet(Layer):
    overlay = True

    def __init__(
        self,
        choice: HouseChoice,
        stakes: Stakes,
        on_change: Callable[[HouseChoice], object],
        cash: bool,
    ) -> None:
        self._choice, self._stakes = choice, stakes
        self._on_change, self._cash = on_change, cash

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 520, 590, tr("House rules"))
        form, choice = Form(ui, inside), self._choice
        self._draw_straddle(ui, form)
        self._draw_bomb_pots(ui, form)
        change = self._setter("run_it_twice")
        toggle(ui, form.space(28), tr("Run it twice"), choice.run_it_twice, change)
        _note(ui, form, tr(house_words.TWICE))
        self._draw_rake(ui, form)
        clear, done = columns(Rect(inside.left, inside.bottom - 42, inside.width, 42), 2)
        button(ui, clear, tr("Turn all off"), lambda: self._keep(NO_CHOICE), style="ghost")
        button(ui, done, tr("Done"), ui.pop, style="primary", shortcut="return", name="Done")

    def _draw_straddle(self, ui: Ui, form: Form) -> None:
        stakes, (rect,) = self._stakes, form.row(tr("Straddle"))
        if not stakes.big_blind:
            ui.text(tr("A game with antes alone has none."), rect.midleft, 14, theme.MUTED)
            return
        options = {"never": tr("Never"), "optional": tr("By choice"), "always": tr("Every hand")}
        segmented(ui, rect, "Straddle", options, self._choice.straddle, self._setter("straddle"))
        _note(ui, form, house_words.straddle(self._choice.rules(stakes), stakes, Amounts()))

    def _draw_bomb_pots(self, ui: Ui, form: Form) -> None:
        choice, (often, ante) = self._choice, form.row(tr("Bomb pots"), tr("Ante"))
        every = {n: tr_n("Every hand", "Every {count} hands", n) for n in _BOMB_POTS}
        self._choose(ui, often, tr("Bomb pots"), "bomb_pot_every", every | {0: tr("Never")})
        antes = {n: _big_blinds(n) for n in _ANTES}
        self._choose(ui, ante, tr("Bomb pot ante"), "bomb_pot_ante", antes)
        text = tr("In a bomb pot everyone antes, and the betting starts on the flop.")
        if choice.bomb_pot_every:
            text = house_words.bomb_pots(choice.rules(self._stakes), self._stakes, Amounts())
        _note(ui, form, text)

    def _draw_rake(self, ui: Ui, form: Form) -> None:
        if not self._cash:
            (rect,) = form.row(tr("Rake"))
            ui.text(tr("A tournament’s pots are not raked."), rect.midleft, 14, theme.MUTED)
            return
        share, cap = form.row(tr("Rake"), tr("Cap"))
        rates = {rate: percent(rate / 1000, None) for rate in _RATES}
        self._choose(ui, share, tr("Rake"), "rake_rate", rates | {0: tr("None")})
        caps = {n: tr("{cap:g} big blinds", cap=n / 10) for n in _CAPS}
        caps[10] = _big_blinds(1)
        self._choose(ui, cap, tr("Rake cap"), "rake_cap", caps)
        rake = self._choice.raked(self._stakes).rake
        usual = tr("Card rooms take about 5% of each pot, which makes tighter play pay.")
        _note(ui, form, house_words.rake(rake, Amounts()) if rake else usual)

    def _choose(self, ui: Ui, rect: Rect, name: str, field: str, options: dict[int, str]) -> None:
        dropdown(ui, rect, name, options, getattr(self._choice, field), self._setter(field))

    def _setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self._keep(replace(self._choice, **{field: value}))

    def _keep(self, choice: HouseChoice) -> None:
        self._choice = choice
        self._on_change(choice)


def _big_blinds(count: int) -> str:
    return tr_n("{count} big blind", "{count} big blinds", count)


def _note(ui: Ui, form: Form, text: str) -> None:
    """Of a fixed height, so that the controls below stay put as the words change."""
    form.gap(-6)
    ui.paragraph(text, form.space(_NOTE), 13, theme.MUTED)
