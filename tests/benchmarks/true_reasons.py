"""Checks that what the coach says is true of the spot, over the turns of real hands among bots.

python -m tests.benchmarks.true_reasons [--turns 60] [--holdings 40] [--seed 1]

Each sentence's claims are written here again, and are settled by dealing cards: the opponents'
hands, their replies and the rest of the board. Only ranges and strategies come from the solver. A
character's range and replies come from the bot that plays it. To show that the check can fail,
each move is also given the reason of another hand that makes the same kind of move at that turn.
"""

import argparse
from collections import Counter
from dataclasses import replace
from functools import cached_property
from random import Random

import numpy as np

from bots.cast import Roster
from bots.plans import column
from bots.player import Player
from bots.traits import SOUND
from game.coach.advice.advice import advise
from game.coach.advice.read import read_of
from game.coach.advice.reasons import Why
from game.coach.advice.wording import sentence
from game.odds.combos import COMBOS, HANDS, combo_index, hole_of, unblocked
from game.odds.evaluator import category, evaluate
from game.odds.preflop import preflop_equity
from game.odds.ranges import single
from game.play.unwatched import play_hand
from game.rules.actions import Action, Kind
from game.rules.deck import shuffled
from game.rules.ranking import Category, strength
from game.rules.view import view_of
from game.strategy.sound import sound_play
from tests.rules.positions import table

CAST, DEALS = Roster(), 3000
NOISE = 0.05
"""Allowed for the dealing, in every figure."""

