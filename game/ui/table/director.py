"""Sets the pace of a live game. The engine runs ahead, and the view catches up."""

from collections.abc import Callable

from game.play.sitting import Sitting, Turn
from game.play.state import Events, Game
from game.rules.actions import Action
from game.rules.betting import Chips
from game.rules.events import Acted
from game.rules.hand import Step
from game.ui.shell.services import Services
from game.ui.table.playback.timeline import SKIP
from game.ui.table.preselection import CHECK_OR_FOLD, Preselection
from game.ui.table.view import TableView


class Director:
    """Deals hand after hand, and stops where the game needs a word from the player."""

    def __init__(
        self,
        services: Services,
        sitting: Sitting,
        view: TableView,
        on_deal: Callable[[Game], object],
        on_result: Callable[[Game], object],
    ) -> None:
        self.sitting, self.view = sitting, view
        self.preselected: Preselection | None = None
        self.leaving = False
        """This hand is the last."""
        self.one_hand = False
        """No other hand is dealt, and the table stays up."""
        self.watching = False
        """The player is out of a tournament, and has chosen to see the rest."""
        self.settled = sitting.game.told
        """The hand is over, and its result has been shown."""
        self.asking: Turn | None = None
        """The turn that the player is being asked to answer."""
        self.held = False
        """The table stands still after a result."""
        self.lingering = False
        """The next deal leaves the player a moment to show their cards."""
        self._services = services
        self._on_deal, self._on_result = on_deal, on_result
        self.skipping = self._giving_up = False
        self._street_chosen_on = 0

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def done(self) -> bool:
        """Nothing is left to show at this table."""
        return self.settled and (self.leaving or self.one_hand or self.game.over)

    @property
    def broke(self) -> bool:
        """The game waits for the player to rebuy, or to choose between watching and not."""
        if self.tops_up:
            return False
        return self.settled and self.game.human_is_broke and not (self.watching or self.done)

    @property
    def waiting(self) -> bool:
        """The result stays up until the player asks for the next hand."""
        wanted = self._services.settings.wait and not (self.skipping or self.watching)
        return wanted and self.settled and not (self.done or self.broke)

    @property
    def coaching(self) -> bool:
        """The coach is showing. In a challenge it never is, as both friends must play unaided."""
        return self._services.settings.coach and not self.game.config.challenge

    @property
    def tops_up(self) -> bool:
        """In the career, chips are only ever bought by choice."""
        config = self.game.config
        return config.open_ended and not config.room and self._services.settings.top_up

    @property
    def knocked_out(self) -> bool:
        return self.game.config.tournament is not None and (self.broke or self.watching)

    @property
    def in_hand(self) -> bool:
        """The player was dealt in and has not folded, which they know before it is shown."""
        return self.view.hero in self.game.hand.round.live

    @property
    def stacks(self) -> Chips:
        """Everyone's chips as of the last result shown."""
        return self.game.hand.stacks if self.settled else self.game.hand.setup.stacks

    @property
    def net(self) -> int | None:
        """What the player has won in a cash game, up to the last result shown."""
        game, hero = self.game, self.view.hero
        if hero is None or game.config.tournament:
            return None
        return self.stacks[hero] - game.bought[hero]

    @property
    def may_skip(self) -> bool:
        """The player has folded or is about to, or the result is on the table."""
        hero, picture = self.view.hero, self.view.picture
        if hero is None or not self.in_hand:
            return True
        folding = self.preselected == CHECK_OR_FOLD and picture.owed(hero) > 0
        return folding or picture.decided

    @property
    def price_ahead(self) -> int | None:
        """What staying in costs as things are shown, if the player may choose before their turn."""
        hero, picture = self.view.hero, self.view.picture
        if hero is None or not self.in_hand or self.asking or self._giving_up:
            return None
        place = picture.places[hero]
        gathered = isinstance(place.last, Acted) and place.last.added and not place.bet
        if picture.actor == hero or gathered:  # A choice made now would have no turn to answer.
            return None
        others = [other for other in picture.places if other.playing and other is not place]
        if len(place.cards) < 2 or not place.stack or not others or picture.betting_is_over:
            return None
        return picture.owed(hero)

    def answer(self, turn: Turn, action: Action) -> None:
        if turn == self.asking:
            self._note_coach()
            self.asking = None
            self._show(self.sitting.act(turn, action, absent=self._giving_up))

    def preselect(self, choice: Preselection) -> None:
        """Choosing the same again takes it back."""
        self.preselected = None if choice == self.preselected else choice
        self._street_chosen_on = len(self.view.picture.board)

    def skip(self) -> None:
        self.skipping, self.held = True, False

    def hold(self, held: bool) -> None:
        """Someone who is on their way out is not kept."""
        self.held = held and not self._giving_up

    def watch(self) -> None:
        self.watching = True

    def leave_after_hand(self) -> None:
        self.leaving = True

    def stay(self) -> None:
        self.leaving = self._giving_up = False

    def give_up(self) -> None:
        """Leaves as soon as the hand allows. Free cards and an all-in keep their chance to win."""
        self.leaving = self._giving_up = self.skipping = True
        self.asking = None

    def deal(self) -> None:
        self.settled = self.skipping = False
        self.preselected, self.held = None, False
        settings = self._services.settings
        self._show(self.sitting.deal_next(always_show=not settings.muck, top_up=self.tops_up))
        self._on_deal(self.game)

    def update(self, dt: float) -> bool:
        """True if the picture changed."""
        if not self.settled:
            self.sitting.pass_time(dt)
        recalled = self.sitting.recalled
        while events := self.sitting.poll():
            self._show(events)
        changed = self.view.update(dt, SKIP if self.skipping else None)
        changed |= recalled != self.sitting.recalled
        self._drop_outdated_choice()
        self._note_coach()
        ended = self.game.hand.finished and not self.game.awaits_tables
        if ended and self.view.caught_up and not self.game.told:
            self.sitting.note_told()
        if not self.view.idle or self.sitting.bot_to_act or self.asking:
            return changed
        if self.sitting.human_to_act:
            self._take_turn()
        elif self.game.awaits_tables:
            return changed
        elif not self.settled:
            self.settled = True
            self._on_result(self.game)
        elif self.done or self.broke or self._kept_waiting:
            return changed
        else:
            self.deal()
        return True

    @property
    def _kept_waiting(self) -> bool:
        return self.held or self.waiting or (self.lingering and not self.skipping)

    def _take_turn(self) -> None:
        choice = CHECK_OR_FOLD if self._giving_up else self.preselected
        self.preselected = None
        self.asking = self.sitting.turn
        if choice and (action := choice.answer(self.game.hand.legal_actions().to_call)):
            self.answer(self.asking, action)
        else:
            self.skipping = False
            self._services.sounds.play("turn")

    def _note_coach(self) -> None:
        if self.asking and self.coaching and not self._giving_up:
            self.sitting.note_coach(self.asking)

    def _drop_outdated_choice(self) -> None:
        choice, picture, hero = self.preselected, self.view.picture, self.view.hero
        if choice and hero is not None:
            new_street = len(picture.board) != self._street_chosen_on
            if new_street or not choice.answer(picture.owed(hero)):
                self.preselected = None

    def _show(self, events: Events) -> None:
        self.view.play(Step(self.game.hand, events))
