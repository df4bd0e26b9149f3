"""Fills in what a room leaves out, and the order of play gives away."""

from game.records.formats.amounts import Amount
from game.records.formats.blinds import usual_blinds
from game.records.formats.moves import CAP, DEAL, RAISE
from game.records.formats.sheet import Owed, Player, Sheet
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.rules.setup import ANTE, BIG_BLIND, ENTRY, LIVE_POSTS, SMALL_BLIND


def seat_newcomers(sheet: Sheet) -> None:
    """A player with no seat's number sits just after the one whom they follow in play."""
    order, players = _order_of_play(sheet), sheet.players.values()
    size = max(sheet.size or MAX_SEATS, len(players), *(player.number for player in players))
    order += [player for player in players if player not in order]
    for at, player in enumerate(order):
        if player.dealt_in and not player.chips:  # They have only just bought some.
            player.chips = None
        if player.number < 0:
            holders = {other.number: other for other in players}
            seats = [(order[at - 1].number + step) % size + 1 for step in range(size)]
            free = next(number for number in seats if number not in holders)
            player.number = next(n for n in seats if n == free or not holders[n].dealt_in)
            if player.number != free:
                holders[player.number].number = free


def make_lone_posts_live(sheet: Sheet) -> None:
    """For rooms where a small blind out of turn counts towards a call."""
    posters = [player for player, kind, _ in sheet.posts if kind is not ANTE]
    for at, (player, kind, amount) in enumerate(sheet.posts):
        again = kind is SMALL_BLIND and any(kind is other for _, other, _ in sheet.posts[:at])
        small = kind is Owed.MISSED and amount < usual_blinds(sheet)[1]
        if (again or small) and posters.count(player) == 1:
            sheet.posts[at] = player, ENTRY, amount


def post_blinds(sheet: Sheet) -> None:
    """For a tournament's hand that has no lines for its blinds."""
    if sheet.button is None or any(kind in (SMALL_BLIND, BIG_BLIND) for _, kind, _ in sheet.posts):
        return
    button = sheet.button
    dealt = [player for player in sheet.clockwise() if player.dealt_in]
    dealt.sort(key=lambda player: player.number <= button)
    if sheet.tournament is None or not sheet.stakes or len(dealt) < MIN_SEATS:
        return
    small, big = usual_blinds(sheet)
    opener = _order_of_play(sheet)[:1]
    if len(dealt) == MIN_SEATS and opener != dealt[:1]:
        dealt.reverse()
    if len(dealt) > MIN_SEATS and opener == [dealt[1]]:
        sheet.post(dealt[0], BIG_BLIND, big)
    else:
        sheet.post(dealt[0], SMALL_BLIND, small)
        sheet.post(dealt[1], BIG_BLIND, big)


def find_cap(sheet: Sheet) -> None:
    """A table's cap is all that the first player to reach it has put in."""
    capper = next((move for move in sheet.moves if move.verb is CAP), None)
    if not capper:
        return
    posts = [(kind, amount) for player, kind, amount in sheet.posts if player.place == capper.seat]
    earlier: Amount = sum(amount for kind, amount in posts if kind not in LIVE_POSTS)
    in_round: Amount = sum(amount for kind, amount in posts if kind in LIVE_POSTS)
    for move in sheet.moves[: sheet.moves.index(capper) + 1]:
        if move.verb is DEAL:
            earlier, in_round = earlier + in_round, 0
        elif move.seat == capper.seat:
            in_round = (move.amount or 0) + (0 if move.verb is RAISE else in_round)
    sheet.cap = earlier + in_round


def _order_of_play(sheet: Sheet) -> list[Player]:
    """Clockwise, from the blinds if they are written and otherwise from the first to act."""
    players = list(sheet.players.values())
    blinds = [
        next((player for player, kind, _ in sheet.posts if kind is blind), None)
        for blind in (SMALL_BLIND, BIG_BLIND)
    ]
    actors = [players[move.seat] for move in sheet.moves if move.verb is not DEAL]
    return [player for player in dict.fromkeys([*blinds, *actors]) if player]
