"""Measures how deeply a JSON text is nested, before a parser could run out of stack on it."""

import re
from itertools import accumulate

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_deeper(text: str, levels: int) -> bool:
    steps = (_STEPS.get(token[0], 0) for token in _STRING_OR_BRACKET.finditer(text))
    return any(depth > levels for depth in accumulate(steps))
