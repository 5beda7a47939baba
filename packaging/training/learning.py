"""Fitting the network to its examples: a memory of recent positions, back-propagation and Adam."""

import numpy as np

from golfcards.players.expert.card_kinds import REAL, Array, positive
from golfcards.players.expert.draw_odds import PLACE_FEATURES
from golfcards.players.expert.network import Network
from training.learner import MOST_PLACES

POOLED, FIRST, SECOND, HEADS = 32, 160, 64, 3
OWN_FEATURES, TABLE_FEATURES = 51, 88
PLACE_INPUTS = 2 * MOST_PLACES * PLACE_FEATURES


def untrained(rng: np.random.Generator) -> Network:
    def layer(outputs: int, inputs: int, gain: float) -> Array:
        return rng.normal(0, gain / inputs**0.5, (outputs, inputs)).astype(REAL)

    return Network(
        *(layer(POOLED, PLACE_FEATURES, 0.3), layer(POOLED, PLACE_FEATURES, 0.3)),
        *(layer(FIRST, POOLED + OWN_FEATURES, 0.8), layer(FIRST, POOLED + TABLE_FEATURES, 0.8)),
        *(np.zeros(FIRST, REAL), layer(SECOND, FIRST, 1.2), np.zeros(SECOND, REAL)),
        *(layer(HEADS, SECOND, 0.05), np.zeros(HEADS, REAL)),
    )


def gradients(net: Network, inputs: Array, targets: Array, weights: Array) -> tuple[Network, Array]:
    """The gradient of half the weighted mean squared error, and the errors."""
    count = len(inputs)
    places = inputs[:, :PLACE_INPUTS].reshape(count, 2, MOST_PLACES, PLACE_FEATURES)
    size = int(places[:, 0, :, 0].any(0).sum())  # smaller grids are padded with zeros
    sides = [places[:, side, :size].swapaxes(0, 1).reshape(-1, PLACE_FEATURES) for side in range(2)]
    hidden = [
        positive(side @ layer.T) for side, layer in zip(sides, (net.own_places, net.next_places), strict=True)
    ]
    pooled = [each.reshape(size, count, -1).sum(0) for each in hidden]
    own = np.hstack([pooled[0], inputs[:, PLACE_INPUTS : PLACE_INPUTS + OWN_FEATURES]])
    table = np.hstack([pooled[1], inputs[:, PLACE_INPUTS + OWN_FEATURES :]])
    first = positive(own @ net.own.T + table @ net.table.T + net.first_bias)
    second = positive(first @ net.second.T + net.second_bias)
    errors = second @ net.heads.T + net.heads_bias - targets

    d_heads = np.clip(errors, -4, 4) * weights / count
    d_second = d_heads @ net.heads * (second > 0)
    d_first = d_second @ net.second * (first > 0)
    d_places = [
        ((each > 0).reshape(size, count, -1) * (d_first @ layer[:, :POOLED])).reshape(-1, POOLED).T @ side
        for each, layer, side in zip(hidden, (net.own, net.table), sides, strict=True)
    ]
    return Network(
        *(d_places[0], d_places[1], d_first.T @ own, d_first.T @ table, d_first.sum(0)),
        *(d_second.T @ first, d_second.sum(0), d_heads.T @ second, d_heads.sum(0)),
    ), errors


class Trainer:
    def __init__(self, network: Network, memory: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.network = network
        self.average = Network._make(layer.copy() for layer in network)  # steadier, so this one plays
        self._moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in network]
        self._memory = np.zeros((memory, PLACE_INPUTS + OWN_FEATURES + TABLE_FEATURES + 2 * HEADS), REAL)
        self.seen = self._steps = 0

    def remember(self, inputs: Array, targets: Array, weights: Array) -> None:
        rows = (self.seen + np.arange(len(inputs))) % len(self._memory)
        self._memory[rows] = np.hstack([inputs, targets, np.broadcast_to(weights, targets.shape)])
        self.seen += len(inputs)

    def step(self, size: int, rate: float, recent: int) -> float:
        """One update from the `recent` newest positions. Returns the mean squared error of the lead."""
        ages = self.rng.integers(0, min(recent, self.seen, len(self._memory)), size)
        rows = self._memory[(self.seen - 1 - ages) % len(self._memory)]
        slopes, errors = gradients(self.network, *np.hsplit(rows, [-2 * HEADS, -HEADS]))
        self._steps += 1
        rate *= min(1, self._steps / 300) * (1 - 0.999**self._steps) ** 0.5
        for layer, average, slope, (mean, square) in zip(
            self.network, self.average, slopes, self._moments, strict=True
        ):
            # The tiny terms keep an idle weight's moments from turning denormal, which is very slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.001 * (slope * slope - square) + 1e-20
            layer -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.01 * layer)
            average += max(0.004, 5 / (5 + self._steps)) * (layer - average)
        return float(np.mean(errors[:, 0] ** 2))
