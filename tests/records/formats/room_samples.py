"""One hand of our own making, as each room writes it.

Cy, who has the button and owns the file, raises Bo all in on the flop and gets 32 back. The pot is
83, and 3 of it is rake.
"""

# ruff: noqa: E501

import json

STACKS = [9700, 0, 14000]

_LIKE_POKERSTARS = """\
Table 'Larch' 6-max Seat #4 is the button
Seat 1: Ann ($100 in chips)
Seat 2: Bo ($40 in chips)
Seat 4: Cy ($100 in chips)
Ann: posts small blind $0.50
Bo: posts big blind $1
*** HOLE CARDS ***
Dealt to Cy [As Ad]
Cy: raises $2 to $3
Ann: calls $2.50
Bo: raises $9 to $12
Cy: calls $9
Ann: folds
*** FLOP *** [2c 5d 9h]
Bo: bets $10
Cy: raises $50 to $60
Bo: calls $18 and is all-in
Uncalled bet ($32) returned to Cy
*** TURN *** [2c 5d 9h] [Tc]
*** RIVER *** [2c 5d 9h Tc] [3s]
*** SHOW DOWN ***
Bo: shows [Ks Kd]
Cy: shows [As Ad]
Cy collected $80 from pot
*** SUMMARY ***
Total pot $83 | Rake $3
Board [2c 5d 9h Tc 3s]
Seat 1: Ann (small blind) folded before Flop
Seat 2: Bo (big blind) showed [Ks Kd] and lost
Seat 4: Cy (button) showed [As Ad] and won ($80)
"""

POKERSTARS = (
    "PokerStars Hand #70001:  Hold'em No Limit ($0.50/$1 USD) - 2025/03/04 20:15:09 ET\n"
    + _LIKE_POKERSTARS
)

GGPOKER = (
    "Poker Hand #HD70001: Hold'em No Limit ($0.5/$1) - 2025/03/04 20:15:09\n"
    + _LIKE_POKERSTARS.replace("Cy", "Hero")
    .replace("Rake $3", "Rake $2.25 | Jackpot $0.75 | Bingo $0")
    .replace("Dealt to", "Dealt to Ann \nDealt to Bo \nDealt to")
)

COINPOKER = (
    "CoinPoker Hand #70001: NLH ($0.50/$1) 2025/03/04 20:15:09 UTC\n"
    + _LIKE_POKERSTARS.replace("Uncalled bet ($32) returned to Cy", "Cy: RETURN $32")
    .replace("calls $18 and is all-in", "ALLIN $18")
    .replace("Rake $3", "Rake $2.90 | Splash Fee $0.10")
).replace("$", "₮")

IGNITION = """\
Ignition Hand #70001 TBL#88 HOLDEM No Limit - 2025-03-04 20:15:09
Seat 1: Small Blind ($100 in chips)
Seat 2: Big Blind ($40 in chips)
Seat 4: Dealer [ME] ($100 in chips)
Dealer  [ME] : Set dealer [4]
Small Blind : Small Blind $0.50
Big Blind : Big blind $1
*** HOLE CARDS ***
Small Blind : Card dealt to a spot [7h 6h]
Big Blind : Card dealt to a spot [Ks Kd]
Dealer  [ME] : Card dealt to a spot [As Ad]
Dealer  [ME] : Raises $3 to $3
Small Blind : Calls $2.50
Big Blind : Raises $11 to $12
Dealer  [ME] : Calls $9
Small Blind : Folds (timeout)
*** FLOP *** [2c 5d 9h]
Big Blind : Bets $10
Dealer  [ME] : Raises $60 to $60
Big Blind : All-in $18
Dealer  [ME] : Return uncalled portion of bet $32
*** TURN *** [2c 5d 9h] [Tc]
*** RIVER *** [2c 5d 9h Tc] [3s]
Big Blind : Showdown [Ks Kd Tc 9h 5d] (One pair)
Dealer  [ME] : Showdown [As Ad Tc 9h 5d] (One pair)
Dealer  [ME] : Hand result $80
*** SUMMARY ***
Total Pot($83)
Board [2c 5d 9h Tc 3s]
Seat+1: Small Blind Folded before the FLOP
"""

