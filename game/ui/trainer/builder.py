"""The form that describes a spot, to train it or to save it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.coach.training.conditions import BIG_BLIND
from game.coach.training.entries import why_impossible
from game.coach.training.exercises import delete_spot, save_spot, saved_spots
from game.coach.training.scenario import DEPTHS, Scenario, positions
from game.odds.combos import CLASSES, by_class
from game.odds.ranges import MAX_LENGTH, RangeError, parse_range
from game.play.background import Lane
from game.play.job import Job
from game.rules.actions import PREFLOP
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Layer, Ui
from game.ui.kit.widgets import (
    Choice,
    Dialog,
    Form,
    TextField,
    button,
    caption,
    dropdown,
    header,
    panel,
    segmented,
)
from game.ui.shared.range_chart import draw_range
from game.ui.shared.words import POSITION_NAMES, sentence_case
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.trainer import words
from game.ui.trainer.preferences import opponents
from game.ui.trainer.seating_plan import draw_seating_plan

_TABLE = Rect(theme.MARGIN, 84, 780, 214)
_SPOT = Rect(theme.MARGIN, 312, 780, 300)
_PREVIEW = Rect(834, 84, 406, 528)
_FOOT = Rect(theme.MARGIN, 626, 1200, 66)
_LONGEST_NAME = 48
_ANTES = (0, False), (BIG_BLIND // 10, False), (BIG_BLIND, True)
"""Each with whether the big blind pays it for everybody."""


class BuilderScene(Scene):
    """`table_for` makes the scene that trains a scenario under a title."""

    def __init__(
        self,
        app: App,
        scenario: Scenario,
        table_for: Callable[[Scenario, str], Layer],
        title: str = "",
    ) -> None:
        super().__init__(app)
        self.scenario, self._table_for = scenario, table_for
        self.problem, self._opponents = "", opponents(self.services)
        if scenario.opponent not in self._opponents:
            self.scenario = replace(scenario, opponent=None)
        self._saved = saved_spots(self.services.store)
        self._saved_as = title if title in self._saved else ""
        self._hands = TextField(
            words.HANDS,
            scenario.hands or "",
            on_change=lambda text: self._change("hands", text.strip() or None),
            placeholder=words.ANY_HANDS,
            longest=MAX_LENGTH,
        )
        self._name = TextField(
            words.NAME, self._saved_as, on_submit=self._save, longest=_LONGEST_NAME
        )
        self._check: Job[str] | None = None
        self._examine()

    def update(self, dt: float) -> bool:
        if not (self._check and self._check.poll()):
            return False
        self.problem = sentence_case(self._check.value or self._check.error)
        return True

    def draw(self, ui: Ui) -> None:
        header(ui, words.BUILD, words.BUILDER_SUBTITLE)
        self._draw_table(ui, Form(ui, panel(ui, _TABLE, words.THE_TABLE)))
        self._draw_spot(ui, Form(ui, panel(ui, _SPOT, words.THE_SPOT)))
        inside = panel(ui, _PREVIEW)
        draw_seating_plan(ui, Rect(inside.left + 28, inside.top + 20, 310, 144), self.scenario)
        chart = Rect(inside.centerx - 132, inside.bottom - 264, 264, 264)
        caption(ui, words.HANDS_DEALT, (chart.left, chart.top - 16))
        draw_range(ui, chart, self._chart)
        self._draw_foot(ui)

    def _draw_table(self, ui: Ui, form: Form) -> None:
        choose = partial(self._choose, ui)
        seats, depth, ante, game = form.row(words.SEATS, words.STACKS, words.ANTES, words.GAME)
        sizes = {count: words.table_name(count) for count in range(MIN_SEATS, MAX_SEATS + 1)}
        choose(seats, words.SEATS, "seats", sizes)
        self._draw_conditions(ui, depth, ante, game)
        places = _or_any({at: POSITION_NAMES[at] for at in positions(self.scenario.seats)})
        own, rival, pot, opponent = form.row(words.POSITION, words.RIVAL, words.POT, words.OPPONENT)
        choose(own, words.POSITION, "position", places)
        choose(rival, words.RIVAL, "rival", places)
        choose(pot, words.POT, "pot", _or_any(words.POTS))
        choose(opponent, words.OPPONENT, "opponent", self._opponents)

    def _draw_conditions(self, ui: Ui, depth: Rect, ante: Rect, game: Rect) -> None:
        now = self.scenario.conditions

        def change(**fields: Any) -> None:
            self._change("conditions", replace(now, **fields))

        depths = {each: words.DEPTH.format(depth=each) for each in DEPTHS}
        even, shown = (0, words.AS_PLAYED) if now.stacks else (self.scenario.depth, "")
        dropdown(ui, depth, words.STACKS, depths, even, partial(self._change, "depth"), shown=shown)
        own = now.ante, now.big_blind_ante
        antes = {each: words.ante_name(*each) for each in (*_ANTES, own)}
        dropdown(
            ui, ante, words.ANTES, antes, own, lambda a: change(ante=a[0], big_blind_ante=a[1])
        )
        dropdown(ui, game, words.GAME, words.LIMITS, now.limit, lambda limit: change(limit=limit))

    def _draw_spot(self, ui: Ui, form: Form) -> None:
        (streets,), street = form.row(words.STREET), self.scenario.street
        segmented(ui, streets, words.STREET, words.STREETS, street, partial(self._change, "street"))
        choices: dict[str, tuple[str, Mapping[Any, str]]] = {
            words.ROLE: ("raiser", words.ROLES),
            words.DECISION: ("facing_bet", words.DECISIONS),
            words.FLOP_KIND: ("texture", words.TEXTURES),
        }
        with ui.faded(0.45 if street is PREFLOP else 1):
            places = form.row(*choices)
        if street is PREFLOP:
            row = places[0].union(places[-1])
            ui.box(row, None, theme.RADIUS, border=theme.LINE)
            ui.text(words.ONLY_AFTER_THE_FLOP, row.center, 14, theme.FAINT, align="center")
        else:
            for (name, (field, options)), place in zip(choices.items(), places, strict=True):
                self._choose(ui, place, name, field, _or_any(options))
        self._hands.draw(ui, *form.row(words.HANDS), invalid=not any(self._chart))
        if self.problem:
            form.problem(self.problem)

    def _draw_foot(self, ui: Ui) -> None:
        ui.box(_FOOT, theme.PANEL, 14, border=theme.LINE)
        top, ready = _FOOT.centery - 21, not self.problem
        end = ui.text(words.NAME, (_FOOT.left + 20, _FOOT.centery), 13, theme.MUTED).right
        self._name.placeholder = words.title_of(self.scenario)
        name = Rect(end + 12, top, 400, 42)
        self._name.draw(ui, name, invalid=self._name_taken)
        save = Rect(name.right + 10, top, 100, 42)
        able = ready and not self._name_taken
        button(ui, save, words.SAVE, self._save, shortcut="ctrl+s", enabled=able)
        if self._saved_as:
            save = save.move(110, 0)
            button(ui, save, words.DELETE, self._ask_to_delete)
        if self._name_taken:
            ui.text(words.NAME_TAKEN, (save.right + 14, _FOOT.centery), 13, theme.RED)
        start = Rect(_FOOT.right - 212, top, 200, 42)
        draw = partial(button, ui, start, words.START, self._start, style="primary", size=17)
        draw(shortcut="return", hint="Enter", enabled=ready)

    def _choose(
        self, ui: Ui, rect: Rect, name: str, field: str, options: Mapping[Any, str]
    ) -> None:
        value = getattr(self.scenario, field)
        dropdown(ui, rect, name, options, value, partial(self._change, field))

    def _change(self, field: str, value: Any) -> None:
        scenario = replace(self.scenario, **{field: value})
        if field in ("seats", "depth"):
            scenario = scenario.evened()
        there = positions(scenario.seats)
        own, rival = (at if at in there else None for at in (scenario.position, scenario.rival))
        self.scenario = replace(scenario, position=own, rival=rival)
        self._examine()

    def _examine(self) -> None:
        self._chart: tuple[float, ...] = (0.0,) * CLASSES
        with suppress(RangeError):  # The check below says what is wrong with it.
            self._chart = tuple(by_class(parse_range(self.scenario.hands or "random")).tolist())
        if self._check:
            self._check.cancel()
        work = partial(why_impossible, self.scenario)
        self._check = Job(self.services.background, Lane.COACH, work)

    @property
    def _title(self) -> str:
        return self._name.text.strip() or words.title_of(self.scenario)

    @property
    def _name_taken(self) -> bool:
        return self._title != self._saved_as and self._title in self._saved

    def _start(self) -> None:
        self.app.replace(self._table_for(self.scenario, self._title))

    def _save(self) -> None:
        if self.problem or self._name_taken:
            return
        title = save_spot(self.services.store, self._title, self.scenario, self._saved_as)
        self._saved, self._saved_as = saved_spots(self.services.store), title
        self.app.toast(words.WAS_SAVED.format(title=title))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            delete_spot(self.services.store, self._saved_as)
            self.app.pop()

        question = words.DELETE_QUESTION.format(title=self._saved_as)
        choices = [Choice(words.DELETE, delete, "danger"), Choice(words.KEEP, style="primary")]
        self.app.push(Dialog(words.DELETE_TITLE, question, choices))


def _or_any(options: Mapping[Any, str]) -> dict[Any, str]:
    return {None: words.ANY, **options}
