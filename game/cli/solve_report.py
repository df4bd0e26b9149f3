"""A solution as JSON, and as tables for the terminal."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from game.cli.columns import print_table
from game.odds.combos import CLASS_NAMES, CLASS_OF, CLASSES, Floats, hole_of
from game.rules.actions import RIVER
from game.rules.betting import Round
from game.rules.cards import spell
from game.strategy.cfr.tree import FOLD, Line
from game.strategy.postflop import Solution, Spot
from game.strategy.postflop.sizes import STREETS
from game.strategy.postflop.spot import ORDINALS

_CHANCE_DECIMALS, _VALUE_DECIMALS = 6, 4


def as_json(spot: Spot, solution: Solution, scale: int) -> dict[str, Any]:
    return {
        "ev": [round(value / scale, _VALUE_DECIMALS) for value in solution.values],
        "exploitability": round(solution.distance, _CHANCE_DECIMALS),
        "measured_in": _game_name(spot, solution),
        "iterations": solution.iterations,
        "nodes": [
            {
                "line": [action_of(spot.after(line[:at]), t, scale) for at, t in enumerate(line)],
                "player": node.player,
                "actions": [action_of(node.round, total, scale) for total in node.choices],
                "hands": hands_json(spot.weights[node.player], node.chances, node.values / scale),
            }
            for line, node in solution.nodes.items()
        ],
    }


def hands_json(held: Floats, chances: Floats, values: Floats) -> dict[str, Any]:
    rows = np.flatnonzero(held)
    often = chances[rows].astype(float).round(_CHANCE_DECIMALS).tolist()
    worth = (values[rows].astype(float).round(_VALUE_DECIMALS) + 0.0).tolist()
    return {
        _HAND_NAMES[row]: {"frequency": frequency, "ev": ev}
        for row, frequency, ev in zip(rows.tolist(), often, worth, strict=True)
    }


_HAND_NAMES = [spell(hole_of(row)) for row in range(len(CLASS_OF))]


def print_solution(spot: Spot, solution: Solution, scale: int) -> None:
    """Every decision in brief, then the hands at the end of the spot's line."""
    stacks = [figure(chips, scale) for chips in spot.start.stacks]
    behind = f"stack {stacks[0]}" if len(set(stacks)) == 1 else f"stacks {' / '.join(stacks)}"
    print(f"Board {spell(spot.board, ' ')}, pot {figure(spot.pot, scale)}, {behind}.")
    first, *others = (f"{value / scale:,.2f}" for value in solution.values)
    *middle, last = (f"the {ORDINALS[n]} {value}" for n, value in enumerate(others, 1))
    print(", ".join([f"The first player wins {first} on average", *middle, f"and {last}."]))
    game = _game_name(spot, solution)
    print(f"Distance from equilibrium: {solution.distance:.2%} of the pot, in {game}.\n")
    rows = [("After", "To act", "The range plays")]
    for line, node in solution.nodes.items():
        mix = np.average(node.chances, axis=0, weights=solution.arriving(spot, line))
        shares = zip(node.choices, mix, strict=True)
        plays = "   ".join(f"{label(node.round, t, scale)} {share:.0%}" for t, share in shares)
        rows.append((_line_label(spot, line, scale), ORDINALS[node.player].title(), plays))
    print_table(rows, left=(0, 1, 2))
    node = solution.nodes[line := spot.line or ()]
    print(
        f"\n{ORDINALS[node.player].title()} player after {_line_label(spot, line, scale)}: ", end=""
    )
    labels = [label(node.round, total, scale) for total in node.choices]
    print_hands(labels, spot.weights[node.player], node.chances, node.values / scale)


def print_hands(labels: Sequence[str], weights: Floats, chances: Floats, values: Floats) -> None:
    held = np.bincount(CLASS_OF, weights, CLASSES)

    def by_class(table: Floats) -> Floats:
        sums = [np.bincount(CLASS_OF, weights * column, CLASSES) for column in table.T]
        return np.asarray(np.array(sums).T / np.where(held, held, 1)[:, None])

    chances, values = by_class(chances), by_class(values)
    rows = [["Hand", *labels]]
    width = len(f"{-abs(values).max():,.2f}")
    for row in sorted(np.flatnonzero(held), key=lambda row: -values[row].max()):
        pairs = zip(chances[row], values[row], strict=True)
        rows.append([CLASS_NAMES[row], *(f"{c:6.0%} {value:{width},.2f}" for c, value in pairs)])
    print("how often each hand takes each action, and what that wins.")
    print_table(rows)


def action_of(now: Round, total: int, scale: int) -> str | float:
    if total > now.price:
        return total if scale == 1 else total / scale
    return "fold" if total == FOLD else "call" if now.legal().to_call else "check"


def label(now: Round, total: int, scale: int) -> str:
    if isinstance(action := action_of(now, total, scale), str):
        return action
    return f"{'raise to' if now.price else 'bet'} {figure(total, scale)}"


def figure(chips: int, scale: int) -> str:
    return f"{chips:,}" if scale == 1 else f"{chips / scale:,.2f}"


def _game_name(spot: Spot, solution: Solution) -> str:
    """With all that makes it coarser than the real one."""
    coarser = []
    if spot.street is not RIVER:
        coarser.append("later cards and hands in groups")
    later = list(zip(STREETS[::-1], spot.menu[:0:-1], strict=False))[::-1]
    if unbet := [street for street, sizes in later if not (sizes.cap and any(sizes.bets))]:
        coarser.append(f"no betting on the {' or '.join(unbet)}")
    if (callers := min(sizes.callers for sizes in spot.menu)) < spot.players - 1:
        coarser.append(f"as few as {callers} callers of a bet")
    if not solution.every_deal:
        coarser.append("opponents whose cards do not block each other's")
    if not coarser:
        return "the exact game with these bet sizes"
    return f"the game with these bet sizes, and with {', and '.join(coarser)}"


def _line_label(spot: Spot, line: Line, scale: int) -> str:
    labels = (label(spot.after(line[:at]), total, scale) for at, total in enumerate(line))
    return ", ".join(labels) or "the deal"
