"""The batch evaluator beside eval7 and phevaluator, then over all 133,784,560 seven-card hands."""

import time

import eval7
import numpy as np
from phevaluator import _pheval, evaluate_7cards

from game.odds.evaluator import CARD_BITS, CARD_KEYS, category, evaluate, evaluate_sums
from game.odds.runouts import every_runout, random_runouts, remaining
from game.rules.cards import ALL_CARDS

HANDS = 200_000
ROUNDS = 7
KNOWN = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]
KNOWN_STRENGTHS = 4824


def best_time(work):
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def race():
    hands = random_runouts(remaining([]), 7, HANDS, np.random.default_rng(1)).T.copy()
    numbers = hands.tolist()
    deck = [eval7.Card(str(card)) for card in ALL_CARDS]
    objects = [[deck[card] for card in hand] for hand in numbers]
    assert (7463 - evaluate(hands)).tolist() == [evaluate_7cards(*hand) for hand in numbers]
    ours = best_time(lambda: evaluate(hands))
    rivals = {
        "eval7": lambda: [eval7.evaluate(hand) for hand in objects],
        "phevaluator": lambda: [evaluate_7cards(*hand) for hand in numbers],
        "phevaluator, bare C call": lambda: [_pheval.evaluate_7cards(*hand) for hand in numbers],
    }
    print(f"{'ours':26} {HANDS / ours / 1e6:5.1f} million hands a second")
    for name, work in rivals.items():
        theirs = best_time(work)
        print(f"{name:26} {HANDS / theirs / 1e6:5.1f}; ours is {theirs / ours:.1f} times as fast")


def census():
    fives = every_runout(remaining([]), 5)
    keys, bits = (sum(table.take(cards) for cards in fives) for table in (CARD_KEYS, CARD_BITS))
    counts = np.zeros(7463, dtype=np.int64)
    for low, high in every_runout(remaining([]), 2).T:
        below = np.searchsorted(fives[-1], low)
        strengths = evaluate_sums(
            keys[:below] + CARD_KEYS[low] + CARD_KEYS[high],
            bits[:below] + CARD_BITS[low] + CARD_BITS[high],
        )
        counts += np.bincount(strengths, minlength=len(counts))
    by_category = np.bincount(category(np.arange(len(counts))), counts).astype(int).tolist()
    print(f"{counts.sum():,} hands, {np.count_nonzero(counts):,} strengths: {by_category}")
    assert by_category == KNOWN
    assert np.count_nonzero(counts) == KNOWN_STRENGTHS


if __name__ == "__main__":
    race()
    census()
