"""The line that describes a picture, such as `glass:sword-window armour/red man/tan helmet sword`.

Each word names a part and belongs to one slot. A colour may follow it after a slash.
"""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

from cards.glass.colours import COLOURS
from cards.glass.parts import SLOTS, slots_by_word, words

PREFIX = "glass:"
LONGEST_LINE = 100

NEEDS = {"body": "face", "face": "body"} | dict.fromkeys(
    ("pose", "mood", "hair", "beard", "mask", "headgear"), "face"
)


class LineError(ValueError):
    """A line describes no picture. The message says why."""


class Choice(NamedTuple):
    word: str
    colour: str = ""  # Empty for the part's usual colour.

    def __str__(self) -> str:
        return f"{self.word}/{self.colour}" if self.colour else self.word


@dataclass(frozen=True)
class Picture:
    """The parts chosen for a picture, in the order of the slots. `str` gives its line."""

    choices: tuple[Choice, ...]

    def __str__(self) -> str:
        return PREFIX + " ".join(map(str, self.choices))

    def in_slot(self, *slots: str) -> list[Choice]:
        return [choice for slot in slots for choice in self.choices if slots_by_word()[choice.word] == slot]


def parse(line: str) -> Picture:
    """Read a line, or raise `LineError`. The order of its words matters only within a slot."""
    if len(line) > LONGEST_LINE:
        raise LineError(f"A picture's line may have up to {LONGEST_LINE} characters, not {len(line)}.")
    if not line.startswith(PREFIX):
        raise LineError(f"A stained-glass picture starts with “{PREFIX}”.")
    as_written = Picture(tuple(_read_choice(text) for text in line.removeprefix(PREFIX).split()))
    picture = Picture(tuple(as_written.in_slot(*SLOTS)))
    _check_slots(picture)
    return picture


def _read_choice(text: str) -> Choice:
    word, slash, colour = text.partition("/")
    if word not in slots_by_word():
        raise _UnknownWordError(word, slots_by_word(), "part")
    if slash and colour not in COLOURS:
        raise _UnknownWordError(colour, COLOURS, "colour")
    return Choice(word, colour)


class _UnknownWordError(LineError):
    def __str__(self) -> str:
        """The nearest word is slow to find, so a 404 that shows no message does not look for it."""
        word, known, kind = self.args
        (nearest,) = get_close_matches(word.lower(), list(known), n=1, cutoff=0)
        return f"There is no {kind} called “{word}”. The nearest is “{nearest}”."


def _check_slots(picture: Picture) -> None:
    if not picture.in_slot("window"):
        raise LineError(f"A picture needs a window: {', '.join(words('window'))}.")
    for slot, most in SLOTS.items():
        chosen = [choice.word for choice in picture.in_slot(slot)]
        if len(chosen) > most:
            raise LineError(f"Too many words for the {slot}: {', '.join(chosen)}. Keep {most}.")
        if chosen and (needed := NEEDS.get(slot)) and not picture.in_slot(needed):
            raise LineError(f"“{chosen[0]}” needs a {needed}, such as “{words(needed)[0]}”.")
