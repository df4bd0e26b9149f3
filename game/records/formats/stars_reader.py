"""Reads one PokerStars hand into a script, and the result that the file states."""

from collections.abc import Callable
from typing import Any

from game.records.formats.amounts import CENTS, Amount, scale_for, to_chips
from game.records.formats.errors import HistoryError
from game.records.formats.forced_bets import with_posts
from game.records.formats.rake import Stated
from game.records.formats.script import Script
from game.records.formats.source import Block, plain_spaces
from game.records.formats.stars_header import Header, read_header
from game.records.formats.stars_lines import BOTH_BLINDS, POST_NAMES, Player, Sheet, read_sheet
from game.records.record import POKERSTARS, HandRecord
from game.rules.actions import BOARD_SIZES, Street
from game.rules.deck import stacked
from game.rules.seating import MIN_SEATS, Positions, seats_after
from game.rules.setup import Post, PostKind, Setup
from game.rules.showdown import Terms
from game.rules.stakes import Limit, Stakes

ToChips = Callable[[Amount], int]
_NOBODY = -1


def read_script(block: Block, scale: int = 0) -> tuple[Script, Stated]:
    """With no `scale`, the amounts decide it."""
    header = read_header(plain_spaces(block.lines[0]))
    sheet = read_sheet(block)
    if len(sheet.second_board) not in (0, BOARD_SIZES[Street.RIVER]):
        raise HistoryError("the second board does not have five cards")
    scale = scale or _scale(header, sheet)

    def chips(amount: Amount) -> int:
        return to_chips(amount, scale)

    players = list(sheet.players.values())
    stacks = tuple(chips(_in_play(player, header.cap)) for player in players)
    setup = _setup(header, sheet, stacks, chips)
    draft = HandRecord(
        setup,
        stacked(setup, {player.seat: player.hole for player in players}, sheet.board),
        (),
        Terms(
            frozenset(player.seat for player in players if player.shows),
            frozenset(player.seat for player in players if player.mucks),
            sheet.second_board,
        ),
        hero=sheet.dealt_to[0] if len(sheet.dealt_to) == 1 else None,
        real=True,
        room=POKERSTARS,
        game_key=f"Tournament {header.tournament}" if header.tournament else sheet.table,
        number=header.number,
        played_at=header.played_at,
        tournament=bool(header.tournament),
        scale=scale,
        currency=header.currency,
        extras=_extras(header, sheet, stacks, chips),
    )
    stated = Stated(
        {seat: chips(amount) for seat, amount in sheet.collected.items()},
        {seat: chips(amount) for seat, amount in sheet.cashed_out.items()},
        chips(sheet.rake),
    )
    return Script(draft, sheet.moves, tuple(range(len(players))), needless_raises=True), stated


def _scale(header: Header, sheet: Sheet) -> int:
    amounts = [
        *header.stakes,
        *(player.chips for player in sheet.players.values()),
        *(amount for _, _, amount in sheet.posts),
        *(move.amount for move in sheet.moves if move.amount),
        *sheet.collected.values(),
    ]
    return max(scale_for(amounts), CENTS if header.currency else 1)


def _in_play(player: Player, cap: Amount) -> Amount:
    """At a cap table, reaching the cap is being all in."""
    if not player.acts and (player.absent or not player.in_summary):
        return 0
    return min(player.chips, cap or player.chips)


def _setup(header: Header, sheet: Sheet, stacks: tuple[int, ...], chips: ToChips) -> Setup:
    if len(stacks) - stacks.count(0) < MIN_SEATS:
        raise HistoryError("fewer than two players are dealt in")
    if sheet.button is None:
        raise HistoryError("no line says which seat is the button")
    # A button on an empty seat leaves the player before it to act last.
    before = [player.seat for player in sheet.players.values() if player.number <= sheet.button]
    button = before[-1] if before else len(stacks) - 1
    low, high = map(chips, header.stakes)
    fixed = header.limit is Limit.FIXED
    usual_blinds = (low // 2, low) if fixed else (low, high)

    posts = _posts(sheet, chips, usual_blinds[1])
    small, big = (
        _blind(posts, kind, usual, stacks)
        for kind, usual in zip(
            (PostKind.SMALL_BLIND, PostKind.BIG_BLIND), usual_blinds, strict=True
        )
    )
    antes = [post for post in posts if post.kind is PostKind.ANTE]
    for_all = [post.seat for post in antes] == [big.seat]
    if for_all:
        posts.remove(antes[0])
        posts.append(Post(big.seat, PostKind.BIG_BLIND_ANTE, antes[0].amount))
    has_blinds = big.seat != _NOBODY or small.seat != _NOBODY or not antes
    big_blind = big.amount if has_blinds else 0
    smallest_bet = low if fixed else big.amount
    heads_up = len(stacks) - stacks.count(0) == MIN_SEATS
    stakes = Stakes(
        small.amount if has_blinds else 0,
        big_blind,
        header.limit,
        ante=max([post.amount for post in antes], default=0),
        big_blind_ante=for_all,
        min_bet=0 if smallest_bet == big_blind else smallest_bet,
        big_bet=high if fixed and high != 2 * low else 0,
        cap=None,
        dealer_posts_big_blind=heads_up and big.seat == button,
    )
    positions = _positions(button, small.seat, big.seat, stacks)
    return with_posts(Setup(stakes, tuple(sheet.players), stacks, positions), posts)


def _positions(button: int, small: int, big: int, stacks: tuple[int, ...]) -> Positions:
    """A blind posts nothing when it is dead, or when its player is all in on the ante."""
    if big == _NOBODY:
        big = seats_after(button if small == _NOBODY else small, stacks)[0]
    return Positions(button, big if small == _NOBODY else small, big)


def _posts(sheet: Sheet, chips: ToChips, big_blind: int) -> list[Post]:
    """The table's own blinds come first. Later ones make up for blinds that were missed."""
    posts = []
    seen: set[PostKind] = set()
    for seat, name, written in sheet.posts:
        amount = chips(written)
        if name == BOTH_BLINDS:
            live = min(amount, big_blind)
            posts += [Post(seat, PostKind.DEAD, amount - live), Post(seat, PostKind.ENTRY, live)]
            continue
        kind = POST_NAMES[name]
        if kind is PostKind.SMALL_BLIND and seen & {kind, PostKind.BIG_BLIND}:
            kind = PostKind.DEAD
        elif kind is PostKind.BIG_BLIND and kind in seen:
            kind = PostKind.ENTRY
        seen.add(kind)
        posts.append(Post(seat, kind, amount))
    return posts


def _blind(posts: list[Post], kind: PostKind, usual: int, stacks: tuple[int, ...]) -> Post:
    """Who has a blind, and its full size even if they could not pay it."""
    for post in posts:
        if post.kind is kind:
            all_in = sum(p.amount for p in posts if p.seat == post.seat) >= stacks[post.seat]
            return Post(post.seat, kind, max(usual, post.amount) if all_in else post.amount)
    return Post(_NOBODY, kind, usual)


def _extras(
    header: Header, sheet: Sheet, stacks: tuple[int, ...], chips: ToChips
) -> dict[str, Any]:
    players = sheet.players.values()
    behind = [chips(player.chips) - stacks[player.seat] for player in players]
    extras = {
        "table": sheet.table,
        "table_size": sheet.size,
        "seat_numbers": [player.number for player in players],
        "buy_in": header.buy_in,
        "level": header.level,
        "zone": header.zone,
        "cap": chips(header.cap),
        "behind": behind if any(behind) else None,
    }
    return {name: value for name, value in extras.items() if value}
