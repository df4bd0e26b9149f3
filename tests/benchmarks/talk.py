"""How much the characters say in 200 hands, and whether a line comes twice.

python -m tests.benchmarks.talk [--hands 200] [--lines]

Priya plays the person's seat. Each beat takes its time at normal speed, on a simulated clock.
"""

import argparse
from dataclasses import replace

from bots.cast import Roster
from game.play.background import Inline
from game.play.config import GameConfig, Seat
from game.play.sitting import Sitting
from game.play.state import Game
from game.rules.stakes import Stakes
from game.ui.table.life.company import Company
from game.ui.table.life.memory import Memory
from game.ui.table.playback.beats import beats_of
from game.ui.table.playback.picture import Picture

TABLES = (("Dex",), ("Marge", "Dex", "Walt", "Gus", "Rio"))


def beats(hand):
    picture = Picture.before_deal(hand.setup, frozenset({0}))
    for step in hand.steps():
        for beat in beats_of(picture, step, 0):
            picture = beat.picture
            yield beat


def remarks(rivals, hands):
    """The number of the hand, the speaker and the words of each."""
    cast, said = Roster(), []
    seats = tuple(Seat(name, 1000, cast.find(name)) for name in ("Priya", *rivals))
    sitting = Sitting(Game.begin(GameConfig(Stakes(5, 10), seats, seed=7)), cast, Inline())
    company = Company([replace(seats[0], name="You", character=None), *seats[1:]], Memory(), "7")
    for number in range(1, hands + 1):
        while sitting.bot_to_act:
            sitting.poll()
        for beat in beats(sitting.game.hand):
            last = company.remark
            company.watch(beat)
            if company.remark and company.remark is not last:
                said.append((number, seats[company.remark.seat].name, company.remark.text))
            company.update(beat.timing.move + beat.timing.hold)
        sitting.deal_next()
    return said


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--lines", action="store_true", help="print them all")
    args = parser.parse_args()
    for rivals in TABLES:
        said = remarks(rivals, args.hands)
        repeats = len(said) - len({text for _, _, text in said})
        late = sum(2 * number > args.hands for number, _, _ in said)
        print(
            f"{len(rivals) + 1} seats: {len(said)} lines, {late} after half time, {repeats} repeats"
        )
        for line in said if args.lines else ():
            print(*line)


if __name__ == "__main__":
    main()
