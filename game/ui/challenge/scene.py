"""One challenge, in three steps: send its code, play it, and swap results."""

from functools import partial

from game.language import marked, tr
from game.records.codes import CodeError
from game.records.results import Result, compare, read_result, result_of, write_result
from game.ui import routes
from game.ui.challenge.comparison import Comparison
from game.ui.challenge.saved import Challenges
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, button, header, panel
from game.ui.shared.amounts import Amounts
from game.ui.shared.code_entry import CodeEntry
from game.ui.shared.name_field import name_field
from game.ui.shared.setup.pictures import seat_places, seated, small_table
from game.ui.shared.spelling import hand_count
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_UNEQUAL = marked(
    "The bots play differently in this release, so you are not on equal terms with a friend who "
    "played the earlier ones."
)


class ChallengeScene(Scene):
    def __init__(self, app: App, code: str) -> None:
        super().__init__(app)
        self.code = code
        self.challenges = Challenges(self.services)
        self.entry = CodeEntry(tr("Your friend’s result code"), self._add_result)
        self.name = name_field(self.services)
        self.mine: Result | None = None
        self.comparison: Comparison | None = None
        self.problem = ""
        self._load()

    def update(self, dt: float) -> bool:
        return bool(self.comparison and self.comparison.graph.follow(self.app.ui.mouse))

    def draw(self, ui: Ui) -> None:
        page = header(ui, tr("Challenge"), self.challenge.title)
        send, play, swap = (
            Rect(page.left, page.top + top, 500, height)
            for top, height in ((0, 158), (172, 206), (392, 216))
        )
        form = _step(
            ui, send, 1, tr("Send the code to a friend"), done=bool(self.challenge.friends)
        )
        if self.challenge.outdated:
            form.note(tr("It deals the same cards and seats, but the bots have changed since."))
        else:
            form.note(tr("It deals the same cards, seats and bots on any computer."))
        self._draw_code(ui, form.space(42), self.code, tr("Copy code"))
        self._draw_play(ui, _step(ui, play, 2, tr("Play your hands"), done=self.challenge.played))
        form = _step(
            ui, swap, 3, tr("Compare results"), done=bool(self.mine and self.challenge.friends)
        )
        form.note(tr("Paste the result code that your friend sends back."))
        self.entry.draw(ui, form)
        area = panel(ui, Rect(page.left + 516, page.top, page.width - 516, page.height))
        if self.comparison:
            self.comparison.draw(ui, area)
        else:
            self._draw_waiting(ui, area)

    def _draw_play(self, ui: Ui, form: Form) -> None:
        game = self.challenge.game
        if self.mine:
            form.note(tr("Send your friend this result code."))
            signed = self.mine._replace(name=self.services.settings.name)
            self._draw_code(ui, form.space(42), write_result(signed), tr("Copy result"))
            row = form.space(36)
            ui.text(tr("Sign it as"), row.midleft, 14, theme.MUTED)
            self.name.draw(ui, Rect(row.left + 80, row.top, row.width - 194, row.height), size=14)
        elif self.problem:
            form.problem(self.problem)
        elif game:
            self._note(
                form,
                tr(
                    "You are on hand {number} of {count}.",
                    number=game.number,
                    count=game.config.hands,
                ),
            )
            resume = self.app.link(routes.Resume(game.key))
            button(ui, form.space(52), tr("Continue"), resume, style="primary", size=18)
        else:
            self._note(
                form, tr("You get one attempt. You can stop and come back to it at any time.")
            )
            play = self.app.link(routes.Play(self.challenge.config))
            button(ui, form.space(52), tr("Deal me in"), play, style="primary", size=18)

    def _note(self, form: Form, text: str) -> None:
        if self.challenge.outdated:
            form.problem(tr(_UNEQUAL))
        form.note(text)

    def _draw_code(self, ui: Ui, row: Rect, code: str, name: str) -> None:
        box = Rect(row.topleft, (row.width - 114, row.height))
        ui.box(box, theme.NIGHT, theme.RADIUS, border=theme.LINE)
        at, room = (box.left + 12, box.centery), box.width - 24
        ui.text(code, at, 15, theme.GOLD, theme.MEDIUM, width=room, shrink=0.7)
        place = Rect(row.right - 104, row.top, 104, row.height)
        copy = partial(self.app.copy, code, tr("Copied. Paste it into a message to your friend."))
        button(ui, place, tr("Copy"), copy, icon="copy", name=name)

    def _draw_waiting(self, ui: Ui, area: Rect) -> None:
        config = self.challenge.config
        table = Rect(area.centerx - 250, area.top + 84, 500, 260)
        small_table(ui, table, self.services.settings.felt)
        hands = hand_count(config.hands or 0)
        ui.text(hands, table.center, 30, weight=theme.BOLD, align="center")
        for seat, (x, y) in zip(config.seats, seat_places(table, len(config.seats)), strict=True):
            face = seat.character.portrait if seat.character else self.services.settings.portrait
            seated(ui, seat.name, face, (x, y), 32)
        scores = [
            tr("{name} made {amount}.", name=friend.name, amount=Amounts().signed(friend.total))
            for friend in self.challenge.friends[-3:]
        ]
        words = " ".join([*scores, tr("The hand-by-hand comparison appears once you have played.")])
        place = Rect(area.left + 60, table.bottom + 90, area.width - 120, 100)
        ui.paragraph(words, place, 16, theme.MUTED, align="center")

    def _load(self) -> None:
        self.challenge = challenge = self.challenges.find(self.code)
        if not (challenge.game and challenge.played):
            return
        try:
            self.mine = result_of(self.services.store, challenge.game)
        except CodeError as error:
            self.problem = str(error)
            return
        self.comparison = Comparison(self.app, challenge.game, self.mine, challenge.friends)

    def _add_result(self, text: str) -> None:
        theirs = read_result(text)
        compare(self.mine or Result(self.code, "", ()), theirs)  # Refuses another challenge's.
        self.challenges.add(text)
        self._load()


def _step(ui: Ui, rect: Rect, number: int, title: str, *, done: bool) -> Form:
    area = panel(ui, rect)
    badge = area.left + 14, area.top + 14
    ui.circle(badge, 14, theme.FELT if done else theme.CONTROL)
    if done:
        ui.icon("check", badge, 16)
    else:
        ui.text(str(number), badge, 14, weight=theme.BOLD, align="center")
    ui.text(title, (area.left + 40, badge[1]), 17, weight=theme.BOLD)
    return Form(ui, Rect(area.left, area.top + 42, area.width, area.height - 42))
