"""What the coach makes of one decision, from the player's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.coach.choices import Choice, candidates, choice_of
from game.coach.evidence import doubt_about, estimates, plausible
from game.coach.lookahead import Lookahead
from game.coach.opponents import OpponentRange, by_interest, contenders, opponent_range
from game.coach.prospects import Prospects, Range
from game.coach.wording import Facts, reason
from game.errors import FifthStreetError
from game.odds.draws import draw_names, outs
from game.odds.equity import range_equity
from game.odds.ranges import single
from game.play.bot import Cast, Character
from game.rules.actions import Action, Kind
from game.rules.cards import UNKNOWN, Cards
from game.rules.view import SeatView

_PREFLOP_SAMPLES = 3000


@dataclass(frozen=True, slots=True)
class Advice:
    choices: tuple[Choice, ...]
    """Fold or check first, then by size."""
    best: Choice
    opponents: tuple[OpponentRange, ...]
    """The last to bet or raise comes first."""
    outs: Cards
    facts: Facts

    @property
    def equity(self) -> float:
        return self.facts.equity

    @property
    def price(self) -> float:
        """The equity that a call needs, if no more is bet."""
        return self.facts.price

    @property
    def draws(self) -> tuple[str, ...]:
        return self.facts.draws

    @property
    def prize_adjusted(self) -> bool:
        return self.facts.prize_adjusted

    @property
    def sentence(self) -> str:
        return f"{self.best.label}: {reason(self.best.kind, self.facts)}."

    def is_good(self, choice: Choice) -> bool:
        """Whether a choice is the best, or too close to it to tell."""
        return not self.loss(choice)

    def loss(self, choice: Choice) -> float:
        """The chips that a choice gives up, beyond doubt, to any other."""
        return max(choice.loss_to(other) for other in self.choices)

    def choice(self, action: Action) -> Choice:
        return next(choice for choice in self.choices if choice.action == action)


def advise(
    view: SeatView,
    cast: Cast,
    characters: Sequence[Character | None] = (),
    tried: Action | None = None,
    scale: int = 1,
) -> Advice:
    """`characters` are by seat, where known. `tried` is weighed beside the usual choices.

    In words, `scale` chips make one unit: 100 for a game with cents.
    """
    if view.round.waiting[:1] != (view.seat,) or UNKNOWN in view.hole:
        raise FifthStreetError("the coach advises the player whose turn it is, on known cards")
    seated = [
        _if_readable(characters[seat]) if characters and seat != view.seat else None
        for seat in range(len(view.players))
    ]
    reader = cast.reader(seated)
    prospects = Prospects(view.hole, view.board)
    read, others = reader.ranges(view), by_interest(view)
    ranges = {s: prospects.range(plausible(read[s], seated[s], view.street)) for s in others}
    lookahead = Lookahead(view, reader, prospects, ranges)
    sound = reader.plan(view)
    rivals = contenders(view)
    contesting = [ranges[seat] for seat in rivals]
    doubt = doubt_about([seated[seat] for seat in rivals], contesting, prospects)

    worths = {action: lookahead.worth(action) for action in candidates(view, sound, tried)}
    weighed = estimates(view, worths, sound, prospects.hand, doubt)
    choices = [choice_of(view, action, *weighed[action], scale) for action in worths]
    best = max(choices, key=lambda choice: (choice.value, choice.kind is not Kind.FOLD))

    opponents = tuple(opponent_range(view, seat, prospects, ranges[seat]) for seat in others)
    standing = prospects.standing[prospects.possible]
    facts = Facts(
        view,
        opponents[0],
        len(rivals),
        _equity(prospects, contesting),
        _price(view),
        draw_names(view.hole, view.board) if view.board else (),
        bool((standing <= 0).all()),
        bool(view.board and (standing >= 0).all()),
        lookahead.payoff.by_prizes,
        any(seated[seat] for seat in others),
    )
    if best.action.kind is Kind.RAISE:
        facts = replace(facts, folds=lookahead.fold_chance(best.action))
    return Advice(tuple(choices), best, opponents, outs(view.hole, view.board), facts)


def _if_readable(character: Character | None) -> Character | None:
    """A plug-in has no level and no sliders. Its path is no sign, as an export leaves that out."""
    return character if character and (character.level or character.sliders) else None


def _equity(prospects: Prospects, ranges: Sequence[Range]) -> float:
    if prospects.board or len(ranges) == 1:
        return prospects.share(ranges)
    # Every hand keeps a trace of weight, so that narrow ranges can still be dealt together.
    dealt = [single(prospects.hole), *(held.weights + 1e-9 for held in ranges)]
    return range_equity(dealt, samples=_PREFLOP_SAMPLES).shares[0]


def _price(view: SeatView) -> float:
    if not view.to_call:
        return 0.0
    bets = view.round.bets
    matched = bets[view.seat] + view.to_call
    out_of_reach = sum(bet - matched for bet in bets if bet > matched)
    return view.to_call / (view.pot + view.to_call - out_of_reach)