# fmt: off
CLAIMS = {
    Why.WINS_MOST: lambda s: s.lead > 0,
    Why.CLOSE: lambda s: abs(s.lead) < 0.03,
    Why.MIXED: lambda s: s.play.plan.chance_of(s.move.action.kind)[s.row] > 0.1,
    Why.SAFER: lambda s: s.lead < 0 and s.is_safer,
    Why.TOO_WEAK: lambda s: s.kind is Kind.FOLD and s.lead >= 0 and not s.view.board,
    Why.BEATS_NOTHING: lambda s: s.river and s.ahead == 0,
    Why.SHORT_OF_PRICE: lambda s: s.last_call and s.equity < s.price + NOISE,
    Why.TOO_DEAR: lambda s: not s.last_call and s.equity < s.price + NOISE and s.lead >= 0,
    Why.PLAYERS_BEHIND: lambda s: s.kind is Kind.FOLD and s.after.waiting,
    Why.DOMINATED: lambda s: s.kind is Kind.FOLD and not s.last_call and not s.view.board,
    Why.LATER_BETS: lambda s: s.kind is Kind.FOLD and not s.last_call and not s.river,
    Why.RANGE_CHECK: lambda s: s.kind is Kind.CHECK and s.range_equity < 0.5,
    Why.CHECK_TO_RAISER: lambda s: [a.seat for a in s.view.history if a.aggressive][-1]
        in s.after.waiting,
    Why.TRAP: lambda s: s.ahead > 0.6 and s.after.waiting,
    Why.FEW_CALLS: lambda s: s.ahead > 0.6 and s.worse_calls < 0.4,
    Why.FREE_CARD: lambda s: s.draw and s.lead > -0.03,
    Why.SHOWDOWN_VALUE: lambda s: s.ahead > 0.2 and s.equity > 0.2 and s.lead > -0.03,
    Why.GIVE_UP: lambda s: s.equity < 0.45 and s.lead > -0.03,
    Why.SMALL_POT: lambda s: s.kind is Kind.CHECK and s.lead > -0.03,
    Why.CHEAP_FLOP: lambda s: not s.last_call and s.view.to_call <= s.view.big_blind,
    Why.PRICE: lambda s: s.last_call and s.equity > s.price - NOISE,
    Why.PRICE_WITH_BLOCKERS: lambda s: s.last_call and s.equity > s.price - NOISE,
    Why.KEEP_WORSE_IN: lambda s: s.ahead > 0.6 and s.view.can_raise and s.folds > 0.25,
    Why.DISGUISE: lambda s: s.equity > 0.55 and not s.last_call,
    Why.DRAW: lambda s: s.draw and not s.last_call and s.equity > s.price - NOISE,
    Why.IMPLIED_ODDS: lambda s: s.draw and not s.last_call and s.ahead < 0.5 + NOISE,
    Why.GOOD_ENOUGH: lambda s: not s.last_call and s.equity > s.price - NOISE,
    Why.FLOAT: lambda s: not s.last_call and not s.river and s.equity < 0.5,
    Why.PUSH: lambda s: s.view.round.effective_stack(s.view.seat) <= 25 * s.view.big_blind,
    Why.OPEN_STRONG: lambda s: preflop_equity(np.ones(HANDS))[s.row] > 0.5,
    Why.OPEN: lambda s: s.all_can_fold and s.lead > -0.03,
    Why.ISOLATE: lambda s: any(a.kind is Kind.CALL for a in s.view.history)
        and s.equity > 1 / (1 + len(s.rivals)),
    Why.RERAISE_VALUE: lambda s: s.equity > 0.5,
    Why.RERAISE_BLOCKER: lambda s: s.all_can_fold and max(s.view.hole).rank == 14,
    Why.PRESSURE: lambda s: s.all_can_fold,
    Why.SPLIT: lambda s: s.behind == s.ahead == 0,
    Why.NUTS: lambda s: s.behind == 0,
    Why.VALUE_FROM_DRAWS: lambda s: s.ahead > 0.5 and s.called > 0.5 - NOISE and not s.river,
    Why.VALUE: lambda s: s.ahead > 0.5 and s.called > 0.5 - NOISE and s.worse_calls > 0,
    Why.THIN_BET: lambda s: s.ahead > 0.5 and 0.5 - NOISE < s.called < 0.6 + NOISE,
    Why.STRONG_DRAW: lambda s: s.draw and s.called > 0.5 - NOISE,
    Why.MORE_THAN_A_SHARE: lambda s: s.called > s.fair - NOISE / 2,
    Why.SEMI_BLUFF: lambda s: s.draw and s.ahead < 0.5 + NOISE and s.folds > 0.1,
    Why.BET_AGAIN: lambda s: s.draw and s.folds < 0.15 + NOISE and not s.move.all_in,
    Why.RANGE_BET: lambda s: s.range_equity > 0.5,
    Why.PROTECTION: lambda s: s.ahead > 0.5 and s.equity > 0.5 and not s.river and s.folds > 0.1,
    Why.BLOCK_BET: lambda s: s.river and s.worse_calls > 0.05 and s.move.amount < s.view.pot / 2,
    Why.BLOCKER_BLUFF: lambda s: s.equity < 0.45 and s.folds > 0.1,
    Why.BLUFF: lambda s: s.equity < 0.45 and s.ahead < 0.5 and s.folds > 0.1,
    Why.TAKE_IT_NOW: lambda s: not s.river and s.equity < 0.65 and s.folds > 0.1,
    Why.BETTER_FOLD: lambda s: s.better_folds > 0.05,
    Why.OVERSIZED: lambda s: s.move.amount > 3 * s.view.pot,
    Why.BAD_RERAISE: lambda s: s.equity < 0.5,
    Why.ONLY_BETTER_CALL: lambda s: s.ahead > 0.5 and s.called < 0.5 + NOISE,
    Why.BAD_BLUFF: lambda s: s.ahead < 0.5 and s.called < 0.5 + NOISE,
    Why.KEEPS_PAIRS: lambda s: s.does(s.bet, Kind.FOLD, s.holds(pair=True)) < 0.15
        and s.move.amount > 0.6 * s.view.pot and s.ahead > 0.5,
    Why.CHASES: lambda s: s.does(s.bet, Kind.FOLD, s.holds(drawing=True)) < 0.15 and s.ahead > 0.5,
    Why.PAYS_OFF: lambda s: s.equity > 0.4 and s.does(s.bet, Kind.FOLD, s.beaten) < min(
        0.6 + NOISE, s.does(s.bet, Kind.FOLD, s.beaten, sound=True) - NOISE),
    Why.FOLDS_TOO_MUCH: lambda s: s.does(s.bet, Kind.FOLD) > 0.25
        and s.does(s.bet, Kind.FOLD) > max(s.does(s.bet, Kind.FOLD, sound=True), s.sound_folds),
    Why.HAS_MISSED: lambda s: s.true_range @ s.holds() > 0.5
        and s.does(s.bet, Kind.FOLD, s.holds()) > 0.5,
    Why.FOLDS_TOO_LITTLE: lambda s: s.equity < 0.45 and s.lead > 0
        and s.does(s.bet, Kind.FOLD) < min(0.5 + NOISE, s.sound_folds - NOISE),
    Why.BLUFFS: lambda s: s.true_range @ s.holds() > 0.25 and s.kind is Kind.CALL,
    Why.RAISE_THE_BLUFF: lambda s: s.true_range @ s.holds() > 0.25 and s.folds > 0.25,
    Why.HONEST: lambda s: s.true_range @ s.holds() < 0.15 and s.kind is Kind.FOLD,
    Why.HAS_LESS: lambda s: s.against_the_rival > s.against(s.sound.ranges[s.rival]),
    Why.HAS_IT: lambda s: s.against_the_rival < min(0.5, s.against(s.sound.ranges[s.rival])),
    Why.HAS_MORE: lambda s: s.against_the_rival < s.against(s.sound.ranges[s.rival]),
    Why.LET_THEM_BET: lambda s: s.does(Action.call(), Kind.RAISE) > 0.5 and s.ahead > 0.5,
    Why.PASSIVE: lambda s: s.does(Action.call(), Kind.RAISE) < 0.35 and not s.river,
}
# fmt: on


