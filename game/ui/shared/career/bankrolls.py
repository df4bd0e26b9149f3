"""Why there are two bankrolls, in the same words wherever one is shown."""

from game.language import tr


def why_two() -> str:
    return tr(
        "There are two bankrolls because free play lets you choose any stakes and any opponents,"
        " so its chips prove nothing. The career’s chips are won room by room, and only they pay"
        " for its games and its shop."
    )
