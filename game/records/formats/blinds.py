"""Works out the stakes, the button and the forced bets from what a file says was posted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from game.language import tr
from game.records.formats.amounts import Amount
from game.records.formats.errors import HistoryError
from game.records.formats.moves import CALL, DEAL, FOLD, MATCH
from game.records.formats.sheet import Owed, Player, Sheet
from game.rules.seating import MIN_SEATS, Positions, positions_from, seats_after
from game.rules.setup import (
    ANTE,
    BIG_BLIND,
    BIG_BLIND_ANTE,
    DEAD,
    ENTRY,
    LIVE_POSTS,
    SMALL_BLIND,
    STRADDLE,
    Post,
    PostKind,
    Setup,
)
from game.rules.stakes import Limit, Stakes

ToChips = Callable[[Amount], int]
_NOBODY = -1


def make_setup(
    sheet: Sheet, seated: list[Player], stacks: tuple[int, ...], chips: ToChips
) -> Setup:
    if len(stacks) - stacks.count(0) < MIN_SEATS:
        raise HistoryError(tr("fewer than two players are dealt in"))
    low, high = map(chips, usual_blinds(sheet))
    posts = _posts(sheet, seated, stacks, chips, high)
    small, big = _blind(posts, SMALL_BLIND, low, stacks), _blind(posts, BIG_BLIND, high, stacks)
    antes = [post for post in posts if post.kind is ANTE]
    for_all = [post.seat for post in antes] == [big.seat]
    if for_all:
        posts.remove(antes[0])
        posts.append(Post(big.seat, BIG_BLIND_ANTE, antes[0].amount))
    antes_only = bool(antes) and big.seat == small.seat == _NOBODY
    bomb_pot = 0
    if antes_only and sheet.moves and sheet.moves[0].verb is DEAL and _can_bet(antes, stacks):
        bomb_pot = max(post.amount for post in antes)
    # The blinds have no lines if the ante took all that their players had.
    unpaid = sheet.stakes and low and any(post.amount >= stacks[post.seat] for post in antes)
    has_blinds = not antes_only or bomb_pot or unpaid
    big_blind = big.amount if has_blinds else 0
    small_bet, big_bet = map(chips, sheet.stakes or ()) if _gives_bets(sheet) else (big.amount, 0)
    heads_up = len(stacks) - stacks.count(0) == MIN_SEATS
    button = _button(sheet, seated, stacks, small.seat, big.seat)
    stakes = Stakes(
        small.amount if has_blinds else 0,
        big_blind,
        sheet.limit,
        ante=0 if bomb_pot else max([post.amount for post in antes], default=0),
        big_blind_ante=for_all,
        min_bet=0 if small_bet == big_blind else small_bet,
        big_bet=0 if big_bet == 2 * small_bet else big_bet,
        cap=None,
        dealer_posts_big_blind=heads_up and big.seat == button,
    )
    names = tuple(player.name for player in seated)
    positions = _positions(button, small.seat, big.seat, stacks)
    if bomb_pot:
        positions = positions_from(button, stacks, stakes)
    return with_posts(Setup(stakes, names, stacks, positions, bomb_pot=bomb_pot), posts)


def usual_blinds(sheet: Sheet) -> tuple[Amount, Amount]:
    """What the table's blinds are, though a player may be short of one or nobody may post it."""
    if sheet.stakes:
        low, high = sheet.stakes
        return (_half(low), low) if _gives_bets(sheet) else (low, high)
    small, big = _posted(sheet, SMALL_BLIND), _posted(sheet, BIG_BLIND)
    if not big or any(kind is BIG_BLIND and _is_all_in(sheet, p) for p, kind, _ in sheet.posts):
        price = _first_price(sheet)
        big = max(big, price if price >= small and price else 2 * small) or _smallest_stake(sheet)
    return small or _half(big), big


def _gives_bets(sheet: Sheet) -> bool:
    """A few rooms give a fixed-limit table's blinds, where most give its bets."""
    if sheet.limit is not Limit.FIXED or not sheet.stakes:
        return False
    (low, high), big = sheet.stakes, _posted(sheet, BIG_BLIND)
    return big == low or (big != high and _posted(sheet, SMALL_BLIND) != low)


def _half(amount: Amount) -> Amount:
    return amount // 2 if isinstance(amount, int) else (amount * 100 // 2) / 100


def _posted(sheet: Sheet, wanted: PostKind) -> Amount:
    return next((amount for _, kind, amount in sheet.posts if kind is wanted), 0)


def _is_all_in(sheet: Sheet, player: Player) -> bool:
    return sum(amount for who, _, amount in sheet.posts if who is player) == player.chips


def _first_price(sheet: Sheet) -> Amount:
    """The most that anyone paid to come in, before the first raise."""
    blinds = {player.place for player, kind, _ in sheet.posts if kind is not ANTE}
    passive = takewhile(lambda move: move.verb in (FOLD, CALL, MATCH), sheet.moves)
    limps = [move for move in passive if move.verb is MATCH or move.seat not in blinds]
    entries = [amount for _, kind, amount in sheet.posts if kind is ENTRY]
    return max([*entries, *(move.amount or 0 for move in limps)], default=0)


