"""Plays the career with a scripted player: how long the title takes, and how often it has news.

News is a game that the player has not played before, or a scene. A goal met does not count.
"""

import argparse
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import median

from game.career import story
from game.career.rooms import ROOMS, room_of
from game.career.standing import Career, profit
from game.coach.advice.read import one_move
from game.odds.combos import combo_index
from tests.career.playing import CAST, always_all_in, always_call, always_fold, play_career

CHEAP = {"fold": always_fold, "call": always_call, "all-in": always_all_in}


def follow_coach(view, characters):
    plan, moves = one_move(view, CAST, characters)
    return plan.actions[moves[combo_index(*view.hole)]]


def player_called(name, seed):
    rng = Random(seed)
    if name == "coach":
        return follow_coach
    if name == "mix":
        return lambda view, characters: rng.choice(list(CHEAP.values()))(view, characters)
    if name in CHEAP:
        return CHEAP[name]
    bot = CAST.seat(CAST.find(name))
    return lambda view, characters: bot.decide(view, rng).action


def measure(name, seed, most_hands, verbose):
    """Returns the hands played."""
    career, seen, news, by_room = Career(), set(), [0], Counter()
    for career in play_career(player_called(name, seed), seed, most_hands):
        game, start = career.games[0], by_room.total()
        by_room[room_of(game.config).key] += game.number
        if game.config.event not in seen:
            news.append(start)
        if scenes := {episode.key for episode in story.due(career, seen)}:
            news.append(by_room.total())
        seen |= {game.config.event, *scenes}
        if verbose:
            room = room_of(game.config)
            goals = " ".join(f"{career.count(room, goal)}/{goal.times}" for goal in room.goals)
            print(
                f"  {game.config.event}: {game.number} hands, place {game.human_place},"
                f" {profit(game):+,}, bankroll {career.bankroll:,}, goals {goals}",
                flush=True,
            )
    wait = max(later - earlier for earlier, later in pairwise([*news, by_room.total()]))
    print(
        f"Seed {seed}: {'the title' if career.finished else f'still in {career.reached.key}'}"
        f" after {by_room.total():,} hands ({', '.join(str(by_room[r.key]) for r in ROOMS)});"
        f" the longest wait for news is {wait}",
        flush=True,
    )
    return by_room.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "player", help="coach; a character, as a fast stand-in; fold, call, all-in, or their mix"
    )
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--hands", type=int, default=8000, help="give up after this many")
    parser.add_argument("--verbose", action="store_true", help="print each game")
    args = parser.parse_args()
    hands = [measure(args.player, seed, args.hands, args.verbose) for seed in args.seeds]
    print(f"Median: {median(hands):,.0f} hands")


if __name__ == "__main__":
    main()
