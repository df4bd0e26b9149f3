"""Where an answer comes from and how near it is to equilibrium, and solving it deeper."""

from functools import partial

from game.coach.exploring.answer import Answer, Solved
from game.coach.exploring.deepening import CLOSE_ENOUGH
from game.coach.exploring.walk import Walk
from game.language import listed, marked, percent, tr, tr_n
from game.rules.actions import RIVER, TURN
from game.rules.seating import MAX_SEATS
from game.strategy.postflop.sizes import STREETS
from game.ui.explorer.spelling import value_text
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, progress
from game.ui.shared.amounts import Amounts
from game.ui.shared.spelling import dotted, sentence_case

_BUTTON, _MOST_GAINS = 140, 2
_UNBET = {
    frozenset({TURN}): marked("no betting on the turn"),
    frozenset({RIVER}): marked("no betting on the river"),
    frozenset({TURN, RIVER}): marked("no betting on the turn or river"),
}


def draw_trust(ui: Ui, rect: Rect, walk: Walk, answer: Answer, amounts: Amounts) -> None:
    place = Rect(rect.right - _BUTTON, rect.top, _BUTTON, rect.height)
    room = rect.width - (_BUTTON + 16 if answer.solved or walk.deepening else 0)
    line = partial(ui.text, width=room, shrink=0.8)
    top, bottom = (rect.left + 2, rect.centery - 9), (rect.left + 2, rect.centery + 10)
    press = partial(button, ui, place, size=14, shortcut="d", hint="D", name=tr("Solve deeper"))
    if deepening := walk.deepening:
        line(
            tr("Solving to within {target:.2%} of the pot", target=deepening.target),
            top,
            13,
            weight=theme.SEMIBOLD,
        )
        progress(ui, Rect(bottom[0], bottom[1] - 3, room, 6), deepening.share, theme.GOLD)
        press(tr("Stop"), walk.stop_deepening)
        return
    title, note = _source(walk, answer)
    if answer.solved and answer.solved.gains:
        near = tr("{distance:.2%} from equilibrium", distance=max(answer.solved.distance, 0))
        line(dotted(_gains(answer.solved, amounts), near), top, 13, theme.GOLD, theme.SEMIBOLD)
    else:
        line(title, top, 13, weight=theme.SEMIBOLD)
    warning = (
        sentence_case(walk.refusal)
        or tr("The deeper solve had not yet beaten this answer, so it stays.") * walk.in_vain
    )
    warning = (
        warning
        or tr("Sound play hardly ever comes this way, so these answers are rough.") * answer.is_rare
    )
    below = Rect(bottom[0], bottom[1] - 9, room, 34)
    size = 12 if ui.measure(warning or note, 12) <= room else 11
    ui.paragraph(warning or note, below, size, theme.GOLD if warning else theme.MUTED)
    if answer.solved:
        press(tr("Solve deeper"), walk.deepen, enabled=answer.solved.distance > CLOSE_ENOUGH)


def _gains(solved: Solved, amounts: Amounts) -> str:
    """Those of the players who are free to answer, if there are any."""
    free = [seat for seat in solved.gains if seat not in solved.locked] or list(solved.gains)
    most = sorted(free, key=lambda seat: -solved.gains[seat])[:_MOST_GAINS]
    figures = {seat: value_text(solved.gains[seat], amounts) for seat in most}
    each = (
        f"{solved.start.setup.names[seat]} {'+' * ('−' not in figure)}{figure}"
        for seat, figure in figures.items()
    )
    return tr("Gain over sound play: {gains}", gains=", ".join(each))


def _game(solved: Solved) -> str:
    """With all that makes it coarser than the real one."""
    spot = solved.spot
    later = zip(STREETS[::-1], spot.menu[:0:-1], strict=False)
    unbet = frozenset(street for street, sizes in later if not sizes.cap)
    callers = min(sizes.callers for sizes in spot.menu)
    coarser = (
        tr("later cards and hands in groups") * (spot.street is not RIVER),
        tr(_UNBET.get(unbet, "")),
        tr("no raises") * (spot.menu[0].cap < 2),
        tr_n("as few as {count} caller of a bet", "as few as {count} callers of a bet", callers)
        * (callers < spot.players - 1),
        tr("no card removal between opponents") * (not solved.every_deal),
    )
    if not any(coarser):
        return tr("Measured in the exact game with these bet sizes.")
    limits = listed(filter(None, coarser))
    return tr("Measured with these bet sizes, and with {limits}.", limits=limits)


def _source(walk: Walk, answer: Answer) -> tuple[str, str]:
    if solved := answer.solved:
        far = max(solved.distance, 0)
        title = tr("{distance:.2%} of the pot from equilibrium", distance=far)
        if solved.deep:
            title = tr("Solved deeper: {distance:.2%} of the pot from equilibrium", distance=far)
        rake = solved.start.stakes.rake
        return dotted(title, tr("{rate:.1%} rake", rate=rake.rate) * bool(rake)), _game(solved)
    setup = answer.view.setup
    first = [percent(prize / (sum(setup.prizes) or 1)) for prize in setup.prizes[:MAX_SEATS]]
    shares = ", ".join([*first, "…"][: len(setup.prizes)])
    prizes = (
        tr(
            "Values follow the prizes ({shares}), by the Independent Chip Model, and "
            "read as chips.",
            shares=shares,
        )
        if setup.by_prizes
        else ""
    )
    if walk.study.push_or_fold:
        return tr(
            "Solved for these stacks, where a player may only go all in or fold"
        ), prizes or tr("Above about 12 big blinds, smaller raises and limps earn more.")
    return tr("Solved for this table, looking a few actions ahead"), prizes or tr(
        "Play after the flop is valued by a model fitted to the solver."
    )
