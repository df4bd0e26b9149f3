"""Challenge a friend: make a code, open one, or go back to an earlier challenge."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar

from game.language import tr, tr_each
from game.records.challenge import new_challenge
from game.rules.stakes import Limit, Stakes
from game.ui.challenge.saved import Challenges
from game.ui.challenge.scene import ChallengeScene
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import (
    Form,
    ScrollList,
    button,
    columns,
    dropdown,
    header,
    panel,
    segmented,
    stepper,
)
from game.ui.shared.amounts import Amounts
from game.ui.shared.code_entry import CodeEntry
from game.ui.shared.setup.custom import LIMITS
from game.ui.shared.setup.house import NO_CHOICE, HouseChoice, draw_house_row
from game.ui.shared.setup.opponents import GROUPS, MIX, Opponents, group_names
from game.ui.shared.setup.pictures import portrait
from game.ui.shared.setup.presets import SEATS
from game.ui.shell.app import App
from game.ui.shell.remembered import Remembered
from game.ui.shell.scene import Scene

_LENGTHS = {hands: str(hands) for hands in (10, 20, 50, 100)}
_BLINDS, _STACK = (5, 10), 1000
_FACES = 3


@dataclass(frozen=True)
class NewChallenge(Remembered):
    KEY = "new_challenge"
    ALLOWED: ClassVar = {"hands": _LENGTHS, "limit": LIMITS, "seats": SEATS, "group": GROUPS}

    hands: int = 20
    limit: str = "no"
    seats: int = 6
    group: str = MIX
    house: HouseChoice = NO_CHOICE

    @property
    def stakes(self) -> Stakes:
        return Stakes(*_BLINDS, Limit(self.limit))


class ChallengesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.challenges = Challenges(self.services)
        self.new = self.services.recall(NewChallenge)
        self.entry = CodeEntry(tr("A challenge or a result code"), self._open)
        self.list = ScrollList("Challenges", 66)

    def enter(self) -> None:
        self.known = self.challenges.all()

    def draw(self, ui: Ui) -> None:
        about = tr("You both get the same cards against the same bots. Who does more with them?")
        left, right = columns(header(ui, tr("Challenge a friend"), about), 2, 16)
        self._draw_new(
            ui, Form(ui, panel(ui, Rect(left.topleft, (left.width, 384)), tr("Start one")))
        )
        sent = Rect(left.left, left.top + 400, left.width, left.height - 400)
        form = Form(ui, panel(ui, sent, tr("Been sent a code?")))
        form.note(
            tr("Paste a friend’s challenge to play it, or their result to compare it with yours.")
        )
        self.entry.draw(ui, form)
        self._draw_known(ui, panel(ui, right, tr("Your challenges")))

    def _draw_new(self, ui: Ui, form: Form) -> None:
        new = self.new
        hands, limit = form.row(tr("Hands"), tr("Limit"))
        segmented(ui, hands, "Hands", _LENGTHS, new.hands, lambda n: self._change(hands=n))
        segmented(ui, limit, "Limit", tr_each(LIMITS), new.limit, lambda n: self._change(limit=n))
        seats, level = form.row(tr("Seats"), tr("Opponents"))
        stepper(ui, seats, "Seats", SEATS, new.seats, lambda n: self._change(seats=n))
        groups = group_names()
        dropdown(ui, level, "Opponents", groups, new.group, lambda n: self._change(group=n))
        draw_house_row(ui, form, new.house, new.stakes, lambda n: self._change(house=n))
        form.note(
            tr(
                "Blinds are {blinds}, and every hand starts from stacks of {chips:,}. "
                "Your bankroll is not touched.",
                blinds=Amounts().stakes(new.stakes),
                chips=_STACK,
            )
        )
        button(ui, form.space(52), tr("Make a code"), self._make, style="primary", size=18)

    def _draw_known(self, ui: Ui, area: Rect) -> None:
        if self.known:
            self.list.draw(
                ui,
                area.inflate(16, 0),
                len(self.known),
                lambda index, row: self._draw_row(ui, index, row),
                lambda index: self._open(self.known[index].code),
            )
            return
        ui.icon("trophy", (area.centerx, area.centery - 70), 56, theme.FAINT)
        ui.text(
            tr("None yet"), (area.centerx, area.centery - 14), 18, weight=theme.BOLD, align="center"
        )
        words = tr(
            "Make a code and send it to a friend. You can each play whenever you like, offline."
        )
        place = Rect(area.centerx - 170, area.centery + 6, 340, 70)
        ui.paragraph(words, place, 15, theme.MUTED, align="center")

    def _draw_row(self, ui: Ui, index: int, row: Rect) -> None:
        challenge, left = self.known[index], row.left + 104
        ui.line([(row.left + 8, row.top), (row.right - 8, row.top)], theme.LINE)
        opponents = [character for character in challenge.config.characters if character]
        for place, character in enumerate(opponents[:_FACES]):
            face = row.left + 28 + 22 * place, row.centery
            portrait(ui, character.portrait, face, 17, theme.PANEL)
        room = row.right - left - 140
        ui.text(challenge.title, (left, row.top + 23), 15, weight=theme.SEMIBOLD, width=room)
        friends = ", ".join(friend.name for friend in challenge.friends)
        about = tr("With {name}", name=friends) if friends else challenge.code
        ui.text(about, (left, row.top + 44), 13, theme.MUTED, width=room)
        status, color = (tr("In progress") if challenge.game else tr("Not played")), theme.GOLD
        if challenge.played:
            status, color = tr("Played"), theme.MUTED
        note = tr("Bots have changed") if challenge.outdated and not challenge.played else ""
        x, y = row.right - 12, row.top + 23 if note else row.centery
        ui.text(status, (x, y), 14, color, theme.MEDIUM, align="right")
        ui.text(note, (x, row.top + 44), 13, theme.MUTED, align="right")

    def _change(self, **changes: Any) -> None:
        self.new = replace(self.new, **changes)
        self.services.remember(self.new)

    def _make(self) -> None:
        new = self.new
        opponents = Opponents(self.services).draw([new.group] * (new.seats - 1), Random())
        stakes, house = new.house.raked(new.stakes), new.house.rules(new.stakes)
        self._open(new_challenge(self.services.cast, opponents, new.hands, stakes, _STACK, house))

    def _open(self, text: str) -> None:
        self.app.push(ChallengeScene(self.app, self.challenges.add(text)))
