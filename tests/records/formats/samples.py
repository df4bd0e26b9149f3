"""Hand histories of our own making, and short ways to read them."""

# ruff: noqa: E501

import tempfile
from pathlib import Path

from game.records.formats.reading import Loaded, Refused, read_hands

SHOWDOWN = (
    "d dh p1 AsAd, d dh p2 KsKd, d dh p3 7c2h, p3 f, p1 cbr 30, p2 cc, d db 2c5d9h, p1 cbr 40, "
    "p2 cc, d db Jc, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc, p1 sm AsAd, p2 sm KsKd"
)

CASH = """\
PokerStars Hand #501:  Hold'em No Limit ($5/$10 USD) - 2024/03/09 8:05:11 CET [2024/03/09 2:05:11 ET]
Table 'Larch II' 6-max Seat #5 is the button
Seat 1: Ann ($1200.50 in chips)
Seat 2: Bo ($1500 in chips)
Seat 5: Cy ($800 in chips)
Ann: posts small blind $5
Bo: posts big blind $10
*** HOLE CARDS ***
Dealt to Ann [As Ad]
Cy: folds
Ann: raises $20 to $30
Bo: calls $20
*** FLOP *** [2c 5d 9h]
Ann: bets $1000
Bo: calls $1000
*** TURN *** [2c 5d 9h] [Jc]
Ann: checks
Bo: checks
*** RIVER *** [2c 5d 9h Jc] [3s]
Ann: checks
Bo: checks
*** SHOW DOWN ***
Ann: shows [As Ad] (a pair of Aces)
Bo: mucks hand
Ann collected $2057.25 from pot
*** SUMMARY ***
Total pot $2060 | Rake $2.75
Board [2c 5d 9h Jc 3s]
Seat 1: Ann (small blind) showed [As Ad] and won ($2057.25) with a pair of Aces
Seat 2: Bo (big blind) mucked [Ks Kd]
Seat 5: Cy (button) folded before Flop (didn't bet)
"""
CASH_STACKS = [222775, 47000, 80000]

TOURNAMENT = """\
PokerStars Hand #502: Tournament #77, $4.50+$4.50+$1 USD Hold'em No Limit - Level IV (50/100) - 2024/03/09 9:00:00 ET
Table '77 3' 9-max Seat #1 is the button
Seat 1: Ann (3000 in chips, $4.50 bounty)
Seat 2: Bo (900 in chips, $6.75 bounty) is sitting out
Seat 3: Cy (70 in chips, $4.50 bounty)
Seat 4: Di (1500 in chips, $4.50 bounty) out of hand (moved from another table into small blind)
Ann: posts the ante 10
Bo: posts the ante 10
Cy: posts the ante 10
Bo: posts small blind 50
Cy: posts big blind 60 and is all-in
*** HOLE CARDS ***
Dealt to Ann [As Ad]
Ann has timed out while disconnected
Ann is connected
Ann: calls 100
Bo: folds
Uncalled bet (40) returned to Ann
*** FLOP *** [2c 5d 9h]
*** TURN *** [2c 5d 9h] [Jc]
*** RIVER *** [2c 5d 9h Jc] [3s]
*** SHOW DOWN ***
Cy: shows [Ks Kd] (a pair of Kings)
Ann: shows [As Ad] (a pair of Aces)
Ann collected 200 from pot
Ann wins $2.25 for eliminating Cy and their own bounty increases by $2.25 to $6.75
Cy finished the tournament in 9th place
*** SUMMARY ***
Total pot 200 | Rake 0
Board [2c 5d 9h Jc 3s]
Seat 1: Ann (button) showed [As Ad] and won (200) with a pair of Aces
Seat 2: Bo (small blind) folded before Flop
Seat 3: Cy (big blind) showed [Ks Kd] and lost with a pair of Kings
"""

CAP_RUN_TWICE = """\
PokerStars Hand #503:  Hold'em No Limit (€1/€2 - €40 Cap -  EUR) - 2024/03/09 9:00:00 ET
Table 'Rowan' 2-max Seat #1 is the button
Seat 1: Ann (€100 in chips)
Seat 2: Bo (€55 in chips)
Ann: posts small blind €1
Bo: posts big blind €2
*** HOLE CARDS ***
Ann: calls €1
Bo: checks
*** FLOP *** [2c 5d 9h]
Bo: bets €38 and has reached the €40 cap
Ann: calls €38 and has reached the €40 cap
*** FIRST TURN *** [2c 5d 9h] [Jc]
*** FIRST RIVER *** [2c 5d 9h Jc] [3s]
*** SECOND TURN *** [2c 5d 9h] [Kc]
*** SECOND RIVER *** [2c 5d 9h Kc] [4s]
*** FIRST SHOW DOWN ***
Bo: shows [Ks Kd] (a pair of Kings)
Ann: shows [Ah Qd] (high card Ace)
Bo collected €39.51 from pot
*** SECOND SHOW DOWN ***
Bo: shows [Ks Kd] (three of a kind, Kings)
Ann: shows [Ah Qd] (high card Ace)
Bo collected €39.50 from pot
*** SUMMARY ***
Total pot €80 | Rake €0.99
Hand was run twice
"""

MISSED_BLINDS = """\
PokerStars Zoom Hand #504:  Hold'em Pot Limit (£1/£2 GBP) - 2024/03/09 9:00:00 ET
Table 'Alder' 9-max Seat #9 is the button
Seat 1: Ann (£100 in chips)
Seat 2: Bo (£100 in chips)
Seat 3: Cy (£100 in chips)
Seat 4: Di (£100 in chips)
Seat 5: Ed (£100 in chips)
Seat 6: Flo (£100 in chips)
Seat 7: Gil (£100 in chips) is sitting out
Ann: posts small blind £1
Bo: posts big blind £2
Cy: posts straddle £4
Di: posts small & big blinds £3
Ed: posts small blind £1
Flo: posts big blind £2
*** HOLE CARDS ***
Di: calls £2
Ed: raises £4 to £8
Flo: folds
Ann: folds [7c 2h]
Bo: folds
Cy: folds
Di: folds
Uncalled bet (£4) returned to Ed
Ed collected £19 from pot
Ed: doesn't show hand
*** SUMMARY ***
Total pot £19 | Rake £0
"""


def phh(actions=SHOWDOWN, **changes):
    """A three-player 5/10 hand. Fields are TOML text or lists, and None leaves one out."""
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [5, 10, 0],
        "min_bet": 10,
        "starting_stacks": [200, 200, 200],
        "actions": actions.split(", "),
    } | changes
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)


def phhs(*hands):
    return "\n".join(f"[{place}]\n{hand}" for place, hand in enumerate(hands, 1))


def read(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "hands"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_hands(path))


def loaded(content):
    [entry] = read(content)
    assert isinstance(entry, Loaded), entry
    return entry


def stacks(content):
    entry = loaded(content)
    assert not entry.dispute
    return entry.finishing_stacks


def refusal(content):
    [entry] = read(content)
    assert isinstance(entry, Refused)
    return str(entry)
