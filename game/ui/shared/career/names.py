"""What the career's rooms, games and trophies are called. Each is passed to `tr` when shown."""

from typing import NamedTuple

from game.language import marked


class Named(NamedTuple):
    title: str
    about: str


ROOMS = {
    "kitchen": marked("Marge’s Kitchen"),
    "pub": marked("The Anchor"),
    "riverboat": marked("The River Queen"),
    "club": marked("The Skyline Club"),
    "championship": marked("The Championship"),
    "final": marked("The Main Event"),
}
EVENTS = {
    "kitchen": Named(
        marked("Thursday Night"),
        marked("A friendly game where everyone calls. Choose your hands, and bet the good ones."),
    ),
    "teapot-cup": Named(
        marked("The Teapot Cup"),
        marked("The blinds rise until one player has every chip. The last two win a prize."),
    ),
    "family-night": Named(
        marked("Family Night"),
        marked("Dex has come round. Every fifth hand, everyone pays up front and sees the flop."),
    ),
    "kitchen-match": Named(
        marked("Marge’s Match"),
        marked("She hates to fold a pair. Bet your good hands hard, and bluff with care."),
    ),
    "pub": Named(
        marked("The Back Room"),
        marked("Three very different players. Learn whose bets to believe."),
    ),
    "last-orders": Named(
        marked("Last Orders"),
        marked("The blinds rise every six hands, so nobody can wait for aces."),
    ),
    "lock-in": Named(
        marked("The Lock-In"),
        marked("A third blind, twice the size, goes in on every hand. Pots grow fast."),
    ),
    "pub-match": Named(
        marked("Gus’s Match"),
        marked("He waits for big cards. Take the small pots, and believe his bets."),
    ),
    "riverboat": Named(
        marked("The Saloon"),
        marked("Six seats and real gamblers. Wait for your hand, then make them pay."),
    ),
    "paddle-wheel": Named(
        marked("The Lower Deck"),
        marked(
            "No bet can be larger than the pot. Bomb pots come round, and you can run it twice."
        ),
    ),
    "regatta": Named(
        marked("The Regatta"), marked("Three tables, which shrink to one as the players go out.")
    ),
    "riverboat-match": Named(
        marked("Tank’s Match"), marked("He bets big and often. Let him bet into your good hands.")
    ),
    "club": Named(
        marked("The Members’ Table"),
        marked("These players give little away. Fight for the pots that nobody else wants."),
    ),
    "penthouse": Named(
        marked("The Penthouse"), marked("Stacks twice as deep, with antes. Straddle if you dare.")
    ),
    "invitational": Named(
        marked("The Invitational"), marked("Three full tables. Near the prizes, a big stack rules.")
    ),
    "club-match": Named(
        marked("Ines’s Match"),
        marked("She picks her hands and bets them hard. Do not let her wait."),
    ),
    "side-action": Named(
        marked("Side Action"),
        marked("The cash game behind the stage, where entry fees are won and lost."),
    ),
    "championship": Named(
        marked("Six of the Best"),
        marked("One strong table and fast blinds. The last two win a prize."),
    ),
    "opener": Named(
        marked("The Opener"),
        marked("Six tables of six. The blinds come round quickly, so keep playing."),
    ),
    "championship-match": Named(
        marked("Vera’s Match"), marked("She learns your habits and plays against them. Have none.")
    ),
    "lounge": Named(
        marked("The Players’ Lounge"),
        marked("The old Thursday crowd, at one table for the first time in years."),
    ),
    "main-event": Named(
        marked("The Main Event"),
        marked("Ten tables, with everyone you have met. Reach the last one."),
    ),
    "final": Named(
        marked("The Title Match"),
        marked("You and Nash, until one of you has every chip. He has no leak to find."),
    ),
    # A season's events.
    "classic": Named(marked("The Classic"), marked("One table of nine, played to a finish.")),
    "turbo": Named(
        marked("The Egg Timer"), marked("Short stacks, and blinds that rise every six hands.")
    ),
    "deep": Named(
        marked("The Long Night"), marked("Three times the usual chips. There is room to play.")
    ),
    "pot-limit": Named(marked("The Pot-Limit Plate"), marked("No bet can be larger than the pot.")),
    "fixed-limit": Named(
        marked("Gus’s Old Game"),
        marked("Every bet is a fixed size. Bluffs seldom work, and pairs get paid."),
    ),
    "antes": Named(
        marked("The Ante Cup"), marked("Everyone pays on every hand, so waiting is expensive.")
    ),
    "six-max": Named(marked("The Short Tables"), marked("Four tables of six, with guests.")),
    "open": Named(marked("The Open"), marked("Five tables and fast blinds. Anyone may enter.")),
    "bombs": Named(
        marked("Dex’s Fireworks"),
        marked("Every third hand is a bomb pot. The largest profit wins."),
    ),
    "straddles": Named(
        marked("Rio’s Lucky Night"),
        marked("Deep stacks and a straddle on every hand. The largest profit wins."),
    ),
    "short": Named(
        marked("Walt’s Nightmare"),
        marked("Every hand starts from 20 big blinds. The largest profit wins."),
    ),
    "finale": Named(
        marked("The Last Thursday"), marked("Six tables under the lights, for double points.")
    ),
}
TROPHIES = {
    "kitchen": Named(marked("Marge’s Mug"), marked("Beat Marge in her kitchen")),
    "pub": Named(marked("The Tankard"), marked("Beat Gus at The Anchor")),
    "riverboat": Named(marked("The Ship’s Wheel"), marked("Beat Tank on The River Queen")),
    "club": Named(marked("The Member’s Key"), marked("Beat Ines at The Skyline Club")),
    "championship": Named(marked("The Silver Plate"), marked("Beat Vera at The Championship")),
    "final": Named(marked("The Champion’s Cup"), marked("Beat Nash in The Title Match")),
    "main-event": Named(marked("The Bracelet"), marked("Win The Main Event")),
    "season": Named(marked("The Biscuit Tin"), marked("Win a season")),
    "every-goal": Named(marked("The Gold Star"), marked("Meet every goal in every room")),
    "first-win": Named(marked("The First Medal"), marked("Win any tournament")),
    "five-wins": Named(marked("The Crown"), marked("Win five tournaments")),
    "giant-killer": Named(
        marked("The Giant Killer"), marked("Win a tournament against level 5 or 6")
    ),
}
