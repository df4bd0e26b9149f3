"""The form that describes a spot, to train it or to save it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.coach.training.conditions import BIG_BLIND
from game.coach.training.entries import why_impossible
from game.coach.training.exercises import delete_spot, save_spot, saved_spots
from game.coach.training.scenario import DEPTHS, TEXTURE_NAMES, Pot, Scenario, positions
from game.language import marked, tr, tr_each, tr_in, tr_n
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
from game.ui.shared.spelling import POSITION_NAMES, STREET_NAMES, sentence_case
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.trainer.preferences import opponents
from game.ui.trainer.seating_plan import draw_seating_plan
from game.ui.trainer.spelling import (
    DECISIONS,
    LIMITS,
    RAKES,
    ROLES,
    ante_name,
    rake_name,
    table_name,
    title_of,
)

_POTS = {
    Pot.UNOPENED: marked("Unopened"),
    Pot.LIMPED: marked("Limped"),
    Pot.RAISED: marked("Raised"),
    Pot.THREE_BET: marked("Three-bet"),
    Pot.FOUR_BET: marked("Four-bet"),
}

_TABLE = Rect(theme.MARGIN, 84, 780, 214)
_SPOT = Rect(theme.MARGIN, 312, 780, 300)
_PREVIEW = Rect(834, 84, 406, 528)
_FOOT = Rect(theme.MARGIN, 626, 1200, 66)
_LONGEST_NAME = 48
_BESIDE_THE_BETTING = {"conditions", "facing_bet", "texture", "hands", "opponent"}
"""The fields that can change while a real hand's betting stays."""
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
            tr("Your hands"),
            scenario.hands or "",
            on_change=lambda text: self._change("hands", text.strip() or None),
            placeholder=tr("Any, or a range such as 22-99, ATs+, KQo"),
            longest=MAX_LENGTH,
        )
        self._name = TextField(
            tr("Name"), self._saved_as, on_submit=self._save, longest=_LONGEST_NAME
        )
        self._check: Job[str] | None = None
        self._examine()

    def update(self, dt: float) -> bool:
        if not (self._check and self._check.poll()):
            return False
        self.problem = sentence_case(self._check.value or self._check.error)
        return True

    def draw(self, ui: Ui) -> None:
        header(ui, tr("Build a spot"), tr("Anything left at Any changes from deal to deal"))
        self._draw_table(ui, Form(ui, panel(ui, _TABLE, tr("The table"))))
        self._draw_spot(ui, Form(ui, panel(ui, _SPOT, tr("The spot"))))
        inside = panel(ui, _PREVIEW)
        draw_seating_plan(ui, Rect(inside.left + 28, inside.top + 20, 310, 144), self.scenario)
        chart = Rect(inside.centerx - 132, inside.bottom - 264, 264, 264)
        caption(ui, tr("Dealt where sound play would have them"), (chart.left, chart.top - 16))
        draw_range(ui, chart, self._chart)
        self._draw_foot(ui)

    def _draw_table(self, ui: Ui, form: Form) -> None:
        choose = partial(self._choose, ui)
        seats, *conditions = form.row(
            tr("Seats"), tr("Stacks"), tr("Antes"), tr("Game"), tr("Rake")
        )
        sizes = {count: table_name(count) for count in range(MIN_SEATS, MAX_SEATS + 1)}
        choose(seats, tr("Seats"), "seats", sizes)
        self._draw_conditions(ui, *conditions)
        places = _or_any({at: tr(POSITION_NAMES[at]) for at in positions(self.scenario.seats)})
        captions = (
            tr("Your position"),
            tr("Opponent’s position"),
            tr("Kind of pot"),
            tr("In the pot"),
            tr("Opponent"),
        )
        own, rival, pot, crowd, opponent = form.row(*captions)
        choose(own, tr("Your position"), "position", places)
        choose(rival, tr("Opponent’s position"), "rival", places)
        choose(pot, tr("Kind of pot"), "pot", _or_any(tr_each(_POTS)))
        crowds = {
            n: tr_n("{count} player", "{count} players", n)
            for n in range(2, self.scenario.seats + 1)
        }
        choose(crowd, tr("In the pot"), "crowd", {None: crowds.pop(2), **crowds})
        choose(opponent, tr("Opponent"), "opponent", self._opponents)

    def _draw_conditions(self, ui: Ui, depth: Rect, ante: Rect, game: Rect, rake: Rect) -> None:
        now = self.scenario.conditions

        def change(**fields: Any) -> None:
            self._change("conditions", replace(now, **fields))

        depths = {each: tr("{depth} big blinds", depth=each) for each in DEPTHS}
        even, shown = (0, tr("As in the hand")) if now.stacks else (self.scenario.depth, "")
        dropdown(ui, depth, tr("Stacks"), depths, even, partial(self._change, "depth"), shown=shown)
        own = now.ante, now.big_blind_ante
        antes = {each: ante_name(*each) for each in (*_ANTES, own)}
        dropdown(
            ui, ante, tr("Antes"), antes, own, lambda a: change(ante=a[0], big_blind_ante=a[1])
        )
        dropdown(
            ui, game, tr("Game"), tr_each(LIMITS), now.limit, lambda limit: change(limit=limit)
        )
        rakes = {each: rake_name(each) for each in (*RAKES, now.rake)}
        if now.prizes:
            rakes = {now.rake: rakes[now.rake]}
        dropdown(ui, rake, tr("Rake"), rakes, now.rake, lambda each: change(rake=each))

    def _draw_spot(self, ui: Ui, form: Form) -> None:
        (streets,), street = form.row(tr("Start on")), self.scenario.street
        segmented(
            ui,
            streets,
            tr("Start on"),
            tr_each(STREET_NAMES),
            street,
            partial(self._change, "street"),
        )
        choices: dict[str, tuple[str, Mapping[Any, str]]] = {
            tr("Your role"): ("raiser", tr_each(ROLES)),
            tr("Decision"): ("facing_bet", tr_each(DECISIONS)),
            tr("Flop"): ("texture", tr_each(TEXTURE_NAMES)),
        }
        with ui.faded(0.45 if street is PREFLOP else 1):
            places = form.row(*choices)
        if street is PREFLOP:
            row = places[0].union(places[-1])
            ui.box(row, None, theme.RADIUS, border=theme.LINE)
            ui.text(
                tr("Start on the flop or later to choose these."),
                row.center,
                14,
                theme.FAINT,
                align="center",
            )
        else:
            for (name, (field, options)), place in zip(choices.items(), places, strict=True):
                self._choose(ui, place, name, field, _or_any(options))
        self._hands.draw(ui, *form.row(tr("Your hands")), invalid=not any(self._chart))
        if self.problem:
            form.problem(self.problem)

    def _draw_foot(self, ui: Ui) -> None:
        ui.box(_FOOT, theme.PANEL, 14, border=theme.LINE)
        top, ready = _FOOT.centery - 21, not self.problem
        end = ui.text(tr("Name"), (_FOOT.left + 20, _FOOT.centery), 13, theme.MUTED).right
        self._name.placeholder = title_of(self.scenario)
        name = Rect(end + 12, top, 400, 42)
        self._name.draw(ui, name, invalid=self._name_taken)
        save = Rect(name.right + 10, top, 100, 42)
        able = ready and not self._name_taken
        button(ui, save, tr("Save"), self._save, shortcut="ctrl+s", enabled=able)
        if self._saved_as:
            save = save.move(110, 0)
            button(ui, save, tr("Delete"), self._ask_to_delete)
        if self._name_taken:
            ui.text(
                tr("Another saved spot has this name."),
                (save.right + 14, _FOOT.centery),
                13,
                theme.RED,
            )
        start = Rect(_FOOT.right - 212, top, 200, 42)
        draw = partial(button, ui, start, tr("Start"), self._start, style="primary", size=17)
        draw(shortcut="return", hint=tr_in("key", "Enter"), enabled=ready)

    def _choose(
        self, ui: Ui, rect: Rect, name: str, field: str, options: Mapping[Any, str]
    ) -> None:
        value = getattr(self.scenario, field)
        dropdown(ui, rect, name, options, value, partial(self._change, field))

    def _change(self, field: str, value: Any) -> None:
        scenario = replace(self.scenario, **{field: value})
        if field in ("seats", "depth"):
            scenario = scenario.evened()
        if field not in _BESIDE_THE_BETTING and scenario != self.scenario:
            scenario = scenario.unscripted()
        if (scenario.crowd or 0) > scenario.seats:
            scenario = replace(scenario, crowd=None)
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
        return self._name.text.strip() or title_of(self.scenario)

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
        self.app.toast(tr("Saved as “{title}”.", title=title))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            delete_spot(self.services.store, self._saved_as)
            self.app.pop()

        question = tr("“{title}” will leave your saved spots.", title=self._saved_as)
        choices = [Choice(tr("Delete"), delete, "danger"), Choice(tr("Keep"), style="primary")]
        self.app.push(Dialog(tr("Delete this spot?"), question, choices))


def _or_any(options: Mapping[Any, str]) -> dict[Any, str]:
    return {None: tr("Any"), **options}
