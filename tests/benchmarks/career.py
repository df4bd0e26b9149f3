"""Plays the career with a scripted player, and prints each session."""

import argparse

from game.career.standing import profit
from game.coach.advice import advise
from game.rules.actions import Action
from tests.career.playing import CAST, always_call, play_career


def follow_coach(view, characters):
    advice = advise(view, CAST, characters)
    return (advice.exploits[0].move if advice.exploits else advice.best).action


def always_all_in(view, characters):
    return view.round.nearest_raise(10**9)


def always_fold(view, characters):
    return Action.fold() if view.to_call else Action.call()


PLAYERS = {"coach": follow_coach, "call": always_call, "all-in": always_all_in, "fold": always_fold}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hands", type=int, default=1000, help="give up after this many")
    args = parser.parse_args()
    for career in play_career(PLAYERS[args.player], args.seed, args.hands):
        game, room = career.games[0], career.reached
        feats = ", ".join(f"{key} {times}" for key, times in game.feats)
        print(
            f"{game.config.room}: {game.number} hands, {profit(game):+,};"
            f" bankroll {career.bankroll:,}; {feats}",
            flush=True,
        )
    hands = sum(game.number for game in career.games)
    print("Finished" if career.finished else f"Stopped at {room.key}", f"after {hands} hands")


if __name__ == "__main__":
    main()
