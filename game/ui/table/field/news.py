"""What the rest of the field means for this table, in words."""

from collections.abc import Iterator

from game.language import ordinal, tr
from game.play.state import Game
from game.ui.kit import theme
from game.ui.shared.amounts import Amounts
from game.ui.table.field.ladder import next_step
from game.ui.table.log.narration import Line


def seat_changes(game: Game, last: Game) -> Iterator[Line]:
    """For a player who has stayed at their table."""
    before, now = last.hand, game.hand.setup
    for name, chips in zip(before.setup.names, before.stacks, strict=True):
        if chips and name not in now.names:
            yield Line(tr("{name} is moved to another table", name=name), theme.MUTED)
    for name, chips in zip(now.names, now.stacks, strict=True):
        if chips and name not in before.setup.names:
            yield Line(tr("{name} sits down with {chips:,}", name=name, chips=chips), theme.MUTED)


def out_elsewhere(game: Game) -> Iterator[Line]:
    """The known faces who went out in this round, and everyone from the bubble on."""
    if not (game.field and game.field_after):
        return
    new = len(game.field_after.finishes) - len(game.field.finishes)
    for finish in reversed(game.field_after.finishes[:new]):
        seat = game.config.entrants[finish.seat]
        known = seat.character and not seat.character.model
        late = finish.place <= len(game.config.prizes) + 1
        if seat.name not in game.config.names and (known or late):
            text = tr("{name} is out in {place} place", name=seat.name, place=ordinal(finish.place))
            yield Line(text, theme.MUTED)


def headline(game: Game) -> str:
    """What the finished round has changed for everyone, if anything."""
    prizes, before, left = game.config.prizes, game.hand.setup.players_left, game.players_left
    if not game.field or game.human_is_broke or game.over or left == before:
        return ""
    if game.field_after and game.field_after.hand_for_hand(prizes):
        return tr("Hand for hand: every table now waits for the others")
    if before <= len(prizes) and prizes[left - 1] > prizes[before - 1]:
        return tr("Pay jump: you are sure of {prize:,}", prize=prizes[left - 1])
    return ""


def standing_lines(game: Game, *, at_deal: bool) -> tuple[str, str]:
    """The player's place, and what is next to play for."""
    field, prizes = game.field if at_deal else game.field_after, game.config.prizes
    left = game.hand.setup.players_left if at_deal else game.players_left
    first = tr("{left} of {all} players left", left=left, all=game.config.field_size)
    if not field:
        amounts = " · ".join(Amounts().short(prize, 10**4) for prize in prizes)
        return first, tr("Prizes {amounts}", amounts=amounts)
    if field.rounds and (own := field.chips[0]):
        place = ordinal(1 + sum([chips > own for chips in field.chips]))
        first = tr("{place} of {left} left", place=place, left=left)
    if field.hand_for_hand(prizes):
        return first, tr("Hand for hand")
    if left > len(prizes):
        return first, tr("The top {count} are paid", count=len(prizes))
    step = next_step(prizes, left)
    if not step:
        return first, ""
    return first, tr("{place} pays {prize:,}", place=ordinal(step.last), prize=step.prize)
