"""The turning points that stop the table for a moment, once a hand's result has been shown."""

from collections.abc import Iterator
from typing import NamedTuple

from game.career.rooms import MAIN_EVENT, ROOMS, Room
from game.language import ordinal, tr, tr_n
from game.play.state import Game
from game.ui.kit import theme
from game.ui.shared.career import names
from game.ui.table.paint.plates import Face


class Moment(NamedTuple):
    title: str
    about: str
    picture: Face | str | int
    """A face, a trophy's key, or a figure to show large."""
    color: theme.Color = theme.GOLD
    seconds: float = 2.6
    festive: bool = False
    sound: str = ""
    minor: bool = False
    """It is none of the player's business, so a player who has skipped the hand skips it too."""


def moments_of(game: Game, cleared: Room | None) -> Iterator[Moment]:
    """`cleared` is the room whose host this hand beat."""
    hand, hero = game.hand, game.config.human
    if hero is None or game.config.hands:
        return
    if cleared is ROOMS[-1]:
        yield triumph(
            tr("You are the champion!"), tr("Nash is beaten, and the cup is yours."), "final"
        )
    elif cleared:
        about = tr(
            "{trophy} and {chips:,} chips are yours, and the next room is open.",
            trophy=tr(names.TROPHIES[cleared.key].title),
            chips=cleared.reward,
        )
        yield triumph(tr("You beat {host}!", host=cleared.host), about, cleared.key)
    elif game.human_place == 1:
        about = tr("First place pays {prize:,}.", prize=game.payout(hero))
        trophy = MAIN_EVENT if game.config.event == MAIN_EVENT else "first-win"
        yield triumph(tr("You win the tournament!"), about, trophy)
    elif hand.holes[hero] and not hand.stacks[hero]:
        yield _defeat(game, hero)
    elif game.config.tournament:
        yield from _knockouts(game, hero)
        yield from _milestones(game) if hand.stacks[hero] else ()
    else:
        yield from _stacks_won(game, hero)


def triumph(title: str, about: str, trophy: str) -> Moment:
    return Moment(title, about, trophy, seconds=4.5, festive=True, sound="triumph")


def bubble_begins(game: Game) -> bool:
    return game.on_bubble and game.hand.setup.players_left > game.players_left


def _defeat(game: Game, hero: int) -> Moment:
    victor, place, prize = _victors(game, hero)[0], game.human_place, game.payout(hero)
    title = tr("You finish {place}", place=ordinal(place)) if place else tr("Out of chips")
    name = game.config.names[victor]
    if prize:
        about = tr("{name} knocks you out. Your prize is {prize:,}.", name=name, prize=prize)
    elif place and place == len(game.config.prizes) + 1 > 2:
        about = tr("{name} knocks you out, one place short of a prize.", name=name)
    else:
        about = tr("{name} takes the last of your stack.", name=name)
    return Moment(title, about, _face(game, victor, "glad"), theme.RED, 3.2, sound="busted")


def _knockouts(game: Game, hero: int) -> Iterator[Moment]:
    for finish in reversed(game.finishes):
        seat, place, prize = finish.seat, finish.place, finish.prize
        if place == 1 or not game.hand.holes[seat] or game.hand.stacks[seat]:
            continue
        name, own = game.config.names[seat], hero in _victors(game, seat)
        title = tr("You knock out {name}!", name=name) if own else tr("{name} is out", name=name)
        if prize:
            about = tr("{place} place pays {prize:,}.", place=ordinal(place), prize=prize)
        elif place == len(game.config.prizes) + 1:
            about = tr("{place} place pays nothing.", place=ordinal(place))
        else:
            about = tr("{left} of {all} players left", left=place - 1, all=game.config.field_size)
        color, seconds = (theme.GOLD, 2.6) if own else (theme.BLUE, 1.9)
        face = _face(game, seat, "shocked")
        yield Moment(title, about, face, color, seconds, sound="knockout", minor=not own)


def _milestones(game: Game) -> Iterator[Moment]:
    left, prizes = game.players_left, game.config.prizes
    if game.bubble_burst:
        about = tr("The bubble has burst. You are sure of {prize:,}.", prize=prizes[left - 1])
        yield Moment(tr("In the money!"), about, left, seconds=3.2, festive=True, sound="big_win")
    if game.reached_final_table:
        about = tr(
            "{count} players are left, and first place pays {prize:,}.", count=left, prize=prizes[0]
        )
        yield Moment(tr("The final table"), about, left, seconds=3.6, festive=True, sound="triumph")
    if bubble_begins(game):
        about = tr(
            "The next one out gets nothing. The rest get {prize:,} or more.", prize=prizes[-1]
        )
        yield Moment(tr("On the bubble"), about, left, theme.BLUE, 3.2, sound="bubble")


def _stacks_won(game: Game, hero: int) -> Iterator[Moment]:
    broke = [seat for seat in game.hand.setup.order if not game.hand.stacks[seat]]
    if victims := [seat for seat in broke if hero in _victors(game, seat)]:
        about = tr_n(
            "You win every chip that {name} had.",
            "You win every chip from {count} players at once.",
            len(victims),
            name=game.config.names[victims[0]],
        )
        face = _face(game, victims[0], "shocked")
        yield Moment(tr("The whole stack!"), about, face, sound="knockout")


def _victors(game: Game, seat: int) -> list[int]:
    """Who won the last pot that a seat had chips in."""
    pots = game.hand.pots
    last = max((number for number, pot in enumerate(pots) if seat in pot.seats), default=0)
    return [winner for award in game.hand.awards if award.pot == last for winner, _ in award.shares]


def _face(game: Game, seat: int, mood: str) -> Face:
    character = game.config.characters[seat]
    assert character
    return Face(character.portrait, "" if character.plugin else mood)