def _smallest_stake(sheet: Sheet) -> Amount:
    """What stands in for the big blind of a bomb pot, if nothing in the file gives that."""
    bets = [move.amount for move in sheet.moves if move.verb is not DEAL and move.amount]
    return min([_posted(sheet, ANTE), *bets])


def _can_bet(antes: list[Post], stacks: tuple[int, ...]) -> bool:
    return sum(post.amount < stacks[post.seat] for post in antes) > 1


def _button(
    sheet: Sheet, seated: list[Player], stacks: tuple[int, ...], small: int, big: int
) -> int:
    """The seat that the file names, unless the blinds show that another acts last."""
    heads_up = len(stacks) - stacks.count(0) == MIN_SEATS
    stated = None
    if sheet.button is not None:
        # A button on an empty seat leaves the player before it to act last.
        before = [seat for seat, player in enumerate(seated) if player.number <= sheet.button]
        exact = [seat for seat in before if seated[seat].number == sheet.button]
        stated = (exact or before or [len(stacks) - 1])[-1]
    first = big if small == _NOBODY else small
    opener = _opener_on_flop(sheet, seated)
    # A button that is dead, or that a declined blind has passed, leaves the order of play to go by.
    unsure = stated in (None, big) or not any(
        stack and player.number == sheet.button
        for player, stack in zip(seated, stacks, strict=True)
    )
    if opener is not None and unsure and (heads_up or (first == _NOBODY and stated is None)):
        return seats_after(opener, stacks)[-2]
    if first == _NOBODY:
        if stated is None:
            raise HistoryError(tr("no line says which seat is the button"))
        return stated
    if heads_up and small != _NOBODY:
        return small if stated is None or seated[stated].number != sheet.button else stated
    if stated is not None and (small == _NOBODY or seats_after(stated, stacks)[0] == small):
        return stated
    return seats_after(first, stacks)[-2] if stacks[first] else first


def _opener_on_flop(sheet: Sheet, seated: list[Player]) -> int | None:
    """The seat that acts first on the flop."""
    for deal, move in pairwise(sheet.moves):
        if deal.verb is DEAL:
            places = [player.place for player in seated]
            return None if move.verb is DEAL else places.index(move.seat)
    return None


def _positions(button: int, small: int, big: int, stacks: tuple[int, ...]) -> Positions:
    """A blind posts nothing when it is dead, or when its player is all in on the ante."""
    if big == _NOBODY:
        big = seats_after(button if small == _NOBODY else small, stacks)[0]
    return Positions(button, big if small == _NOBODY else small, big)


def _posts(
    sheet: Sheet, seated: list[Player], stacks: tuple[int, ...], chips: ToChips, big_blind: int
) -> list[Post]:
    """The table's own blinds come first. Later ones are straddles, or make up for missed ones."""
    posts: list[Post] = []
    for player, kind, written in sheet.posts:
        seat, amount = seated.index(player), chips(written)
        seen = {post.kind for post in posts}
        if kind is Owed.MISSED and amount < min(big_blind, stacks[seat]):
            kind = DEAD
        elif kind is BIG_BLIND and kind in seen and big_blind < amount < 2 * big_blind:
            kind = Owed.BOTH_BLINDS
        if isinstance(kind, Owed):
            live = min(amount, big_blind)
            posts += [Post(seat, DEAD, amount - live)] * (amount > live)
            kind, amount = ENTRY, live
        if kind is SMALL_BLIND and seen & {SMALL_BLIND, BIG_BLIND}:
            kind = DEAD
        elif kind is BIG_BLIND and kind in seen:
            kind = STRADDLE if amount >= 2 * big_blind else ENTRY
        if kind in (STRADDLE, ENTRY):
            # It is the player's whole live bet, of which a blind of theirs is a part.
            in_front = sum(p.amount for p in posts if p.seat == seat and p.kind in LIVE_POSTS)
            amount = max(amount - in_front, 0)
        posts.append(Post(seat, kind, amount))
    return posts


def _blind(posts: list[Post], kind: PostKind, usual: int, stacks: tuple[int, ...]) -> Post:
    """Who has a blind, and its full size even if they could not pay it."""
    for post in posts:
        if post.kind is kind:
            all_in = sum(p.amount for p in posts if p.seat == post.seat) >= stacks[post.seat]
            return Post(post.seat, kind, max(usual, post.amount) if all_in else post.amount)
    return Post(_NOBODY, kind, usual)


def with_posts(usual: Setup, posts: Sequence[Post]) -> Setup:
    """`usual`, if its own blinds and antes come to the same; otherwise it with these posts."""
    owed = usual.forced_bets()
    if owed == tuple(posts) or paid(owed, usual.stacks) == paid(posts, usual.stacks):
        return usual
    return replace(usual, posts=tuple(posts))


def paid(posts: Sequence[Post], stacks: Sequence[int]) -> dict[tuple[int, PostKind], int]:
    """What each seat really puts in, of each kind. A short stack pays what it has."""
    left = list(stacks)
    payments: dict[tuple[int, PostKind], int] = {}
    for post in posts:
        if chips := min(post.amount, left[post.seat]):
            left[post.seat] -= chips
            payments[post.seat, post.kind] = payments.get((post.seat, post.kind), 0) + chips
    return payments
