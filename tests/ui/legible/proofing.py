"""Reads a drawn frame for text that is cut, too small, overlapping, out of its box or English."""

import re
from functools import cache
from itertools import combinations

from bots.cast import Roster
from game.catalogues import offered
from game.paths import ASSETS, data_folder
from game.ui.kit import typeface
from game.ui.kit.canvas import Rect
from game.ui.kit.stamps import Line
from tests.language.made_up import made_up

SMALLEST = 8.5
_KEYS = {"Tab", "Esc", "Ctrl", "Alt", "Shift", "Enter"}
_POSITIONS = {"BTN", "SB", "BB", "CO", "HJ", "LJ", "UTG", "MP", "EP"}
_CARDS = re.compile(r"([AKQJT2-9][cdhs]?)+[so]?|[cdhso]+")
_AS_THEY_ARE = re.compile(r"^(\w{5}-){2}|^\.\w+$|[/\\]exports$| › ")
"""A code, a file's ending, and folders."""
_PEOPLE = {"Ada", "Ann", "Bo", "Cy", "Di"}


def faults(ui, *, translated):
    """Each as its kind and the text."""
    stamps = ui.top_stamps
    lines = {at: each.source for at, each in enumerate(stamps) if isinstance(each.source, Line)}
    inks = {at: _ink(line).clip(line.pen.clip) for at, line in lines.items()}
    boxes = [(at, stamp.area) for at, stamp in enumerate(stamps) if stamp.solid]
    # What is typed in a field may be of any length, and a square box is a bar of a chart.
    fields = [ui.to_pixels(control.rect) for control in ui.controls.values() if control.typing]
    frames = [(at, area) for at, area in boxes if not stamps[at].opaque]

    def hidden(at, area):
        return not area or any(later > at and box.contains(area) for later, box in boxes)

    shown = [at for at in lines if not hidden(at, inks[at])]
    for at in shown:
        line, ink = lines[at], inks[at]
        if isinstance(line.text, typeface.Cut) and ink.collidelist(fields) < 0:
            yield "cut", line.text
        if line.size * line.pen.scale / ui.pen.scale < SMALLEST:
            yield "too small", line.text
        under = [box for earlier, box in frames if earlier < at and box.collidepoint(ink.center)]
        frame = next((box for box in reversed(under) if box.height > ink.height), None)
        whole = _ink(line)
        if frame and not frame.left - 1 <= whole.left <= whole.right <= frame.right + 1:
            yield "out of its box", line.text
        elif ink.width < whole.width - 1 and line.pen.clip == ui.pen.clip:
            yield "off the screen", line.text
        if translated and _english_in(line.text):
            yield "English", line.text
    for first, second in combinations(shown, 2):
        both = inks[first].clip(inks[second])
        shadowed = lines[first].text == lines[second].text
        if min(both.size) > 1 and not shadowed and not hidden(first, both):
            yield "overlapping", f"{lines[first].text} | {lines[second].text}"


def _ink(line):
    (x, y), width = line.left, typeface.width(line.text, line.size, line.weight)
    return line.pen.to_pixels(Rect(x, y - line.size * 0.42, width, line.size * 0.95))


def _english_in(text):
    if text.strip("/\\") in str(data_folder()) or _AS_THEY_ARE.search(text):
        return False
    words = set(re.findall(r"(?<![^\W\d])[A-Za-z][A-Za-z2-9]+(?![^\W\d])", text)) - _names()
    return any(not _CARDS.fullmatch(word) and not re.fullmatch(r"F\d+", word) for word in words)


@cache
def _names():
    crowd = (ASSETS / "text" / "names.toml").read_text("utf-8")
    cast = {character.name for character in (*Roster().characters(), Roster().online_player())}
    languages = {*re.findall(r"\w+", " ".join(offered().values())), made_up().code.upper()}
    return {*re.findall(r"[A-Z]\w+", crowd), *cast, *_PEOPLE, *languages, *_KEYS, *_POSITIONS}
