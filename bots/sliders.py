"""The sliders with which a player makes a character, and the traits that they set."""

from collections.abc import Iterable
from dataclasses import replace

from bots.traits import Traits
from game.language import marked, marked_in
from game.play.bot import Slider

SLIDERS = (
    Slider(
        "looseness",
        marked("Starting hands"),
        marked_in("trait", "Tight"),
        marked_in("trait", "Loose"),
    ),
    Slider(
        "aggression",
        marked("Aggression"),
        marked_in("trait", "Passive"),
        marked_in("trait", "Aggressive"),
    ),
    Slider(
        "bluffing", marked("Bluffing"), marked_in("trait", "Honest"), marked_in("trait", "Wild")
    ),
    Slider(
        "calling", marked("Facing a bet"), marked_in("trait", "Folds"), marked_in("trait", "Calls")
    ),
    Slider("sizing", marked("Bet size"), marked_in("trait", "Small"), marked_in("trait", "Big")),
    Slider(
        "trapping",
        marked("Big hands"),
        marked_in("trait", "Bets them"),
        marked_in("trait", "Traps"),
        default=0.0,
    ),
    Slider("skill", marked("Skill"), marked_in("trait", "Beginner"), marked_in("trait", "Expert")),
    Slider(
        "temper",
        marked("Temper"),
        marked_in("trait", "Calm"),
        marked_in("trait", "Tilts"),
        default=0.0,
    ),
)

_READS_HANDS_FROM = 0.4
_SOLVES_FROM = 0.8


def traits_from(settings: Iterable[tuple[str, float]]) -> Traits:
    """Halfway is sound play. A slider that is left out stands at its default."""
    at = {slider.key: slider.default for slider in SLIDERS}
    at.update((key, min(max(value, 0.0), 1.0)) for key, value in settings)

    def factor(key: str, most: float) -> float:
        return float(most ** (2 * at[key] - 1))

    skill = at["skill"]
    return Traits(
        looseness=factor("looseness", 6),
        defending=factor("calling", 2),
        raising=factor("aggression", 5),
        limping=max(0.0, 1 - 2 * at["aggression"]),
        naivety=(1 - skill) ** 2,
        opening_size=factor("sizing", 1.5),
        aggression=factor("aggression", 2),
        bluffing=4 * at["bluffing"] ** 2,
        stickiness=0.4 * (at["calling"] - 0.5),
        timidity=0.3 * max(0.5 - at["calling"], 0),
        price_blindness=1 - skill,
        pair_love=0.5 * (1 - skill) ** 2,
        chasing=1 + (1 - skill) ** 2,
        trapping=0.8 * at["trapping"],
        sizing=factor("sizing", 1.8),
        size_tell=(1 - skill) ** 2,
        reads_hands=skill >= _READS_HANDS_FROM,
        knows_sizes=skill >= _READS_HANDS_FROM,
        learning=skill if skill >= _READS_HANDS_FROM else 0.0,
        defends=skill >= _SOLVES_FROM,
        solves_river=skill >= _SOLVES_FROM,
        temper=at["temper"],
    )


def bent(traits: Traits, settings: Iterable[tuple[str, float]]) -> Traits:
    """A character's play, moved as far as the sliders would move a sound player's."""
    by = traits_from(settings)
    factors = ("looseness", "raising", "opening_size", "aggression", "bluffing", "sizing")
    scaled = {name: getattr(traits, name) * getattr(by, name) for name in factors}
    return replace(traits, temper=max(traits.temper, by.temper), **scaled)
