"""A solution as JSON, and as tables for the terminal."""

from typing import Any

import numpy as np

from game.cli.columns import print_table
from game.odds.combos import CLASS_NAMES, CLASS_OF, CLASSES, Floats, hole_of
from game.rules.actions import RIVER
from game.rules.cards import spell
from game.strategy.solver import FOLD, Line, Solution, Spot
from game.strategy.solver.tree import stakes_after

_PLAYERS = ("First", "Second")
_CHANCE_DECIMALS, _VALUE_DECIMALS = 6, 4


def as_json(spot: Spot, solution: Solution, scale: int) -> dict[str, Any]:
    return {
        "ev": [round(value / scale, _VALUE_DECIMALS) for value in solution.values],
        "exploitability": round(solution.distance, _CHANCE_DECIMALS),
        "measured_in": _game_name(spot),
        "iterations": solution.iterations,
        "nodes": [_json_node(spot, solution, line, scale) for line in solution.nodes],
    }


def print_solution(spot: Spot, solution: Solution, scale: int) -> None:
    """Every decision in brief, then the hands at the end of the spot's line."""
    first, second = (f"{value / scale:,.2f}" for value in solution.values)
    pot, stack = (_figure(chips, scale) for chips in (spot.pot, spot.stack))
    print(f"Board {spell(spot.board, ' ')}, pot {pot}, stack {stack}.")
    print(f"The first player wins {first} on average, and the second {second}.")
    print(
        f"Distance from equilibrium: {solution.distance:.2%} of the pot, in {_game_name(spot)}.\n"
    )
    rows = [("After", "To act", "The range plays")]
    for line, node in solution.nodes.items():
        mix = np.average(node.chances, axis=0, weights=solution.arriving(spot, line))
        shares = zip(node.choices, mix, strict=True)
        plays = "   ".join(f"{_label(line, total, scale)} {share:.0%}" for total, share in shares)
        rows.append((_line_label(line, scale), _PLAYERS[len(line) % 2], plays))
    print_table(rows, left=(0, 1, 2))
    print(
        f"\n{_PLAYERS[len(spot.line) % 2]} player after {_line_label(spot.line, scale)}: ", end=""
    )
    print("how often each hand takes each action, and what that wins.")
    print_table(_hand_rows(spot, solution, scale))


def _hand_rows(spot: Spot, solution: Solution, scale: int) -> list[list[str]]:
    node, weights = solution.nodes[spot.line], spot.weights[len(spot.line) % 2]
    held = np.bincount(CLASS_OF, weights, CLASSES)

    def by_class(table: Floats) -> Floats:
        sums = [np.bincount(CLASS_OF, weights * column, CLASSES) for column in table.T]
        return np.asarray(np.array(sums).T / np.where(held, held, 1)[:, None])

    chances, values = by_class(node.chances), by_class(node.values) / scale
    rows = [["Hand", *(_label(spot.line, total, scale) for total in node.choices)]]
    width = len(f"{-abs(values).max():,.2f}")
    for row in sorted(np.flatnonzero(held), key=lambda row: -values[row].max()):
        pairs = zip(chances[row], values[row], strict=True)
        rows.append([CLASS_NAMES[row], *(f"{c:6.0%} {value:{width},.2f}" for c, value in pairs)])
    return rows


def _json_node(spot: Spot, solution: Solution, line: Line, scale: int) -> dict[str, Any]:
    node, player = solution.nodes[line], len(line) % 2
    chances = node.chances.astype(float).round(_CHANCE_DECIMALS)
    values = (node.values.astype(float) / scale).round(_VALUE_DECIMALS) + 0.0
    return {
        "line": [_action(line[:at], total, scale) for at, total in enumerate(line)],
        "player": player,
        "actions": [_action(line, total, scale) for total in node.choices],
        "hands": {
            spell(hole_of(row)): {"frequency": chances[row].tolist(), "ev": values[row].tolist()}
            for row in np.flatnonzero(spot.weights[player]).tolist()
        },
    }


def _game_name(spot: Spot) -> str:
    if spot.street is RIVER:
        return "the exact game with these bet sizes"
    return "the game with these bet sizes, and with later cards and hands in groups"


def _action(line: Line, total: int, scale: int) -> str | float:
    if total == FOLD:
        return "fold"
    if total == stakes_after(line)[1]:
        return "call" if total else "check"
    return total if scale == 1 else total / scale


def _label(line: Line, total: int, scale: int) -> str:
    if isinstance(action := _action(line, total, scale), str):
        return action
    return f"{'raise to' if stakes_after(line)[1] else 'bet'} {_figure(total, scale)}"


def _line_label(line: Line, scale: int) -> str:
    return ", ".join(_label(line[:at], total, scale) for at, total in enumerate(line)) or "the deal"


def _figure(chips: int, scale: int) -> str:
    return f"{chips:,}" if scale == 1 else f"{chips / scale:,.2f}"
