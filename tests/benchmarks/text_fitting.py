"""What a frame costs when text is fitted to its room, against English at the usual size.

python -m tests.benchmarks.text_fitting

Each setting plays the same hands at 1920×1080, turn about, at ten seats.
"""

import time

from game import language
from game.play.config import GameConfig, seat_players
from game.play.state import Game
from game.rules.stakes import Stakes
from game.ui.table.scene import TableScene
from tests.benchmarks.smoothness import FRAME, SIZE, Player, own_home
from tests.language.made_up import made_up
from tests.ui.driver import Driver
from tests.ui.table.scripted import ScriptedCast

ROUNDS, TICKS = 2, 500


def frames(spoken, text_size):
    """CPU milliseconds of drawing, for each frame."""
    language.choose(spoken)
    cast, times = ScriptedCast("f f f f c f f f " * 50), []
    players = seat_players("Ada", cast.characters()[:9], [1000] * 10)

    def scene(app):
        app.services.change_settings(text_size=text_size, seat_figures=True)
        return TableScene(app, Game.begin(GameConfig(Stakes(5, 10), players, seed=7)))

    with own_home(), Driver(scene, size=SIZE, cast=cast, reuses=True) as driver:
        player = Player(driver, 0.8, skips=False)
        for _ in range(TICKS):
            player.update(FRAME)
            drawn, start = driver.texts, time.thread_time()
            driver.tick()
            if driver.texts is not drawn:
                times.append(1000 * (time.thread_time() - start))
    return times


def main():
    settings = {
        "English": (language.ENGLISH, 100),
        "made-up": (made_up(), 100),
        "made-up at 150%": (made_up(), 150),
    }
    with own_home():
        runs = [{name: frames(*each) for name, each in settings.items()} for _ in range(ROUNDS)]
    usual = None
    for name in settings:
        times = sorted(each for run in runs for each in run[name])
        median, high = (times[int(len(times) * share)] for share in (0.5, 0.99))
        usual = usual or median
        print(f"{name}: median {median:.2f} ms ({median / usual:.0%}), 99th percentile {high:.1f}")


if __name__ == "__main__":
    main()
