"""Translatable pieces of sentences, and how they are put together.

The code knows nothing of cases. A translation lists a noun's forms, as in `tvá bytost|acc=svou bytost`,
and another asks for the one that it needs, as in `znič {who:acc}`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import get_language, npgettext, pgettext

CONTEXT = "rules text"

# What a language does where two pieces meet, which no translation of either piece can know.
_JOINTS = {
    "en": (
        (r"\b1 card\b", "a card"),
        (r", then (?=lose |gain )", ", then you "),  # Or it would seem to be said of the subject before.
    ),
    "cs": (
        (r"(?<=\w) pokud ", ", pokud "),
        (r"(?<=\w) (?!a )(\w+) si\b", r" si \1"),  # "Si" takes the second place in its clause.
    ),
    "fr": (
        (r"\bsi il\b", "s’il"),
        (r"\b(qu|d)e (?=[aeéiouÉÔ])", r"\1’"),
        (r" (-l[ea])\b", r"\1"),
    ),
}


@dataclass(frozen=True)
class Noun:
    """Words that may have other forms, by the names that the translation gives them."""

    forms: dict[str, str]

    def __format__(self, case: str) -> str:
        return self.forms[case if len(self.forms) > 1 else ""]


@dataclass(frozen=True)
class Phrase:
    """A message in English. `update_translations` extracts each under the context above."""

    singular: str
    plural: str | None = None

    def say(self, amount: int = 1, **parts: object) -> str:
        if self.plural is None:
            template = pgettext(CONTEXT, self.singular)
        else:
            template = npgettext(CONTEXT, self.singular, self.plural, amount)
        return template.format(amount=amount, **parts)

    def noun(self, **parts: object) -> Noun:
        """Translate the phrase as a noun. A note in square brackets is for translators, and is dropped."""
        plain, *others = self.say(1, **parts).partition(" [")[0].split("|")
        return Noun({"": plain} | dict(form.split("=") for form in others))


AND = Phrase("{first} and {last}")
OR = Phrase("{first} or {last}")
THEN = Phrase("{first}, then {last}")


def series(items: Sequence[str], link: Phrase = AND) -> str:
    if len(items) < 2:
        return "".join(items)
    return link.say(first=", ".join(items[:-1]), last=items[-1])


def one_of(nouns: Sequence[Noun]) -> Noun:
    """Join nouns as in "fire or water", in every form."""
    cases = {""}.union(*(noun.forms for noun in nouns))
    return Noun({case: series([format(noun, case) for noun in nouns], OR) for case in cases})


def sentence(text: str) -> str:
    # A part may be empty, as a Czech subject pronoun is.
    text = re.sub(" +", " ", text).strip().replace(" ,", ",")
    for pattern, replacement in _JOINTS.get((get_language() or "en")[:2], ()):
        text = re.sub(pattern, replacement, text)
    return f"{text[:1].upper()}{text[1:]}."