class Spot:
    """One move with one hand, and what dealing the rest of the cards shows of it."""

    def __init__(self, hand, characters, view, play, move):
        self.hand, self.characters, self.view, self.play = hand, characters, view, play
        self.move, self.kind, self.row = move, move.kind, combo_index(*view.hole)
        self.sound, self.river, self.rival = sound_play(view), len(view.board) == 5, None
        self.after, _ = view.round.apply(move.action)
        others = [seat for seat in view.round.live if seat != view.seat]
        entered = {a.seat for a in view.history} | {s for s in others if not hand.stacks[s]}
        self.rivals = [seat for seat in others if view.board or seat in entered]
        self.all_can_fold = all(hand.stacks[seat] for seat in others)
        self.values = dict(zip(play.plan.actions, play.plan.values[self.row], strict=True))
        rest = [v for a, v in self.values.items() if a.kind is not move.action.kind]
        self.lead = (self.values[move.action] - max(rest, default=0)) / view.pot
        bets = sorted((a for a in self.values if a.kind is Kind.RAISE), key=self.values.get)
        self.bet = move.action if move.action in bets else (bets or [None])[-1]
        self.draw = has_draw(view.hole, view.board)
        self.price = view.to_call / (view.round.pot_at_stake(view.seat) + view.to_call)

    @property
    def last_call(self):
        """However the others go on, the player is not asked for another chip."""
        hand = self.hand.apply(Action.call()).hand
        while not hand.finished and hand.actor != self.view.seat:
            hand = hand.apply(hand.round.nearest_raise(0)).hand
        return hand.finished

    def deal(self, ranges):
        """For each deal and player: the hand's row, its strength now, and that at the end."""
        rng, board = np.random.default_rng(0), np.array(self.view.board, int)
        weights = [np.array(held * unblocked(self.view.board), float) for held in ranges]
        rows = np.column_stack([rng.choice(HANDS, DEALS, p=w / w.sum()) for w in weights])
        holes = COMBOS[rows].reshape(DEALS, -1)
        apart = (np.diff(np.sort(holes), axis=1) > 0).all(axis=1)
        rows, holes = rows[apart], holes[apart]
        lots = rng.random((len(rows), 52))
        np.put_along_axis(lots, holes, 2, axis=1)
        lots[:, board] = -1
        full, dealt = lots.argsort(axis=1)[:, :5], np.tile(board, (len(rows), 1))

        def ranked(boards):
            return np.array([evaluate(np.hstack([COMBOS[r], boards])) for r in rows.T]).T

        return rows, ranked(dealt) if len(board) else None, ranked(full)

    def against(self, held):
        return share(self.deal([single(self.view.hole), held])[2]).mean()

    @cached_property
    def dealt(self):
        mine = unblocked(self.view.hole)
        return self.deal(
            [single(self.view.hole), *(self.play.ranges[s] * mine for s in self.rivals)]
        )

    @cached_property
    def stays(self):
        rows, replies = self.dealt[0], self.play.replies[self.play.plan.actions.index(self.bet)]
        chances = [
            replies.get(s, np.ones(HANDS))[rows[:, 1 + at]] for at, s in enumerate(self.rivals)
        ]
        return np.random.default_rng(1).random(rows[:, 1:].shape) < np.array(chances).T

    @property
    def called(self):
        ends, some = self.dealt[2].copy(), self.stays.any(axis=1)
        ends[:, 1:] *= self.stays
        return share(ends)[some].mean() if some.sum() > 300 else self.reason.called

    equity = property(lambda s: share(s.dealt[2]).mean())
    lags = property(lambda s: s.dealt[1][:, 1:] < s.dealt[1][:, :1])
    ahead = property(lambda s: s.lags.all(axis=1).mean() if s.view.board else s.equity)
    behind = property(lambda s: (s.dealt[1].max(axis=1) > s.dealt[1][:, 0]).mean())
    folds = property(lambda s: 1 - s.stays.any(axis=1).mean())
    fair = property(lambda s: (1 / (1 + s.stays.sum(axis=1)))[s.stays.any(axis=1)].mean())
    worse_calls = property(lambda s: (s.lags & s.stays).any(axis=1).mean())
    leads = property(lambda s: s.dealt[1][:, 1:] > s.dealt[1][:, :1])
    better_folds = property(lambda s: (s.leads & ~s.stays).any(axis=1).mean())
    against_the_rival = property(lambda s: s.against(s.true_range))

    @property
    def range_equity(self):
        return share(
            self.deal([self.play.ranges[s] for s in (self.view.seat, *self.rivals)])[2]
        ).mean()

    @cached_property
    def true_range(self):
        bot, held = (
            CAST.seat(self.characters[self.rival]),
            unblocked(self.view.hole + self.view.board),
        )
        for action, step in zip(self.hand.actions, self.hand.steps(), strict=False):
            if step.hand.actor == self.rival:
                held = held * column(bot.plan(view_of(step.hand, self.rival)), action)
        return held / held.sum()

    @property
    def beaten(self):
        """The hands that are behind now, or before the flop the underdogs."""
        if not self.view.board:
            return preflop_equity(single(self.view.hole)) < 0.5
        rows, board = np.flatnonzero(self.true_range), self.view.board
        now = evaluate(np.hstack([COMBOS[[self.row, *rows]], np.tile(board, (len(rows) + 1, 1))]))
        return np.isin(np.arange(HANDS), rows[now[1:] < now[0]])

    @property
    def is_safer(self):
        """The most valuable move does worse against sound players, or is a larger bet."""
        plan, bold, own = self.sound.plan, max(self.values, key=self.values.get), self.move.action
        worth = plan.values[self.row]
        return bold.amount > own.amount or worth[plan.nearest(bold)] < worth[plan.nearest(own)]

    @property
    def sound_folds(self):
        held = self.sound.ranges[self.rival] * unblocked(self.view.hole + self.view.board)
        return self.does(self.bet, Kind.FOLD, sound=True, held=held)

    def holds(self, *, pair=False, drawing=False):
        """The hands that add nothing to the board, or else one pair."""
        board, rows = self.view.board, np.flatnonzero(self.true_range)
        made = np.zeros(HANDS, int) - 9
        made[rows] = category(evaluate(np.hstack([COMBOS[rows], np.tile(board, (len(rows), 1))])))
        part = made == strength(board).category + pair
        return np.array(
            [x and (not drawing or has_draw(hole_of(r), board)) for r, x in enumerate(part)]
        )

    def does(self, action, kind, part=1, *, sound=False, held=None):
        """How often the rival's real hands answer an action so, if those before have given way."""
        hand = self.hand.apply(action).hand
        while hand.actor != self.rival:
            hand = hand.apply(Action.fold() if hand.legal_actions().to_call else Action.call()).hand
        bot = Player(SOUND) if sound else CAST.seat(self.characters[self.rival])
        chances = bot.plan(view_of(hand, self.rival)).chance_of(kind)
        return np.average(chances, weights=self.true_range * part if held is None else held)

    def is_true(self, reason):
        self.reason, words = reason, sentence(replace(reason, equity=2, price=3, folds=4, called=5))
        self.rival = self.view.setup.names.index(reason.name) if reason.name else None
        quoted = [name for n, name in enumerate(FIGURES, 2) if f"{n}00%" in words]
        right = all(abs(getattr(self, name) - getattr(reason, name)) < NOISE for name in quoted)
        return right and bool(CLAIMS[reason.why](self))


