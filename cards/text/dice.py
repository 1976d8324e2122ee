"""Writes dice as players do in the active language: 2d6 is 2k6 in Czech."""

import re

from cards.spec.dice import format_attack, parse_attack
from cards.text.grammar import Phrase

_DICE = Phrase("{amount}d{sides}")


def dice_text(dice: str) -> str:
    text = format_attack(parse_attack(dice)).replace("-", "−")
    return re.sub(r"(\d+)d(\d+)", lambda term: _DICE.say(int(term[1]), sides=term[2]), text)
