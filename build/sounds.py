"""Synthesise assets/sounds. The noise is seeded, so every run writes the same files."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
RATE = 44_100
PEAK_LIMIT = 0.7  # leaves room for sounds that overlap
LOUDNESS_WINDOW = 0.1  # seconds; about as long as the ear sums a short sound

Signal = NDArray[np.float64]


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Lay signals over each other, each from its own start in seconds."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def noise(rng: Generator, seconds: float, pitch: float, octaves: float) -> Signal:
    """Noise of unit power in a soft band around `pitch` hertz."""
    length = len(clock(seconds))
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1)
    band = np.exp(-((np.log2(hertz / pitch) / octaves) ** 2))
    signal = np.fft.irfft(np.fft.rfft(rng.normal(size=length)) * band, length)
    return np.asarray(signal / signal.std())


def envelope(time: Signal, attack: float, decay: float) -> Signal:
    return np.asarray(np.exp(-time / decay) * -np.expm1(-time / attack))


def ring(pitch: float, decay: float, attack: float = 0.0004) -> Signal:
    """One mode of a struck object, which fades by a factor of e every `decay` seconds."""
    time = clock(7 * decay)
    return np.asarray(np.sin(2 * np.pi * pitch * time) * envelope(time, attack, decay))


def tap(rng: Generator, pitch: float, decay: float) -> Signal:
    """The burst of noise when two things meet."""
    time = clock(8 * decay)
    return noise(rng, 8 * decay, pitch, 1.2) * envelope(time, 0.0003, decay)


def slide(rng: Generator, seconds: float, first_pitch: float, last_pitch: float) -> Signal:
    """Something rubbing over cloth: it swells quickly, then slows."""
    along = clock(seconds) / seconds
    first, last = (noise(rng, seconds, pitch, 1.1) for pitch in (first_pitch, last_pitch))
    return np.asarray((first * (1 - along) + last * along) * np.sin(np.pi * along**0.6) ** 2)


def clack(rng: Generator) -> Signal:
    """Clay on clay: a few high modes, quickly damped, never twice the same."""
    size = rng.uniform(0.92, 1.08)
    modes = [(950, 0.005, 0.3), (2350, 0.007, 0.8), (3700, 0.006, 1.0), (5600, 0.004, 0.5)]
    rings = [(0, level * ring(pitch * size, decay)) for pitch, decay, level in modes]
    return mix(*rings, (0, 0.6 * tap(rng, 3600, 0.002)))


def knuckle(rng: Generator, pitch: float) -> Signal:
    # The upper modes carry the knock on small speakers.
    modes = [(1, 0.022, 1.0), (2.3, 0.015, 0.8), (4.1, 0.009, 0.5)]
    rings = [(0, level * ring(pitch * ratio, decay)) for ratio, decay, level in modes]
    return mix(*rings, (0, 0.25 * tap(rng, 1100, 0.004)))


def bell(pitch: float, decay: float) -> Signal:
    """A soft mallet on a tuned bar. The second partial beats slowly against the first."""
    partials = [(1, 1, 1.0), (1.003, 1, 0.3), (2, 0.55, 0.22), (4, 0.2, 0.08)]
    return mix(*((0, level * ring(pitch * n, decay * life, 0.004)) for n, life, level in partials))


def flick(rng: Generator) -> Signal:
    """One card, pitched across the cloth."""
    return mix((0, slide(rng, 0.07, 4200, 1900)), (0.04, 0.9 * tap(rng, 700, 0.008)))


def deal(rng: Generator) -> Signal:
    """A run of cards, about as long as they take to go round the table."""
    return mix(*((0.075 * card, rng.uniform(0.7, 1) * flick(rng)) for card in range(6)))


def flip(rng: Generator) -> Signal:
    lift = 0.35 * slide(rng, 0.08, 1800, 3800)
    return mix((0, lift), (0.055, 1.5 * tap(rng, 2400, 0.005)), (0.062, tap(rng, 520, 0.012)))


def chips(rng: Generator) -> Signal:
    bounces = [(0, 0.8), (0.048, 1.0), (0.083, 0.6), (0.135, 0.5), (0.158, 0.22)]
    landing = 0.2 * tap(rng, 350, 0.012)
    return mix((0, landing), *((start, level * clack(rng)) for start, level in bounces))


def gather(rng: Generator) -> Signal:
    starts = np.linspace(0.02, 0.38, 14) + rng.uniform(-0.012, 0.012, 14)
    clacks = [(start, rng.uniform(0.35, 1) * (1 - 1.4 * start) * clack(rng)) for start in starts]
    return mix((0, 0.07 * slide(rng, 0.46, 1400, 700)), *clacks)


def check(rng: Generator) -> Signal:
    return mix((0, knuckle(rng, 185)), (0.135, 0.85 * knuckle(rng, 172)))


def fold(rng: Generator) -> Signal:
    return mix((0, slide(rng, 0.24, 2400, 800)), (0.04, 0.6 * slide(rng, 0.22, 1900, 650)))


def turn(_: Generator) -> Signal:
    return mix((0, 0.8 * bell(659.26, 0.1)), (0.11, bell(880.0, 0.13)))  # E, then A


def win(_: Generator) -> Signal:
    chord = [440.0, 554.37, 659.26, 880.0]  # A major, rising
    notes = [(0.085 * step, bell(pitch, 0.15 + 0.015 * step)) for step, pitch in enumerate(chord)]
    return mix((0, 0.45 * bell(220.0, 0.22)), *notes)


def click(rng: Generator) -> Signal:
    return mix((0, ring(1150, 0.005)), (0, 0.5 * ring(520, 0.007)), (0, tap(rng, 2600, 0.001) / 4))


# Each sound's loudest moment in decibels below full scale. The most frequent are the quietest.
LEVELS: dict[Callable[[Generator], Signal], float] = {
    deal: -27,
    flip: -26,
    chips: -24,
    gather: -25,
    check: -21,
    fold: -28,
    turn: -22,
    win: -21,
    click: -31,
}


def master(signal: Signal, decibels: float) -> Signal:
    """Fade both ends to silence and set the loudness."""
    time = np.arange(len(signal)) / RATE
    signal = signal * np.minimum(time / 0.001, 1) * np.minimum(time[::-1] / 0.015, 1)
    window = round(LOUDNESS_WINDOW * RATE)
    loudest = np.sqrt(np.convolve(signal**2, np.ones(window) / window).max())
    gain = min(10 ** (decibels / 20) / loudest, PEAK_LIMIT / np.abs(signal).max())
    return np.asarray(signal * gain)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for sound, decibels in LEVELS.items():
        samples = master(sound(np.random.default_rng(5)), decibels)
        with wave.open(str(FOLDER / f"{sound.__name__}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes((samples * 32_767).round().astype("<i2").tobytes())
    print(f"Wrote {len(LEVELS)} sounds")


if __name__ == "__main__":
    main()
