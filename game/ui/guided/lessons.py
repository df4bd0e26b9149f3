"""The guided first hand: its stacked deck, and what is said at each step."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules.actions import Action, Kind
from game.rules.cards import parse_cards
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.seating import Positions
from game.rules.setup import Setup
from game.rules.showdown import Terms
from game.rules.stakes import Stakes

LEARNER, RIVAL, SEATS = 0, 3, 4


class Lesson(NamedTuple):
    title: str
    text: str
    """{small}, {big} and {rival} stand for the other players."""
    points_at: Literal["", "stack", "cards", "blinds", "board", "rival"] = ""
    first: tuple[Action, ...] = ()
    """What the others do before it is said."""
    wants: Kind | None = None
    """The move that ends it. Without one, the player reads and goes on."""


LESSONS = (
    Lesson(
        "Welcome to the table",
        "This is your seat, with 1,000 chips of play money.\n\nIn each hand the players put"
        " chips in the middle, called the pot. One of them takes it: the one with the best cards,"
        " or the last one who has not given up.",
        "stack",
    ),
    Lesson(
        "Your two cards",
        "Everyone gets two cards that only they can see. You have a king and a queen, which is a"
        " good start.\n\nAces are highest, then kings, queens, jacks, and ten down to two.",
        "cards",
    ),
    Lesson(
        "The blinds",
        "So that there is something to win, two players must bet before they see their cards:"
        " {small} 5 and {big} 10. These bets are the blinds.\n\nThey sit after the D button,"
        " which moves on one seat every hand.",
        "blinds",
    ),
    Lesson(
        "Calling",
        "Turns go clockwise. {rival} has raised the price of staying in to 30.\n\nTo match the"
        " price is to call. Your cards are worth it.",
        "rival",
        (Action.raise_to(30),),
        Kind.CALL,
    ),
    Lesson(
        "Folding",
        "{small} and {big} did not like their cards, so they folded. They pay no more, and"
        " cannot win this pot.\n\nGood players fold most of their hands.",
        "blinds",
        (Action.fold(), Action.fold()),
    ),
    Lesson(
        "The flop",
        "These three cards are shared by everyone. Two more will come.\n\nYour hand is the best"
        " five among your cards and the shared ones. Its name is always under your seat.",
        "board",
    ),
    Lesson(
        "Checking",
        "The pair of eights is {rival}’s as much as yours, so the flop has not helped"
        " you.\n\nNobody has bet, so you can stay in for free. That is a check.",
        "rival",
        (Action.call(),),
        Kind.CHECK,
    ),
    Lesson(
        "The turn",
        "The fourth shared card is a queen. It matches yours, so you now have two pair, queens"
        " and eights.\n\n{rival} bets 40. Stay in.",
        "board",
        (Action.raise_to(40),),
        Kind.CALL,
    ),
    Lesson(
        "The river",
        "That was the last card, and {rival} has checked.\n\nYour hand is probably the best, so"
        " bet: {rival} must then pay or fold. The slider sets how much.",
        "board",
        (Action.call(),),
        Kind.BET,
    ),
    Lesson(
        "The showdown",
        "{rival} called, so you both show. You each have queens and eights, and the fifth card"
        " breaks the tie: your king beats the jack.\n\nThe pot is yours.",
        first=(Action.call(),),
    ),
    Lesson(
        "That is the whole game",
        "Every hand goes this way. F1 shows which hands beat which.\n\nNext comes a real table"
        " of beginners, with the coach beside you. Point at any of the coach’s figures to see"
        " what it means.",
    ),
)


def first_hand(names: Sequence[str]) -> Hand:
    setup = Setup(Stakes(5, 10), tuple(names), (1000,) * SEATS, Positions(LEARNER, 1, 2))
    holes = dict(enumerate(map(parse_cards, ("KsQh", "7c2d", "9h4s", "QcJc"))))
    # The loser shows too, so that the two hands can be compared.
    terms = Terms(shows=frozenset({RIVAL}))
    return Hand.start(setup, stacked(setup, holes, parse_cards("8d8c3hQd2s")), terms).hand
