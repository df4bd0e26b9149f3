"""Plays tournaments of mixed size and structure between the built-in characters."""

import argparse
from random import Random

from bots.cast import Roster
from tests.play.tournaments import play_tournament


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=1000)
    count = parser.parse_args().tournaments
    cast = Roster()
    hands = sum(play_tournament(Random(n), cast, cast.characters()).number for n in range(count))
    print(f"{count:,} tournaments, {hands:,} hands: each had one winner, and prizes that add up")


if __name__ == "__main__":
    main()
