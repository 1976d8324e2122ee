"""Stained-glass pictures, put together from a kit of parts as one short line of text describes them."""

from cards.glass.colours import COLOURS
from cards.glass.composition import render
from cards.glass.lines import LONGEST_LINE, PREFIX, LineError, parse
from cards.glass.parts import SLOTS, words

__all__ = ["COLOURS", "LONGEST_LINE", "PREFIX", "SLOTS", "LineError", "parse", "render", "words"]