WPN = """\
Hand #70001 - Holdem(No Limit) - $0.50/$1.00 - 2025/03/04 20:15:09 UTC
Larch 6-max Seat #4 is the button
Seat 1: Ann ($100.00)
Seat 2: Bo ($40.00)
Seat 4: Cy ($100.00)
Ann posts the small blind $0.50
Bo posts the big blind $1.00
*** HOLE CARDS ***
Dealt to Cy [As Ad]
Cy raises $3.00 to $3.00
Ann calls $2.50
Bo raises $11.00 to $12.00
Cy calls $9.00
Ann folds
*** FLOP *** [2c 5d 9h]
Main pot $25.65 | Rake $1.35
Bo bets $10.00
Cy raises $60.00 to $60.00
Bo calls $18.00 and is all-in
Uncalled bet ($32.00) returned to Cy
*** TURN *** [2c 5d 9h] [Tc]
*** RIVER *** [2c 5d 9h Tc] [3s]
*** SHOW DOWN ***
Bo shows [Ks Kd] (a pair of Kings [Ks Kd Tc 9h 5d])
Cy shows [As Ad] (a pair of Aces [As Ad Tc 9h 5d])
Cy collected $80.00 from main pot
*** SUMMARY ***
Total pot $80.00 | Rake $2.75 | JP Fee $0.25
Seat 1: Ann (small blind) folded on the Pre-Flop
Seat 2: Bo (big blind) showed [Ks Kd] and lost
Seat 4: Cy (button) showed [As Ad] and won $80.00 with a pair of Aces
"""

WPN_2016 = """\
Game started at: 2025/3/4 20:15:9
Game ID: 70001 0.50/1 Larch (Hold'em)
Seat 4 is the button
Seat 1: Ann (100).
Seat 2: Bo (40).
Seat 4: Cy (100).
Player Ann has small blind (0.50)
Player Bo has big blind (1)
Player Ann received a card.
Player Cy received card: [As]
Player Cy received card: [Ad]
Player Cy raises (3)
Player Ann calls (2.50)
Player Bo raises (11)
Player Cy calls (9)
Player Ann folds
*** FLOP ***: [2c 5d 9h]
Player Bo bets (10)
Player Cy raises (60)
Player Bo allin (18)
Uncalled bet (32) returned to Cy
*** TURN ***: [2c 5d 9h] [10c]
*** RIVER ***: [2c 5d 9h 10c] [3s]
------ Summary ------
Pot: 80. Rake 2.75. JP fee 0.25
Player Ann does not show cards.Bets: 3. Collects: 0. Loses: 3.
Player Bo shows: One pair of Ks [Ks Kd]. Bets: 40. Collects: 0. Loses: 40.
*Player Cy shows: One pair of As [As Ad]. Bets: 40. Collects: 80. Wins: 40.
Game ended at: 2025/3/4 20:16:0
"""

POKER888 = """\
#Game No : 70001
***** 888poker Hand History for Game 70001 *****
$0.50/$1 Blinds No Limit Holdem - *** 04 03 2025 20:15:09
Table Larch 6 Max (Real Money)
Seat 4 is the button
Total number of players : 3
Seat 1: Ann ( $100 )
Seat 2: Bo ( $40 )
Seat 4: Cy ( $100 )
Ann posts small blind [$0.50]
Bo posts big blind [$1]
** Dealing down cards **
Dealt to Cy [ As, Ad ]
Cy raises [$3]
Ann calls [$2.50]
Bo raises [$11]
Cy calls [$9]
Ann folds
** Dealing flop ** [ 2c, 5d, 9h ]
Bo bets [$10]
Cy raises [$60]
Bo calls [$18]
** Dealing turn ** [ Tc ]
** Dealing river ** [ 3s ]
** Summary **
Bo shows [ Ks, Kd ]
Cy shows [ As, Ad ]
Cy collected [ $80 ]
"""

PARTYPOKER = """\
***** Hand History for Game 70001 *****
$100 USD NL Texas Hold'em - Tuesday, March 04, 20:15:09 EST 2025
Table Larch (Real Money)
Seat 4 is the button
Total number of players : 3/6
Seat 1: Ann ( $100 USD )
Seat 2: Bo ( $40 USD )
Seat 4: Cy ( $100 USD )
Ann posts small blind [$0.50 USD].
Bo posts big blind [$1 USD].
** Dealing down cards **
Dealt to Cy [  As Ad ]
Cy raises [$3 USD]
Ann calls [$2.50 USD]
Bo raises [$11 USD]
Ann: Cy folds a lot
Cy calls [$9 USD]
Ann folds
** Dealing Flop ** [ 2c, 5d, 9h ]
Bo bets [$10 USD]
Cy raises [$60 USD]
Bo is all-In  [$18 USD]
** Dealing Turn ** [ Tc ]
** Dealing River ** [ 3s ]
Bo shows [ Ks, Kd ]a pair of Kings.
Cy shows [ As, Ad ]a pair of Aces.
Cy wins $32 USD from the side pot 1 with a pair of Aces.
Cy wins $80 USD from the main pot with a pair of Aces.
"""

