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


def rattle(rng: Generator, count: int, seconds: float) -> Signal:
    """Many chips in motion, which settle towards the end."""
    along = (np.arange(count) + rng.uniform(0, 0.9, count)) / count
    return mix(*((at * seconds, rng.uniform(0.35, 1) * (1 - at / 2) * clack(rng)) for at in along))


def thud(pitch: float, decay: float) -> Signal:
    """A drum whose pitch sags. Its overtones carry it on small speakers."""
    time = clock(6 * decay)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.6 * np.exp(-time / 0.025))) / RATE
    return np.asarray(np.tanh(1.8 * np.sin(phase) * envelope(time, 0.002, decay)))


def chimes(pitches: list[float], gap: float, decay: float) -> Signal:
    return mix(*((gap * step, bell(pitch, decay)) for step, pitch in enumerate(pitches)))


def stack(rng: Generator) -> Signal:
    """A bet that has to be cut from a stack and set down."""
    return mix((0, 0.5 * tap(rng, 260, 0.016)), (0, rattle(rng, 10, 0.27)))


def heap(rng: Generator) -> Signal:
    stacks = [(start, 0.7 * tap(rng, 210, 0.02)) for start in (0, rng.uniform(0.17, 0.23))]
    return mix(*stacks, (0, rattle(rng, 22, 0.45)))


def shove(rng: Generator) -> Signal:
    """Both hands push everything forward, and the stacks topple."""
    push = 0.3 * slide(rng, 0.36, 500, 900)
    return mix((0, push), (0.22, 0.5 * thud(95, 0.06)), (0.18, rattle(rng, 34, 0.55)))


def haul(rng: Generator) -> Signal:
    """A large pot, dragged across the cloth."""
    return mix((0, 0.16 * slide(rng, 0.8, 900, 400)), (0.02, rattle(rng, 44, 0.78)))


def gather(rng: Generator) -> Signal:
    return mix((0, 0.07 * slide(rng, 0.42, 1400, 700)), (0.02, rattle(rng, 12, 0.36)))


def check(rng: Generator) -> Signal:
    pitch, gap = rng.uniform(170, 200), rng.uniform(0.115, 0.15)
    return mix((0, knuckle(rng, pitch)), (gap, 0.85 * knuckle(rng, 0.93 * pitch)))


def fold(rng: Generator) -> Signal:
    return mix((0, slide(rng, 0.24, 2400, 800)), (0.04, 0.6 * slide(rng, 0.22, 1900, 650)))


def turn(_: Generator) -> Signal:
    return mix((0, 0.8 * bell(659.26, 0.1)), (0.11, bell(880.0, 0.13)))  # E, then A


def win(_: Generator) -> Signal:
    chord = [440.0, 554.37, 659.26, 880.0]  # A major, rising
    notes = [(0.085 * step, bell(pitch, 0.15 + 0.015 * step)) for step, pitch in enumerate(chord)]
    return mix((0, 0.45 * bell(220.0, 0.22)), *notes)


def big_win(rng: Generator) -> Signal:
    return mix((0, 0.8 * haul(rng)), (0.1, win(rng)), (0.44, bell(1108.73, 0.16)))


def all_in(rng: Generator) -> Signal:
    """The lights go down."""
    swell = 0.12 * slide(rng, 0.3, 3000, 500)[::-1]
    return mix((0, swell), (0.25, thud(62, 0.17)), (0.25, 0.35 * bell(146.83, 0.16)))


def heartbeat(_: Generator) -> Signal:
    pulse = mix((0, thud(72, 0.035)), (0.17, 0.7 * thud(62, 0.045)))
    return mix((0, pulse), (0.6, pulse))


def knockout(rng: Generator) -> Signal:
    """A blow, and the bell at the ringside."""
    gong = mix(*((0, ring(587 * ratio, 0.15) / ratio) for ratio in (1, 2.76, 5.4)))
    return mix((0, thud(80, 0.08)), (0, 0.4 * tap(rng, 900, 0.02)), (0.12, 0.5 * gong))


def busted(_: Generator) -> Signal:
    return mix((0, 0.7 * thud(58, 0.12)), (0.05, 0.6 * chimes([329.63, 220.0], 0.22, 0.14)))


def bubble(_: Generator) -> Signal:
    """Two notes a tritone apart, which leave a question open."""
    return mix((0, 0.5 * thud(70, 0.08)), (0, chimes([440.0, 622.25], 0.2, 0.14)))


def triumph(rng: Generator) -> Signal:
    """The chord of a win, and a room that applauds."""
    starts = rng.triangular(0.15, 0.5, 1.85, 190)
    claps = [(at, rng.uniform(0.1, 0.4) * tap(rng, rng.uniform(900, 2200), 0.007)) for at in starts]
    return mix((0, 0.8 * thud(73, 0.1)), (0, win(rng)), *claps)


def click(rng: Generator) -> Signal:
    return mix((0, ring(1150, 0.005)), (0, 0.5 * ring(520, 0.007)), (0, tap(rng, 2600, 0.001) / 4))


# Each sound's loudest moment in decibels below full scale, and its number of takes.
# The most frequent are the quietest, and have several takes.
SOUNDS: dict[Callable[[Generator], Signal], tuple[float, int]] = {
    deal: (-27, 2),
    flip: (-26, 3),
    chips: (-25, 4),
    stack: (-24, 3),
    heap: (-23, 2),
    shove: (-21, 2),
    gather: (-25, 3),
    haul: (-23, 1),
    check: (-21, 3),
    fold: (-28, 4),
    turn: (-22, 1),
    win: (-21, 1),
    big_win: (-20, 1),
    all_in: (-18, 1),
    heartbeat: (-19, 1),
    knockout: (-19, 1),
    busted: (-20, 1),
    bubble: (-21, 1),
    triumph: (-19, 1),
    click: (-31, 1),
}


def master(signal: Signal, decibels: float) -> Signal:
    """Fade both ends to silence and set the loudness."""
    time = np.arange(len(signal)) / RATE
    signal = signal * np.minimum(time / 0.001, 1) * np.minimum(time[::-1] / 0.015, 1)
    window = round(LOUDNESS_WINDOW * RATE)
    loudest = np.sqrt(np.convolve(signal**2, np.ones(window) / window).max())
    gain = min(10 ** (decibels / 20) / loudest, PEAK_LIMIT / np.abs(signal).max())
    return np.asarray(signal * gain)


def write(path: Path, samples: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((samples * 32_767).round().astype("<i2").tobytes())


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for sound, (decibels, takes) in SOUNDS.items():
        rng = np.random.default_rng(5)
        for take in range(1, takes + 1):
            write(FOLDER / f"{sound.__name__}-{take}.wav", master(sound(rng), decibels))
    print(f"Wrote {len(SOUNDS)} sounds")


if __name__ == "__main__":
    main()