FIGURES = ("equity", "price", "folds", "called")


def share(ends):
    best = ends == ends.max(axis=1, keepdims=True)
    return best[:, 0] / best.sum(axis=1)


def has_draw(hole, board):
    """Four cards of a straight or a flush, with at least one of them in the hand."""
    if len(board) not in (3, 4):
        return False
    ranks, shared = ({c.rank for c in cards} for cards in (hole + board, board))
    runs = [{14 if r == 1 else r for r in range(low, low + 5)} for low in range(1, 11)]
    flush = any(sum(c.suit == own.suit for c in hole + board) == 4 for own in hole)
    straight = any(len(run & ranks) == 4 > len(run & shared) for run in runs)
    return flush or (straight and strength(hole + board).category < Category.STRAIGHT)


def turns(rng):
    """A turn a street, often facing a bet, at tables of 2 to 6 with short and deep stacks."""
    while True:
        characters = rng.choices(CAST.characters()[:11], k=rng.choice((2, 3, 4, 6)))
        setup = table([rng.choice((120, 400, 1000, 1000)) for _ in characters])
        bots = [CAST.seat(character) for character in characters]
        final, _ = play_hand(setup, shuffled(rng), bots, str(rng.random()))
        hands = [step.hand for step in final.steps() if step.hand.actor is not None]
        for size in (0, 3, 4, 5) if len(hands[-1].board) > 3 else ():
            if there := [hand for hand in hands if len(hand.board) == size]:
                often = [4 if hand.round.price > setup.stakes.unit else 1 for hand in there]
                yield rng.choices(there, often)[0], characters


