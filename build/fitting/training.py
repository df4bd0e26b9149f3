"""Fits the network to lessons, by Adam.

The loss has three parts: the cross-entropy to the solver's mix, what our mix would give up by the
solver's values, and the error in what a call gains.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from bots.postflop.network import MOST_SWAY, SHARPNESS, inputs, layers, read_outputs
from bots.postflop.sizing import SIZES
from bots.postflop.standing import standing_in
from fitting.lessons import CALL, FOLD, Lesson
from game.odds.combos import Floats, Integers

Weights = dict[str, Floats]

_HIDDEN = (96, 48)
_GROUPS_A_LESSON = 40
_OFF_RANGE = 0.06
"""The share of rows drawn from any hand, as characters hold what a sound player would not."""
_BATCH, _RATE, _DECAY = 1024, 4e-3, 0.03
_COST_OF_LOSS, _COST_OF_ERROR = 6.0, 0.25
_CLEAR = 0.25
"""A call that gains or loses more of the pot than this needs no exact value."""


class Rows(NamedTuple):
    """One group of hands at one decision each."""

    of_hands: Floats
    of_table: Floats
    surplus: Floats
    chances: Floats
    """Of folding, calling and each size."""
    losses: Floats
    """What each of those gives up, in pots."""
    offered: Floats
    margin: Floats
    weight: Floats

    def take(self, places: Integers) -> "Rows":
        return Rows(*(field.take(places, axis=0) for field in self))


def rows_of(lessons: Iterator[Lesson], rng: np.random.Generator) -> Rows:
    parts = zip(*(_sample(lesson, rng) for lesson in lessons), strict=True)
    return Rows(*(np.concatenate(part, dtype=np.float32) for part in parts))


def _sample(lesson: Lesson, rng: np.random.Generator) -> Rows:
    view = lesson.view
    standing = standing_in(view, lesson.ranges)
    seen = inputs(view, standing, lesson.menu)
    held = standing.groups.shares(lesson.ranges[view.seat])
    drawn = rng.choice(
        len(held), _GROUPS_A_LESSON, p=(1 - _OFF_RANGE) * held + _OFF_RANGE / len(held)
    )
    offered = np.array([view.to_call > 0, True, *(size in lesson.menu for size in SIZES)])
    values = lesson.values[drawn] / (view.pot + view.to_call)
    losses = (values[:, offered].max(axis=1, keepdims=True) - values) * offered
    return Rows(
        seen.of_hands[drawn],
        np.tile(seen.of_table, (len(drawn), 1)),
        seen.surplus[drawn],
        lesson.chances[drawn],
        np.minimum(losses, 1),
        np.tile(offered, (len(drawn), 1)),
        values[:, CALL],
        np.full(len(drawn), lesson.weight),
    )


def fit(rows: Rows, weights: Weights, steps: int, rng: np.random.Generator) -> Weights:
    """It changes the weights that it starts from."""
    mean, square = ({name: 0 * value for name, value in weights.items()} for _ in range(2))
    for step in range(1, steps + 1):
        batch = rows.take(rng.integers(len(rows.weight), size=_BATCH))
        rate = _RATE * min(step / 200, 1 - step / steps)
        for name, slope in _slopes(weights, batch).items():
            mean[name] += 0.1 * (slope - mean[name])
            square[name] += max(0.005, 1 / step) * (slope * slope - square[name])
            pull = mean[name] / (np.sqrt(square[name]) + 1e-8) + _DECAY * weights[name]
            weights[name] -= rate * pull
    return weights


def score(weights: Weights, rows: Rows) -> Sequence[float]:
    """What our mix and the solver's give up, and the share of our mix that is elsewhere."""
    ours = _mix(layers(weights, rows.of_hands, rows.of_table)[-1], rows)[0]
    figures = ours * rows.losses, rows.chances * rows.losses, np.abs(ours - rows.chances) / 2
    return [float(np.average(each.sum(axis=1), weights=rows.weight)) for each in figures]


def widened(known: Mapping[str, Floats], rows: Rows) -> Weights:
    """A network that gives the same answers, with room for these rows' further inputs."""
    further = rows.of_table.shape[1] - len(known["table"])
    copied = {name: value.copy() for name, value in known.items()}
    return copied | {"table": np.pad(known["table"], ((0, further), (0, 0)))}


def untrained(rows: Rows, rng: np.random.Generator) -> Weights:
    first, second = _HIDDEN
    shapes = {
        "hands": (rows.of_hands.shape[1], first),
        "table": (rows.of_table.shape[1], first),
        "hidden": (first, second),
        "outputs": (second, 2 + len(SIZES)),
    }
    weights = {name: rng.normal(0, shape[0] ** -0.5, shape) for name, shape in shapes.items()}
    weights |= {f"{name} bias": np.zeros(shapes[name][1]) for name in shapes if name != "hands"}
    return {name: value.astype(np.float32) for name, value in weights.items()}


def _mix(outputs: Floats, rows: Rows) -> tuple[Floats, Floats, Floats]:
    """Our chance of each action, that of calling if not raising, and the margin."""
    margin, calls, raises = read_outputs(outputs.T, rows.surplus)
    calling = np.maximum(0.5 + np.tanh(calls / 2) / 2, 1 - rows.offered[:, FOLD])
    odds = np.exp(raises.T.clip(-30, 30)) * rows.offered[:, 2:]
    mix = np.column_stack([1 - calling, calling, odds]) / (1 + odds.sum(axis=1, keepdims=True))
    return mix, calling, margin


def _slopes(weights: Weights, rows: Rows) -> Weights:
    first, second, outputs = layers(weights, rows.of_hands, rows.of_table)
    mix, calling, margin = _mix(outputs, rows)
    losses, facing = _COST_OF_LOSS * rows.losses, rows.offered[:, FOLD]
    at_outputs = mix - rows.chances + mix * (losses - (mix * losses).sum(axis=1, keepdims=True))

    # The first two outputs are not log odds of their own: both go into those of calling.
    passive, wanted = rows.chances[:, FOLD] + rows.chances[:, CALL], rows.chances[:, CALL]
    at_calls = passive * calling - wanted
    at_calls += mix[:, FOLD] * calling * (losses[:, CALL] - losses[:, FOLD])
    clear = (np.abs(rows.margin) > _CLEAR) & (margin * np.sign(rows.margin) > _CLEAR)
    error = (SHARPNESS * (margin - rows.margin)).clip(-2, 2) * ~clear
    at_outputs[:, 0] = facing * (at_calls + _COST_OF_ERROR * error)
    at_outputs[:, 1] = facing * at_calls * MOST_SWAY * (1 - np.tanh(outputs[:, 1]) ** 2)
    at_outputs *= rows.weight[:, None] / _BATCH

    at_second = at_outputs @ weights["outputs"].T * (second > 0)
    at_first = at_second @ weights["hidden"].T * (first > 0)
    return {
        "outputs": second.T @ at_outputs,
        "outputs bias": at_outputs.sum(axis=0),
        "hidden": first.T @ at_second,
        "hidden bias": at_second.sum(axis=0),
        "hands": rows.of_hands.T @ at_first,
        "table": rows.of_table.T @ at_first,
        "table bias": at_first.sum(axis=0),
    }
