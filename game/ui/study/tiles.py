"""What the study room holds, in the order that it is shown."""

from typing import NamedTuple

from game.ui import routes


class Tile(NamedTuple):
    title: str
    about: str
    icon: str
    route: routes.Route


TITLE = "Study"
SUBTITLE = "Practise a spot, see the strategy, and find where the chips go"
TRAINER = Tile(
    "Spot trainer",
    "Play one spot again and again against the solver or a character. Each decision is graded at"
    " once, and those that you miss come back.",
    "drills",
    routes.Spots(),
)
DAILY = Tile("Today’s ten", "The same ten spots for everyone.", "star", routes.Daily())
CHOOSE, PLAY, CONTINUE, SEE = "Choose a spot", "Play", "Continue", "See the result"
DAY_DONE, DAY_BEGUN = "{right} of {spots} right today.", "{played} of {spots} played today."
STREAK = "{days}-day streak"

TILES = (
    Tile(
        "Strategy explorer",
        "Solve any spot, and see what every hand does.",
        "eye",
        routes.Explorer(),
    ),
    Tile(
        "Preflop charts",
        "What to play by seat and depth, and push or fold.",
        "cards",
        routes.Charts(),
    ),
    Tile("Progress", "Your costliest leaks, and your rating.", "trophy", routes.Progress()),
    Tile("History", "Every hand that you played or imported, graded.", "history", routes.History()),
    Tile("Statistics", "Winnings and rates, beside healthy ones.", "stats", routes.Statistics()),
    Tile("Drills", "Quick questions, each with its answer explained.", "drills", routes.Drills()),
)
