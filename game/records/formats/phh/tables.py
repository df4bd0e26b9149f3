"""Cuts a PHH file into hands. Each is read by itself, so one fault costs one hand."""

import re

from game.records.formats.blocks import BlockBuilder, Parse, Parts
from game.records.formats.decode import Lines
from game.records.formats.strays import stray_in

FIRST_FIELD = re.compile(
    r"""^\s*+["']?(?:variant|antes|blinds_or_straddles|starting_stacks|actions)["']?\s*+="""
)
_ANY_FIELD = re.compile(r"""\s*+["']?[\w.-]++["']?\s*+=""")
# A dotted name, or one that starts with _, is a table within a hand.
_HEADER = re.compile(r"""\s*+\[\s*+(?!_)([\w-]++|"[^"]*+"|'[^']*+')\s*+\]\s*+(?:#.*)?$""")
_FENCE = "```"
"""It ends a hand that was copied from a forum or a chat."""
_LONG_STRING = re.compile(r"""[^=#]*+=\s*+('''|\"\"\")""")


def split_hands(lines: Lines, parse: Parse) -> Parts:
    """One block for each top-level table, or one in all for a file that has none.

    A table's header is left blank, which makes its fields those of a file of one hand.
    """
    hand: BlockBuilder | None = None
    above, is_hand, closer = BlockBuilder(1), False, ""
    for number, text in lines:
        if closer:
            closer = "" if closer in text else closer
        elif text.lstrip()[:1] == "[" and _HEADER.match(text):
            if hand and is_hand:
                yield hand.block(), parse
            hand, is_hand, text = BlockBuilder(number), True, ""
        elif text == _FENCE:
            text = ""
        elif ("'''" in text or '"""' in text) and (opener := _LONG_STRING.match(text)):
            closer = "" if opener[1] in text[opener.end() :] else opener[1]
        if hand is None and _ANY_FIELD.match(text):
            hand = BlockBuilder(number)
        if hand:
            hand.add(text)
            is_hand = is_hand or FIRST_FIELD.match(text) is not None
        else:
            above.add("" if text.lstrip().startswith("#") else text)
    if hand and is_hand:
        yield hand.block(), parse
    yield from stray_in(above.block(), above.block().lines)
