"""The house rules and the rake in words, for the table and for the screens that set one up."""

from collections.abc import Iterator

from game.language import marked, percent, tr, tr_n
from game.rules.house import HouseRules, Straddle, Twist
from game.rules.rake import Rake
from game.rules.stakes import Stakes
from game.ui.shared.amounts import Amounts

TWISTS = {
    Twist.STRADDLE: marked("Straddle"),
    Twist.BOMB_POT: marked("Bomb pot"),
    Twist.RUN_TWICE: marked("Run twice"),
}
TWICE = marked(
    "After an all-in, the rest of the board is dealt twice, each time for half the pot. "
    "Everyone still in has to agree."
)


def straddle(house: HouseRules, stakes: Stakes, amounts: Amounts) -> str:
    amount = amounts.in_prose(2 * stakes.big_blind)
    if house.straddle is Straddle.ALWAYS:
        return tr(
            "The player left of the big blind posts {amount}, and acts last before the flop.",
            amount=amount,
        )
    return tr(
        "The player left of the big blind may post {amount} before the deal, and then acts last "
        "before the flop.",
        amount=amount,
    )


def bomb_pots(house: HouseRules, stakes: Stakes, amounts: Amounts) -> str:
    return tr_n(
        "In every hand everyone antes {amount}, and the betting starts on the flop.",
        "Once in {count} hands everyone antes {amount}, and the betting starts on the flop.",
        house.bomb_pot_every,
        amount=amounts.in_prose(house.bomb_pot_ante * stakes.unit),
    )


def rake(taken: Rake, amounts: Amounts) -> str:
    return tr(
        "The house takes {share} of each pot that sees a flop, and never more than {cap}.",
        share=percent(taken.rate, None),
        cap=amounts.in_prose(taken.cap),
    )


def rake_label(taken: Rake, amounts: Amounts) -> str:
    return tr(
        "Rake {share}, cap {cap}", share=percent(taken.rate, None), cap=amounts.short(taken.cap)
    )


def names(house: HouseRules, stakes: Stakes) -> Iterator[str]:
    """A word or two for each rule in force."""
    if house.straddle is not Straddle.NEVER:
        yield tr("Straddles")
    if house.bomb_pot_every:
        yield tr("Bomb pots")
    if house.run_it_twice:
        yield tr("Run it twice")
    if stakes.rake:
        yield tr("{share} rake", share=percent(stakes.rake.rate, None))
