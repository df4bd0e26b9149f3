"""What the career's rooms, games and trophies are called. Each is passed to `tr` when shown."""

from typing import NamedTuple

from game.language import marked as m


class Named(NamedTuple):
    title: str
    about: str


ROOMS = {
    "kitchen": m("Marge’s Kitchen"),
    "pub": m("The Anchor"),
    "riverboat": m("The River Queen"),
    "club": m("The Skyline Club"),
    "championship": m("The Championship"),
    "final": m("The Main Event"),
}
EVENTS = {
    "kitchen": Named(
        m("Thursday Night"),
        m("A friendly game where everyone calls. Choose your hands, and bet the good ones."),
    ),
    "teapot-cup": Named(
        m("The Teapot Cup"),
        m("The blinds rise until one player has every chip. The last two win a prize."),
    ),
    "family-night": Named(
        m("Family Night"),
        m("Dex has come round. Every fifth hand, everyone pays up front and sees the flop."),
    ),
    "kitchen-match": Named(
        m("Marge’s Match"), m("She calls with anything. Bet your pairs, and save your bluffs.")
    ),
    "pub": Named(
        m("The Back Room"), m("Three very different players. Learn whose bets to believe.")
    ),
    "last-orders": Named(
        m("Last Orders"), m("The blinds rise every six hands, so nobody can wait for aces.")
    ),
    "lock-in": Named(
        m("The Lock-In"), m("A third blind, twice the size, goes in on every hand. Pots grow fast.")
    ),
    "pub-match": Named(
        m("Gus’s Match"), m("He waits for big cards. Take the small pots, and believe his bets.")
    ),
    "riverboat": Named(
        m("The Saloon"), m("Six seats and real gamblers. Wait for your hand, then make them pay.")
    ),
    "paddle-wheel": Named(
        m("The Lower Deck"),
        m("No bet can be larger than the pot. Bomb pots come round, and you can run it twice."),
    ),
    "regatta": Named(
        m("The Regatta"), m("Three tables, which shrink to one as the players go out.")
    ),
    "riverboat-match": Named(
        m("Tank’s Match"), m("He bets big and often. Let him bet into your good hands.")
    ),
    "club": Named(
        m("The Members’ Table"),
        m("These players give little away. Fight for the pots that nobody else wants."),
    ),
    "penthouse": Named(
        m("The Penthouse"), m("Stacks twice as deep, with antes. Straddle if you dare.")
    ),
    "invitational": Named(
        m("The Invitational"), m("Three full tables. Near the prizes, a big stack rules.")
    ),
    "club-match": Named(
        m("Ines’s Match"), m("She picks her hands and bets them hard. Do not let her wait.")
    ),
    "side-action": Named(
        m("Side Action"), m("The cash game behind the stage, where entry fees are won and lost.")
    ),
    "championship": Named(
        m("Six of the Best"), m("One strong table and fast blinds. The last two win a prize.")
    ),
    "opener": Named(
        m("The Opener"), m("Six tables of six. The blinds come round quickly, so keep playing.")
    ),
    "championship-match": Named(
        m("Vera’s Match"), m("She learns your habits and plays against them. Have none.")
    ),
    "lounge": Named(
        m("The Players’ Lounge"),
        m("The old Thursday crowd, at one table for the first time in years."),
    ),
    "main-event": Named(
        m("The Main Event"), m("Ten tables, with everyone you have met. Reach the last one.")
    ),
    "final": Named(
        m("The Title Match"),
        m("You and Nash, until one of you has every chip. He has no leak to find."),
    ),
    # A season's events.
    "classic": Named(m("The Classic"), m("One table of nine, played to a finish.")),
    "turbo": Named(m("The Egg Timer"), m("Short stacks, and blinds that rise every six hands.")),
    "deep": Named(m("The Long Night"), m("Three times the usual chips. There is room to play.")),
    "pot-limit": Named(m("The Pot-Limit Plate"), m("No bet can be larger than the pot.")),
    "fixed-limit": Named(
        m("Gus’s Old Game"), m("Every bet is a fixed size. Bluffs seldom work, and pairs get paid.")
    ),
    "antes": Named(m("The Ante Cup"), m("Everyone pays on every hand, so waiting is expensive.")),
    "six-max": Named(m("The Short Tables"), m("Four tables of six, with guests.")),
    "open": Named(m("The Open"), m("Five tables and fast blinds. Anyone may enter.")),
    "bombs": Named(
        m("Dex’s Fireworks"), m("Every third hand is a bomb pot. The largest profit wins.")
    ),
    "straddles": Named(
        m("Rio’s Lucky Night"),
        m("Deep stacks and a straddle on every hand. The largest profit wins."),
    ),
    "short": Named(
        m("Walt’s Nightmare"), m("Every hand starts from 20 big blinds. The largest profit wins.")
    ),
    "finale": Named(m("The Last Thursday"), m("Six tables under the lights, for double points.")),
}
TROPHIES = {
    "kitchen": Named(m("Marge’s Mug"), m("Beat Marge in her kitchen")),
    "pub": Named(m("The Tankard"), m("Beat Gus at The Anchor")),
    "riverboat": Named(m("The Ship’s Wheel"), m("Beat Tank on The River Queen")),
    "club": Named(m("The Member’s Key"), m("Beat Ines at The Skyline Club")),
    "championship": Named(m("The Silver Plate"), m("Beat Vera at The Championship")),
    "final": Named(m("The Champion’s Cup"), m("Beat Nash in The Title Match")),
    "main-event": Named(m("The Bracelet"), m("Win The Main Event")),
    "season": Named(m("The Biscuit Tin"), m("Win a season")),
    "every-goal": Named(m("The Gold Star"), m("Meet every goal in every room")),
    "first-win": Named(m("The First Medal"), m("Win any tournament")),
    "five-wins": Named(m("The Crown"), m("Win five tournaments")),
    "giant-killer": Named(m("The Giant Killer"), m("Win a tournament against level 5 or 6")),
}
