"""Choosing cards for the board, by clicking or by typing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from game.language import marked, tr
from game.rules.cards import ALL_CARDS, Card, CardError, Cards, parse_cards, spell
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import TextField, button, sheet
from game.ui.shared.form_sheet import FormError, FormSheet
from game.ui.shared.marks import CARD, card_row
from game.ui.shared.spelling import sentence_case

_CARD_COUNTS = {
    (1,): marked("Choose one card."),
    (3,): marked("A flop has three cards."),
    (0, 3, 4, 5): marked("A board has three, four or five cards, or none."),
}

_ZOOM, _ACROSS, _DOWN = 1.6, 45, 61
_EXAMPLES = {1: "Td"}


def random_cards(count: int, taken: Cards = ()) -> Cards:
    cards = Random().sample([card for card in ALL_CARDS if card not in taken], count)
    return tuple(sorted(cards, reverse=True))


class CardPicker(FormSheet):
    """`counts` are how many cards will do. If there is only one, the last click ends it."""

    def __init__(
        self,
        title: str,
        deck: str,
        taken: Cards,
        counts: tuple[int, ...],
        on_choose: Callable[[Cards], object],
        chosen: Cards = (),
    ) -> None:
        self._title, self._deck, self._taken = title, deck, taken
        self._counts, self._on_choose = counts, on_choose
        hint = tr(
            "Click cards, or type them: {example}", example=_EXAMPLES.get(counts[-1], "Kh7h2c")
        )
        self._field = TextField(
            tr("Cards"),
            spell(chosen, " "),
            on_change=self.edited,
            on_submit=self.submit,
            placeholder=hint,
            longest=30,
        )

    def enter(self) -> None:
        self.ui.focus(self._field.name)

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 13 * _ACROSS + 50, 4 * _DOWN + 222, self._title)
        self._field.draw(ui, Rect(inside.topleft, (inside.width, 38)), invalid=bool(self.problem))
        chosen = [card for card in self._typed() if card not in self._taken]
        for card in sorted(ALL_CARDS, key=lambda card: (-(card & 3), -card)):
            left, top = inside.left + (14 - card.rank) * _ACROSS, inside.top + 52
            place = Rect(left, top + (3 - (card & 3)) * _DOWN, CARD[0] * _ZOOM, CARD[1] * _ZOOM)
            control = Control(str(card), place, partial(self._toggle, card), radius=6)
            hovered = card not in self._taken and ui.add(control).hovered
            if card in chosen or hovered:
                ui.box(place.inflate(7, 7), theme.GOLD if card in chosen else theme.MUTED, 9)
            with ui.faded(
                0.15 if card in self._taken else 0.7 if chosen and card not in chosen else 1
            ):
                card_row(ui, self._deck, (card,), place.midleft, _ZOOM)
        self.draw_note(ui, inside)
        place = self.draw_buttons(ui, inside, tr("Done"))
        button(ui, place, tr("Random"), self._deal, icon="shuffle")
        if 0 in self._counts:
            button(ui, place.move(place.width + 10, 0), tr("Clear"), partial(self._field.set, ""))

    def apply(self) -> None:
        fail = partial(FormError, self._field.name)
        try:
            cards = parse_cards(self._field.text)
        except CardError as error:
            raise fail(sentence_case(f"{error}.")) from error
        for card in cards:
            if card in self._taken or cards.count(card) > 1:
                dealt = tr("{card} is already on the board.", card=card)
                raise fail(
                    dealt if card in self._taken else tr("{card} is there twice.", card=card)
                )
        if len(cards) not in self._counts:
            raise fail(tr(_CARD_COUNTS[self._counts]))
        self.ui.pop()
        self._on_choose(cards)

    def _typed(self) -> Cards:
        """While a card is half typed, those before it."""
        for text in (self._field.text, self._field.text[:-1]):
            with suppress(CardError):
                return parse_cards(text)
        return ()

    def _toggle(self, card: Card) -> None:
        chosen = self._typed()
        cards = [each for each in chosen if each != card] if card in chosen else [*chosen, card]
        self._field.set(spell(cards[: self._counts[-1]], " "))
        self.edited()
        if self._counts == (len(cards),):
            self.submit()

    def _deal(self) -> None:
        self._field.set(spell(random_cards(min(filter(None, self._counts)), self._taken)))
        self.submit()
