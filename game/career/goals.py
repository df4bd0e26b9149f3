"""The two kinds of goal. Each says how much of it one game has done."""

from typing import NamedTuple

from game.career.events import event_key
from game.play.feats import Feat
from game.play.state import Game, feat_key


class Tally(NamedTuple):
    """A feat, so many times."""

    feat: Feat
    times: int
    against: str = ""
    """The one regular that it counts against."""
    event: str = ""
    """The one game that it counts in. With none, it counts in any of the room's."""

    def done_in(self, game: Game) -> int:
        counts = self.event in ("", event_key(game.config))
        return dict(game.feats).get(feat_key(self.feat, self.against), 0) if counts else 0


class Placing(NamedTuple):
    """A finish in a tournament's `top` places, or else so many players outlasted in all entries.

    The second way puts an end to any run of bad luck.
    """

    event: str
    top: int
    times: int

    def done_in(self, game: Game) -> int:
        if event_key(game.config) != self.event:
            return 0
        assured = game.human_place or game.players_left
        return self.times if assured <= self.top else game.config.field_size - assured


Goal = Tally | Placing
