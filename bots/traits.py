"""The parameters of the one policy. A character is a set of these and nothing more."""

from dataclasses import dataclass, replace

from game.play.bot import Habits


@dataclass(frozen=True, slots=True)
class Traits:
    """The defaults describe a sound player. A 1 multiplies, a 0 adds."""

    # Before the flop.
    looseness: float = 1.0
    """Multiplies the odds of playing a hand."""
    defending: float = 1.0
    """Multiplies them again when somebody has raised."""
    company: float = 0.0
    """How often a hand that is nearly worth calling one raise does call, if others may too."""
    raising: float = 1.0
    """Multiplies the odds that a hand it plays is raised."""
    limping: float = 0.0
    """The share of its first raises that become calls."""
    opening_size: float = 1.0
    """Multiplies its raise when it is the first to raise."""
    naivety: float = 0.0
    """0 to 1: how far it goes by the look of its cards, whatever the position and the price."""

    # After the flop.
    aggression: float = 1.0
    """Above 1 it bets weaker hands for value; below 1 it waits for stronger ones."""
    bluffing: float = 1.0
    """Multiplies the bluffs that would balance its value bets."""
    stickiness: float = 0.0
    """Equity that it adds to a hand when deciding whether to call, most of all on the flop."""
    timidity: float = 0.0
    """Equity that it takes off anything less than top pair, most of all on the river."""
    caution: float = 0.0
    """0 to 1: how far big bets and raises are kept for big hands."""
    price_blindness: float = 0.0
    """0 to 1: how far it answers every bet, small or big, as if it were of the ordinary size."""
    pair_love: float = 0.0
    """0 to 1: how far it values a pair as if the opponent could hold anything."""
    chasing: float = 1.0
    """Multiplies the chance that it gives a draw."""
    trapping: float = 0.0
    """The share of its best hands that it plays slowly."""
    sizing: float = 1.0
    """Multiplies its bets."""
    size_tell: float = 0.0
    """0 to 1: how far its bluffs are smaller than its value bets."""

    # How it thinks.
    reads_hands: bool = True
    """Whether it narrows ranges action by action, or only counts the bets against it."""
    knows_sizes: bool = True
    """Whether it bets a solver's sizes, or those that most people do."""
    learning: float = 0.0
    """0 to 1: how far it trusts what it has seen of an opponent."""
    defends: bool = False
    """Whether it calls enough heads-up to stop any bluff, until the bettor proves honest."""
    solves_river: bool = False
    """Whether it solves the river when heads-up, over the ranges that it has read."""
    solves_all: bool = False
    """Whether it plays `game.strategy`'s answer."""
    hurried: bool = False
    """Whether it sits at a table that nobody watches, where nothing may be solved."""
    temper: float = 0.0
    """0 to 1: how badly a big loss tilts it."""
    habits: Habits = ()
    """If it imitates somebody, these set how often it does each thing, and the rest with what."""

    def in_a_hurry(self) -> "Traits":
        defends = self.defends or self.solves_all
        return replace(self, hurried=True, defends=defends, solves_river=False, solves_all=False)

    def tilted(self, tilt: float) -> "Traits":
        """The same player chasing a loss: more hands, more bluffs and fewer folds."""
        heat = self.temper * tilt
        if not heat:
            return self
        return replace(
            self,
            looseness=self.looseness * (1 + 1.5 * heat),
            raising=self.raising * (1 + heat),
            bluffing=self.bluffing * (1 + heat),
            stickiness=self.stickiness + heat / 15,
        )


SOUND = Traits()
"""How anyone is read until they have been seen to play otherwise."""
