"""Solves one game's betting before the flop by discounted counterfactual regret minimisation."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from charting import tree
from charting.tree import BEHIND_RESPONDER, IN_POSITION, OPENER, RESPONDER, Node
from game.odds.combos import CLASSES, Floats
from game.strategy.preflop import charts, model
from game.strategy.preflop.charts import CALL, FOLD, RAISE, SHOVE, Game, Turn

ITERATIONS = 300
_SHAPE = (len(charts.PAIRS), CLASSES)
_TREMBLE = 0.002
"""Good hands now and then make every bet, so that each turn has a sensible answer."""
_TINY = 1e-12

Reach = tuple[Floats, Floats]
Chart = dict[str, NDArray[np.uint8] | Floats]


class Solver:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._root = tree.grow(game)
        self._dead = tree.dead_money(game)
        self._tables = model.payoff_tables()
        self._met = np.ascontiguousarray(self._tables[:, :CLASSES])
        self._in_turn = tree.responders_in_turn()
        self._risk = model.premium_risk().astype(np.float32)
        places = model.percentiles(model.strength())
        self._good_hands = np.exp(-places / min(4 / game.stack, 0.3)) + 1e-4
        self._limps = model.limping_range()

        nodes = list(_nodes(self._root))
        self._regrets = {node.turn: np.zeros((4, *_SHAPE), dtype=np.float32) for node in nodes}
        self._totals = {turn: regrets.copy() for turn, regrets in self._regrets.items()}
        self._strategy = {node.turn: _normalised(self._totals[node.turn], node) for node in nodes}
        self._seen: dict[Turn, tuple[Floats, Reach]] = {}

    def solve(self, iterations: int = ITERATIONS) -> Chart:
        nodes = list(_nodes(self._root))
        everything = (np.ones(_SHAPE, dtype=np.float32),) * 2
        for iteration in range(1, iterations + 1):
            for player in (OPENER, RESPONDER):
                self._walk(self._root, player, everything)
                for node in nodes:
                    if node.actor == player:
                        self._learn(node, iteration)
        self._strategy = {node.turn: _normalised(self._totals[node.turn], node) for node in nodes}
        for player in (OPENER, RESPONDER):
            self._walk(self._root, player, everything)
        return {name: array for node in nodes for name, array in self._record(node).items()}

    def _learn(self, node: Node, iteration: int) -> None:
        values, reach = self._seen[node.turn]
        strategy, regrets = self._strategy[node.turn], self._regrets[node.turn]
        regrets += (values - (strategy * values).sum(axis=0)) * node.allowed
        np.maximum(regrets, 0, out=regrets)
        regrets *= 1 - 1 / (iteration**1.5 + 1)
        self._totals[node.turn] += strategy * ((reach[node.actor] + 1e-4) * iteration**2)
        self._strategy[node.turn] = _normalised(regrets, node)

    def _walk(self, node: Node, player: int, reach: Reach) -> Floats:
        """The player's value by pair and class, weighted by the opponent's chance of being here."""
        strategy, own_turn = self._strategy[node.turn], node.actor == player
        values: Floats = np.zeros((4, *_SHAPE), dtype=np.float32)
        for choice in range(4):
            if choice >= RAISE and choice not in node.children:
                continue
            taken = reach[node.actor] * self._taken(node, choice)
            after = (taken, reach[1]) if node.actor == OPENER else (reach[0], taken)
            if choice in node.children:
                values[choice] = self._walk(node.children[choice], player, after)
                if node is self._root and own_turn:
                    values[choice] = self._past_everyone(node.children[choice], values[choice])
            elif choice == CALL:
                values[choice] = self._after_call(node, player, after[1 - player])
            elif own_turn or not node.first_response:
                stake = -node.bets[player] if own_turn else node.bets[node.actor] + self._dead
                values[choice] = self._worth(stake, player) * (after[1 - player] @ self._met)
            if node.first_response and choice != FOLD:
                values[choice] -= self._crowding(node, choice, player, after[1 - player])
        if own_turn:
            self._seen[node.turn] = values, reach
            values = values * strategy
        return np.asarray(values.sum(axis=0))

    def _taken(self, node: Node, choice: int) -> Floats:
        strategy = self._strategy[node.turn]
        if choice not in node.children:
            return np.asarray(strategy[choice])
        if choice == CALL:
            return np.where(
                node.allowed[CALL], strategy[CALL] + _TREMBLE * self._limps, self._limps
            )
        # A raise that we never make is read as coming from the hands that go all in.
        chances = np.where(node.allowed[choice], strategy[choice], strategy[SHOVE])
        if choice == RAISE and node is not self._root:
            chances = chances * node.allowed[choice] + _TREMBLE * chances
        return np.asarray(chances + _TREMBLE * self._good_hands)

    def _past_everyone(self, response: Node, when_met: Floats) -> Floats:
        """The opener's value of a bet that each player in turn may answer."""
        folds = np.vstack(
            [self._strategy[response.turn][FOLD] @ self._met, np.ones_like(self._risk)]
        )
        met = np.vstack([when_met, np.zeros_like(self._risk)])
        value = self._worth(charts.BLINDS + self._game.antes - tree.BLIND_BETS[OPENER], OPENER)
        for rows in self._in_turn[::-1]:
            value = met[rows] + folds[rows] * value
        return value

    def _after_call(self, node: Node, player: int, opponent: Floats) -> Floats:
        price = node.price
        met, equity, later = np.split(opponent @ self._tables, 3, axis=1)
        behind = model.FIXED_LIMIT_REACH if self._game.fixed_limit else self._game.stack - price
        raisers_edge = model.REALISATION.reraiser * (node.turn.raises > 1)
        edge = model.REALISATION.position * IN_POSITION[player]
        edge += -raisers_edge if node.actor == player else raisers_edge
        share = equity + model.later_play(behind, 2 * price + self._dead) * (later + edge * met)
        win, loss = self._worth(price + self._dead, player), self._worth(-price, player)
        return np.asarray(share * (win - loss) + met * loss)

    def _crowding(self, node: Node, choice: int, player: int, opponent: Floats) -> Floats:
        """What the players who have yet to act cost, once two are in the pot."""
        quiet = choice == CALL and not node.turn.facing_all_in
        rate = model.REALISATION.squeeze if quiet else model.REALISATION.cold_raise
        if player == OPENER:
            rate *= model.REALISATION.openers_part
        bets = node.children[choice].bets[player] if choice in node.children else node.price
        cost = -self._worth(-bets, player) * (rate * BEHIND_RESPONDER)
        if choice == SHOVE or node.turn.facing_all_in:
            cost = cost * min(1, 20 / self._game.stack) ** 0.5
        return np.asarray(cost * self._risk * (opponent @ self._met))

    def _pressure(self, player: int) -> float:
        return (self._game.opener_pressure, self._game.responder_pressure)[player]

    def _worth(self, chips: Floats, player: int) -> Floats:
        return np.asarray(model.utility(chips, self._game.stack, self._pressure(player)))

    def _record(self, node: Node) -> Chart:
        values, reach = self._seen[node.turn]
        actor, strategy = node.actor, self._strategy[node.turn]
        bet = node.bets[actor]
        pot = node.bets.sum(axis=0) + self._dead
        values = values / (reach[1 - actor] @ self._met + _TINY) / (pot + node.price - bet)
        # A fold is what the others are measured from, so it is scored even beside a check.
        values[CALL:] = np.where(node.allowed[CALL:], values[CALL:], -np.inf)
        # Choices in use score by how often they are made, and the rest by what they lose.
        losses = (values - values.max(axis=0)) * (strategy < 5 * charts.RARE)
        scores = losses + np.log(np.maximum(strategy, charts.RARE)) / charts.SHARPNESS
        scores -= scores.max(axis=0)
        # The fields of `charts.Terms`, in order, with a value for each pair of positions.
        terms = (
            node.price,
            bet,
            pot,
            self._game.stack,
            BEHIND_RESPONDER * node.first_response,
            IN_POSITION[actor],
            self._pressure(actor),
        )
        ranges = np.stack([reach[actor], reach[1 - actor]], axis=1)
        columns = np.broadcast_arrays(*terms, node.raise_size)
        return {
            node.turn.key: charts.pack(scores.swapaxes(0, 1), ranges),
            f"{node.turn.key}_terms": np.hstack(columns).astype(np.float32),
        }


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children.values():
        yield from _nodes(child)


def _normalised(weights: Floats, node: Node) -> Floats:
    weights = weights + node.allowed * np.float32(_TINY)
    return np.asarray(weights / weights.sum(axis=0))
