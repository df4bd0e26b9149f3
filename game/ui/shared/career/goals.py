"""A room's goals, with how far the player is with each."""

from typing import NamedTuple

from game.career.goals import Goal, Placing
from game.career.rooms import Room
from game.career.standing import Career
from game.language import marked, tr, tr_n
from game.play.feats import BIG_POT, Feat
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.widgets import progress
from game.ui.shared.career.names import Named
from game.ui.shared.career.titles import named

ROW = 88
FEATS = {
    Feat.FOLD_RAGS: Named(
        marked("Fold the worst hands"),
        marked("Outside the blinds, fold two suits below a nine, unless paired or in a row."),
    ),
    Feat.RAISE_STRONG: Named(
        marked("Raise the best hands"),
        marked("Raise first with two nines or better, or an ace with a queen or king."),
    ),
    Feat.VALUE_BET: Named(
        marked("Make {rival} pay"),
        marked("When your pair or better is worth a bet, bet it and have {rival} call."),
    ),
    Feat.CATCH_BET: Named(
        marked("Stand up to {rival}"),
        marked("Win a pot in which {rival} bet at you after the flop."),
    ),
    Feat.WIN_WITH_BET: Named(
        marked("Win pots with a bet"),
        marked("Most hands miss. Bet after the flop, and have everyone fold."),
    ),
    Feat.WIN_BLINDS: Named(
        marked("Win the blinds"),
        marked("Make the first raise before the flop, and have everyone fold."),
    ),
    Feat.WIN_RE_RAISED: Named(
        marked("Re-raise and win"),
        marked("Answer a raise before the flop with your own, and win the pot."),
    ),
    Feat.WIN_DEFENDING: Named(
        marked("Defend your big blind"),
        marked("Play on against one raise from there, and win the pot."),
    ),
    Feat.WIN_WITH_DRAW: Named(
        marked("Win by betting a draw"), marked("They may fold, or you may hit. Either way counts.")
    ),
    Feat.WIN_BOMB_POT: Named(
        marked("Win bomb pots"), marked("With everyone in, it takes a good hand.")
    ),
    Feat.WIN_BIG_POT: Named(
        marked("Win big pots"), marked("Gain {big_pot} big blinds or more in one hand.")
    ),
    Feat.WIN_FROM: Named(
        marked("Take chips from {rival}"), marked("In big blinds. A loss does not set it back.")
    ),
    Feat.KNOCKOUT: Named(marked("Knock players out"), marked("They add up over all your entries.")),
}


class Line(NamedTuple):
    title: str
    about: str
    where: str
    """The one game that it counts in, if there is one."""
    done: int
    times: int
    score: str

    @property
    def met(self) -> bool:
        return self.done == self.times


def lines_of(career: Career, room: Room) -> tuple[Line, ...]:
    def line(goal: Goal) -> Line:
        where = named(goal.event).title if goal.event else ""
        done, times = career.count(room, goal), goal.times
        score = tr("{done} of {times}", done=done, times=times)
        if isinstance(goal, Placing):
            score = tr("{done} of {times} outlasted", done=done, times=times)
        return Line(*_words(goal), where, done, times, tr("Met") if done == times else score)

    return tuple(map(line, room.goals))


def purpose_of(career: Career, room: Room) -> str:
    """What the goals are for, as things stand."""
    if career.cleared(room):
        return tr("Each goal pays {chips:,}.", chips=room.bonus)
    if short := career.goals_short(room, room.match):
        return tr_n(
            "Meet {count} more to play {host}. Each pays {chips:,}.",
            "Meet any {count} more to play {host}. Each pays {chips:,}.",
            short,
            host=room.host,
            chips=room.bonus,
        )
    return tr("You have earned a match against {host}.", host=room.host)


def draw_goals(canvas: Canvas, area: Rect, lines: tuple[Line, ...]) -> None:
    for index, line in enumerate(lines):
        row = Rect(area.left, area.top + index * ROW, area.width, ROW - 7)
        canvas.box(row, theme.RAISED, theme.RADIUS)
        tick(canvas, (row.left + 22, row.top + 19), 9, met=line.met)
        left, ink = row.left + 40, theme.GOLD if line.met else theme.INK
        at = row.right - 14, row.top + 19
        end = canvas.text(line.score, at, 13, ink, theme.SEMIBOLD, align="right").left
        canvas.text(
            line.title, (left, at[1]), 15, ink, theme.BOLD, width=end - left - 8, shrink=0.8
        )
        width, top = row.right - left - 14, row.top + 30
        if line.where:
            canvas.text(line.where, (left, top + 9), 13, theme.BLUE, theme.MEDIUM, width=width)
            top += 18
        canvas.paragraph(line.about, Rect(left, top, width, row.top + 70 - top), 13, theme.MUTED)
        progress(canvas, Rect(left, row.bottom - 10, width, 3), line.done / line.times, theme.GOLD)


def tick(canvas: Canvas, center: Point, radius: float, *, met: bool) -> None:
    if met:
        canvas.circle(center, radius, theme.GOLD)
        canvas.icon("check", center, radius * 1.4, theme.NIGHT)
    else:
        canvas.circle(center, radius, border=theme.FAINT, stroke=1.5)


def _words(goal: Goal) -> tuple[str, str]:
    if isinstance(goal, Placing):
        title = tr("Finish in the top {top}", top=goal.top) if goal.top > 1 else tr("Finish first")
        return title, tr("Or outlast {count} players, over all your entries.", count=goal.times)
    title, about = FEATS[goal.feat]
    return tr(title, rival=goal.against), tr(about, rival=goal.against, big_pot=BIG_POT)
