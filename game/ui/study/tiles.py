"""What the study room holds, in the order that it is shown."""

from typing import NamedTuple

from game.language import marked
from game.ui import routes


class Tile(NamedTuple):
    title: str
    about: str
    icon: str
    route: routes.Route


TRAINER = Tile(
    marked("Spot trainer"),
    marked(
        "Play one spot again and again against the solver or a character. Each decision is"
        " graded at once, and those that you miss come back."
    ),
    "drills",
    routes.Spots(),
)
DAILY = Tile(
    marked("Today’s ten"), marked("The same ten spots for everyone."), "star", routes.Daily()
)

TILES = (
    Tile(
        marked("Strategy explorer"),
        marked("Solve any spot, and see what every hand does."),
        "eye",
        routes.Explorer(),
    ),
    Tile(
        marked("Preflop charts"),
        marked("What to play by seat and depth, and push or fold."),
        "cards",
        routes.Charts(),
    ),
    Tile(
        marked("Progress"),
        marked("Your costliest leaks, and your rating."),
        "trophy",
        routes.Progress(),
    ),
    Tile(
        marked("History"),
        marked("Every hand that you played or imported, graded."),
        "history",
        routes.History(),
    ),
    Tile(
        marked("Statistics"),
        marked("Winnings and rates, beside healthy ones."),
        "stats",
        routes.Statistics(),
    ),
    Tile(
        marked("Drills"),
        marked("Quick questions, each with its answer explained."),
        "drills",
        routes.Drills(),
    ),
)