PARTYPOKER_EXPORT = """\
***** Hand History For Game 70001abc *****
0.50/1 Texas Holdem Game Table (NL) - Tue Mar 04 20:15:09 EST 2025
Table Larch (Real Money) -- Seat 4 is the button
Total number of players : 3/6
Seat 1: Player1 ($100)
Seat 2: Player2 ($40)
Seat 4: Hero ($100)
Player1 posts small blind (0.50)
Player2 posts big blind (1)
** Dealing down cards **
Dealt to Hero [ As, Ad ]
Hero raises 3 to 3
Player1 calls (2.50)
Player2 raises 11 to 12
Hero calls (9)
Player1 folds
** Dealing Flop ** : [ 2c, 5d, 9h ]
Player2 bets (10)
Hero raises 60 to 60
Player2 calls (18)
Player2 is all-In.
** Dealing Turn ** : [ Tc ]
** Dealing River ** : [ 3s ]
** Summary **
Main Pot: $80 Rake: $3
Player1 balance $97, lost $3 (folded)
Player2 balance $0, lost $40[ Ks, Kd ] [ a pair of kings -- Ks,Kd,Tc,9h,5d ]
Hero balance $140, bet $72, collected $112, net +$40[ As, Ad ] [ a pair of aces -- As,Ad,Tc,9h,5d ]
"""

WINAMAX = """\
Winamax Poker - CashGame - HandId: #70001-3-1741119309 - Holdem no limit (0.50€/1€) - 2025/03/04 20:15:09 UTC
Table: 'Larch' 5-max (real money) Seat #4 is the button
Seat 1: Ann (100€)
Seat 2: Bo (40€)
Seat 4: Cy (100€)
*** ANTE/BLINDS ***
Ann posts small blind 0.50€
Bo posts big blind 1€
Dealt to Cy [As Ad]
*** PRE-FLOP ***
Cy raises 2€ to 3€
Ann calls 2.50€
Bo raises 9€ to 12€
Cy calls 9€
Ann folds
*** FLOP *** [2c 5d 9h]
Bo bets 10€
Cy raises 50€ to 60€
Bo calls 18€ and is all-in
*** TURN *** [2c 5d 9h][Tc]
*** RIVER *** [2c 5d 9h Tc][3s]
*** SHOW DOWN ***
Bo shows [Ks Kd] (One pair : Kings)
Cy shows [As Ad] (One pair : Aces)
Cy collected 112€ from pot
*** SUMMARY ***
Total pot 112€ | Rake 3€
Seat 4: Cy (button) showed [As Ad] and won 112€ with One pair : Aces
"""

IPOKER = """\
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="5">
<general><mode>real</mode><gametype>Holdem NL €0,50/€1</gametype>
<tablename>Larch & Co</tablename><currency>EUR</currency><nickname>Cy</nickname></general>
<game gamecode="70001">
<general><startdate>04-Mar-2025 20:15:09</startdate><players>
<player seat="1" name="Ann" chips="€100" dealer="0" win="€0"/>
<player seat="2" name="Bo" chips="€40" dealer="0" win="€0"/>
<player seat="3" name="" chips="€0" dealer="0" win="€0"/>
<player seat="4" name="Cy" chips="€100" dealer="1" win="€112"/>
</players></general>
<round no="0"><action no="2" player="Bo" type="2" sum="€1"/><action no="1" player="Ann" type="1" sum="€0,50"/></round>
<round no="1"><cards type="Pocket" player="Ann">X X</cards><cards type="Pocket" player="Bo">SK DK</cards><cards type="Pocket" player="Cy">SA DA</cards>
<action no="3" player="Cy" type="23" sum="€3"/><action no="6" player="Cy" type="3" sum="€9"/>
<action no="4" player="Ann" type="3" sum="€2,50"/><action no="7" player="Ann" type="0" sum="€0"/>
<action no="5" player="Bo" type="23" sum="€12"/></round>
<round no="2"><cards type="Flop" player="">C2 D5 H9</cards><action no="8" player="Bo" type="5" sum="€10"/>
<action no="9" player="Cy" type="23" sum="€60"/><action no="10" player="Bo" type="7" sum="€18"/></round>
<round no="3"><cards type="Turn" player="">C10</cards></round>
<round no="4"><cards type="River" player="">S3</cards></round>
</game>
</session>
"""

