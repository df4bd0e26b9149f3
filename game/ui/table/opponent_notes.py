"""What the player knows of each opponent: their figures so far, and their character on hover."""

from collections.abc import Callable, Sequence
from functools import partial

from game.language import number, tr
from game.play.background import Lane
from game.play.bot import Character
from game.play.field.crowd import quirk_of
from game.play.job import Job
from game.play.state import Game
from game.play.tracker import Rate, Tally, tally
from game.rules.hand import Hand
from game.ui.kit import theme
from game.ui.kit.canvas import Point, Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import popover
from game.ui.shared.setup.opponents import rank_of
from game.ui.shared.spelling import percent
from game.ui.shell.services import Services

_WIDTH, _PADDING, _ROW = 264, 14, 20
_STYLE_SIZE, _TALLEST_STYLE = 13, 120


class OpponentNotes:
    def __init__(self, services: Services, game: Game) -> None:
        self._services = services
        self._tallies: dict[str, Tally] = {}
        self._written: dict[str, str] = {}
        self._earlier: list[Job[dict[str, Tally]]] = []
        self._first_pointer: Point | None = None
        self.notes: dict[int, str] = {}
        """By seat: the shares of hands played and raised, and the number of hands seen."""
        # A resumed game's finished hand is among the stored ones.
        self._counted = game.hand if game.hand.finished else None
        self.seat(game)

    def seat(self, game: Game) -> None:
        """Looks up whoever is new at the table."""
        self._seats, store = game.config.seats, self._services.store
        new = [name for name in game.config.names if name not in self._tallies]
        self._tallies |= dict.fromkeys(new, Tally())
        self._written |= {name: str(store.notes.get(name)) for name in new}
        earlier = partial(store.statistics.opponents, new)
        self._earlier += [Job(self._services.background, Lane.FILES, earlier)] if new else []
        self._write_notes()

    def update(self) -> bool:
        """True when the figures from earlier games have just arrived."""
        if not (self._earlier and self._earlier[0].poll()):
            return False
        for name, counts in (self._earlier.pop(0).value or {}).items():
            self._tallies[name] += counts
        self._write_notes()
        return True

    def count(self, hand: Hand) -> None:
        if hand is not self._counted:
            for seat, counts in tally(hand).items():
                self._tallies[self._seats[seat].name] += counts
            self._write_notes()

    def _write_notes(self) -> None:
        self.notes = {
            index: in_brief(seen)
            for index, seat in enumerate(self._seats)
            if seat.character and (seen := self._tallies[seat.name]).hands
        }

    def draw(self, ui: Ui, plates: Sequence[Rect], on_click: Callable[[int], object]) -> None:
        # The click that opened the table may have left the pointer on a seat.
        self._first_pointer = self._first_pointer or ui.mouse
        meant = ui.keyboard or ui.mouse != self._first_pointer
        for index, seat in enumerate(self._seats):
            if seat.character and not seat.vacant:
                plate = plates[index]
                control = Control(f"Seat {index}", plate, partial(on_click, index), radius=26)
                if ui.add(control).pointed and meant:
                    draw_card(
                        ui,
                        plate,
                        seat.name,
                        seat.character,
                        self._tallies[seat.name],
                        self._written[seat.name],
                    )


def in_brief(seen: Tally) -> str:
    return f"{_percent(seen.rate('vpip'))} / {_percent(seen.rate('pfr'))} · {number(seen.hands)}"


def _percent(rate: Rate) -> str:
    return "–" if rate.value is None else f"{100 * rate.value:.0f}"


def draw_card(
    ui: Ui, plate: Rect, name: str, character: Character | None, seen: Tally, note: str
) -> None:
    rates = {
        tr("Plays a hand (VPIP)"): seen.rate("vpip"),
        tr("Raises before the flop (PFR)"): seen.rate("pfr"),
        tr("Re-raises (3-bet)"): seen.rate("three_bet"),
        tr("Bets or raises after the flop"): seen.rate("aggression"),
        tr("Goes to showdown"): seen.rate("wtsd"),
    }
    rows = {tr("Hands seen"): number(seen.hands)}
    if seen.hands:
        rows |= {label: percent(rate.value) for label, rate in rates.items()}
    plays = f"{tr(character.style)} {quirk_of(character)}".strip() if character else ""
    about = "\n".join(filter(None, (plays, note and tr("Your note: {note}", note=note))))
    width = _WIDTH - 2 * _PADDING
    style = min(ui.paragraph_height(about, width, _STYLE_SIZE), _TALLEST_STYLE)
    rect = Rect(0, 0, _WIDTH, 2 * _PADDING + 30 + style + _ROW * len(rows))
    if plate.centery < theme.HEIGHT / 2:
        rect.midtop = plate.centerx, plate.bottom + 18
    else:
        rect.midbottom = plate.centerx, plate.top - 8
    popover(ui, rect)
    left, right, y = rect.left + _PADDING, rect.right - _PADDING, rect.top + _PADDING + 8
    level = rank_of(character) if character else ""
    end = ui.text(level, (right, y), 13, theme.GOLD, theme.SEMIBOLD, align="right").left
    ui.text(name, (left, y), 15, weight=theme.BOLD, width=end - left - 8, shrink=0.8)
    ui.paragraph(about, Rect(left, y + 14, width, style), _STYLE_SIZE)
    y += style + 22 + _ROW / 2
    for label, figure in rows.items():
        ui.text(label, (left, y), 13, theme.MUTED)
        ui.text(figure, (right, y), 13, weight=theme.SEMIBOLD, align="right")
        y += _ROW