def said(hand, characters, holdings, rng):
    """Every reason that could be shown, for hands that the player might hold there."""
    view = view_of(hand, hand.actor)
    sound, read = sound_play(view), read_of(view, CAST, characters)
    held = (sound.ranges[view.seat] + 0.02) * unblocked(view.board)
    for row in set(rng.choices(range(HANDS), held.tolist(), k=holdings)):
        own = replace(view, hole=hole_of(row))
        advice = advise(own, CAST, characters)
        for choice in advice.choices:
            fault = advice.grade(choice).is_fault
            shown = choice == advice.best or (choice.is_regular and not fault)
            if reason := choice.reason if shown else fault and choice.objection:
                yield Spot(hand, characters, own, sound, choice.move), reason, "sound play"
        if read:
            same = advice.move.kind is advice.best.move.kind
            spot = Spot(hand, characters, own, read.play, advice.move)
            yield spot, advice.reason, "habits" if same else "departing"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("turns", 60), ("holdings", 40), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    args = parser.parse_args()
    rng, given, false, kinds = Random(args.seed), Counter(), Counter(), Counter()
    for _, (hand, characters) in zip(range(args.turns), turns(rng), strict=False):
        found = list(said(hand, characters, args.holdings, rng))
        for spot, reason, against in found:
            other = rng.choice([r for s, r, a in found if (s.kind, a) == (spot.kind, against)])
            kinds["misplaced"] += not spot.is_true(other)
            given[reason.why] += 1
            kinds.update({against: 1, f"{against} named": bool(reason.name)})
            kinds["crowd"] += len(spot.rivals) > 1
            if not spot.is_true(reason):
                false[reason.why] += 1
                if false[reason.why] <= 2:
                    cards = " ".join(map(str, spot.view.hole + spot.view.board))
                    print(f"{cards}, {len(spot.rivals)} in, {reason.why}: {sentence(reason)}")
    for why, count in given.most_common():
        print(f"{why:22}{count:6}{false[why] or '':6}")
    print(
        f"{false.total()} of {given.total()} reasons are false. {kinds['crowd']} were in pots of"
        f" three or more. Against characters, {kinds['departing named']} of {kinds['departing']}"
        " name a habit where the move is of another kind than sound play's, and"
        f" {kinds['habits named']} of {kinds['habits']} elsewhere."
        f" Of reasons taken from other hands, {kinds['misplaced']} are false."
    )


if __name__ == "__main__":
    main()