POKERNOW_ENTRIES = """\
-- starting hand #1 (id: x70001)  (No Limit Texas Hold'em) (dealer: "Cy @ c3") --
Player stacks: #1 "Ann @ a1" (100.00) | #2 "Bo @ b2" (40.00) | #4 "Cy @ c3" (100.00)
Your hand is A♠, A♦
"Ann @ a1" posts a small blind of 0.50
"Bo @ b2" posts a big blind of 1.00
"Cy @ c3" raises to 3.00
"Ann @ a1" calls 3.00
"Bo @ b2" raises to 12.00
"Cy @ c3" calls 12.00
"Ann @ a1" folds
Flop:  [2♣, 5♦, 9♥]
"Bo @ b2" bets 10.00
"Cy @ c3" raises to 60.00
"Bo @ b2" calls 28.00 and go all in
Uncalled bet of 32.00 returned to "Cy @ c3"
"Bo @ b2" shows a K♠, K♦.
"Cy @ c3" shows a A♠, A♦.
Turn: 2♣, 5♦, 9♥ [10♣]
River: 2♣, 5♦, 9♥, 10♣ [3♠]
"Cy @ c3" collected 83.00 from pot with Pair, A's (combination: A♠, A♦, 10♣, 9♥, 5♦)
-- ending hand #1 --
"""


def pokernow_log(entries):
    rows = [
        f'"{entry.replace(chr(34), chr(34) * 2)}",2025-03-04T20:15:09.{order % 1000:03}Z,{order}\n'
        for order, entry in enumerate(entries.splitlines())
    ]
    return "entry,at,order\n" + "".join(reversed(rows))


UNOWNED_LOG = pokernow_log(
    POKERNOW_ENTRIES.partition('"Cy @ c3" raises')[0]
    + '"Cy @ c3" folds\n"Ann @ a1" folds\n"Bo @ b2" collected 1.00 from pot\n-- ending hand #1 --'
)


def _round(street, cards, *actions):
    keys = ("player_id", "action", "amount", "cards")
    acts = [dict(zip(keys, action, strict=False)) for action in actions]
    return {"street": street, "cards": cards.split(), "actions": acts}


OPEN_HAND = {
    "spec_version": "1.4.6",
    "site_name": "PokerStars",
    "game_type": "Holdem",
    "game_number": "70001",
    "start_date_utc": "2025-03-04T20:15:09Z",
    "currency": "USD",
    "small_blind_amount": 0.5,
    "big_blind_amount": 1,
    "bet_limit": {"bet_type": "NL", "bet_cap": 0},
    "dealer_seat": 4,
    "hero_player_id": 9,
    "players": [
        {"id": 7, "seat": 1, "name": "Ann", "starting_stack": 100},
        {"id": 8, "seat": 2, "name": "Bo", "starting_stack": 40},
        {"id": 9, "seat": 4, "name": "Cy", "starting_stack": 100},
    ],
    "rounds": [
        _round(
            "Preflop",
            "",
            *[(7, "Post SB", 0.5), (8, "Post BB", 1), (9, "Dealt Cards", 0, ["As", "Ad"])],
            *[(9, "Raise", 3), (7, "Call", 2.5), (8, "Raise", 11), (9, "Call", 9), (7, "Fold")],
        ),
        _round("Flop", "2c 5d 9h", (8, "Bet", 10), (9, "Raise", 60), (8, "Call", 18)),
        _round("Turn", "Tc"),
        _round("River", "3s"),
        _round(
            "Showdown", "", (8, "Shows Cards", 0, ["Ks", "Kd"]), (9, "Shows Cards", 0, ["As", "Ad"])
        ),
    ],
    "pots": [{"amount": 83, "rake": 3, "player_wins": [{"player_id": 9, "win_amount": 80}]}],
}
OHH = json.dumps({"ohh": OPEN_HAND}, indent=1) + "\n"
POKERNOW = pokernow_log(POKERNOW_ENTRIES)

TEXT_ROOMS = {
    "PokerStars": POKERSTARS,
    "GGPoker": GGPOKER,
    "CoinPoker": COINPOKER,
    "Ignition": IGNITION,
    "WPN": WPN,
    "WPN, until 2019": WPN_2016,
    "888poker": POKER888,
    "partypoker": PARTYPOKER,
    "partypoker, exported": PARTYPOKER_EXPORT,
    "Winamax": WINAMAX,
}
ROOMS = TEXT_ROOMS | {"iPoker": IPOKER, "PokerNow": POKERNOW, "PokerStars, as OHH": OHH}
