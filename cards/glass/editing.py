"""Changes a line by one step, as somebody who picks parts by sight does.

A step is `helmet` to add a part, `-helmet` to remove it, or `headgear/red` to colour a slot's last part.
"""

from cards.glass.lines import NEEDS, PREFIX
from cards.glass.parts import SLOTS, slots_by_word, words


def edited(line: str, step: str) -> str:
    """Return the line after a step. Words that the kit lacks are kept, and an unknown step does nothing."""
    choices = line.removeprefix(PREFIX).split()
    name, slash, colour = step.partition("/")
    if slash:
        for choice in _in_slot(choices, name)[-1:]:
            choices[choices.index(choice)] = f"{_word(choice)}/{colour}".removesuffix("/")
    elif step.startswith("-"):
        choices = _without(choices, step[1:])
    elif step in slots_by_word():
        _add(choices, step)
    return PREFIX + " ".join(choices)


def _add(choices: list[str], word: str) -> None:
    """Add a part, with the face or body that it needs. In a full slot it takes the last part's place."""
    slot = slots_by_word()[word]
    present = _in_slot(choices, slot)
    if word in map(_word, present):
        return
    if len(present) >= SLOTS[slot]:
        choices.remove(present[-1])
        if slot in ("face", "hair"):  # The person keeps the colour of their skin and hair.
            word += present[-1].removeprefix(_word(present[-1]))
    choices.append(word)
    if (needed := NEEDS.get(slot)) and not _in_slot(choices, needed):
        _add(choices, words(needed)[0])


def _without(choices: list[str], word: str) -> list[str]:
    """Remove a part. A face or a body takes the whole figure with it."""
    if _slot(word) in NEEDS.values():
        return [choice for choice in choices if _slot(choice) not in NEEDS]
    return [choice for choice in choices if _word(choice) != word]


def _in_slot(choices: list[str], slot: str) -> list[str]:
    return [choice for choice in choices if _slot(choice) == slot]


def _slot(choice: str) -> str | None:
    return slots_by_word().get(_word(choice))


def _word(choice: str) -> str:
    return choice.partition("/")[0]
