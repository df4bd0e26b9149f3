"""k-means with no randomness, so that a spot always gets the same answer."""

import numpy as np

from game.odds.combos import Floats, Integers

_ROUNDS = 5


def cluster(points: Floats, count: int, sample: Floats | None = None) -> Integers:
    """Each row's cluster, numbered from 0 with none left out. Centres are found on the sample."""
    sample = points if sample is None else sample
    centres = _spread_out(sample, count)
    for _ in range(_ROUNDS):
        members = (_nearest(sample, centres) == np.arange(len(centres))[:, None]).astype(np.float32)
        members = members[members.any(axis=1)]
        centres = members @ sample / members.sum(axis=1, keepdims=True)
    nearest = _nearest(points, centres)
    used = np.bincount(nearest) > 0
    return np.asarray((used.cumsum() - 1)[nearest])


def _spread_out(points: Floats, count: int) -> Floats:
    """Starts from the mean, and adds the point that is farthest from all so far."""
    centres = [points.mean(axis=0)]
    lengths = np.einsum("ij,ij->i", points, points)
    distances = np.full(len(points), np.inf, dtype=np.float32)
    for _ in range(count - 1):
        last = centres[-1]
        np.minimum(distances, lengths - 2 * (points @ last) + last @ last, out=distances)
        centres.append(points[distances.argmax()])
    return np.array(centres)


def _nearest(points: Floats, centres: Floats) -> Integers:
    closeness = points @ centres.T
    closeness -= (centres**2).sum(axis=1) / 2
    return np.asarray(closeness.argmax(axis=1))
