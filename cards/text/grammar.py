"""Translatable pieces of sentences, and how they are put together.

The code knows nothing of cases. A translation lists a noun's forms, as in `tvá bytost|acc=svou bytost`,
and another asks for the one that it needs, as in `znič {who:acc}`. A filter's words stand on both sides of
a noun, as in `each {which} Ally {which:after}`, and each language puts them on the side that suits it.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import get_language, npgettext, pgettext

CONTEXT = "rules text"
_AFTER = "after"

# What a language does where two pieces meet, which no translation of either piece can know.
_JOINTS = {
    "en": (
        (r"\b1 card\b", "a card"),
        (r"\benemy ((?:un)?(?:poisoned|wounded|exposed))\b", r"\1 enemy"),
        (r"\ban (?=poisoned|wounded)", "a "),
        (r"\b2 times\b", "twice"),
        (r"\b2 (?=\d+/)", "two "),  # As in "two 1/1 tokens".
        (r"\b3 (?=\d+/)", "three "),
        (r"\ba (?=“?(?!one)[aeiouAEIOU]|(8|11|18)/)", "an "),
        (r", then (?=lose |gain )", ", then you "),  # Or it would seem to be said of the subject before.
    ),
    "cs": (
        (r"(?<=\w) (?<!\ba )pokud ", ", pokud "),
        (r"(?<=\w) (?!a )(\w+) (si|ho|ji)\b", r" \2 \1"),  # These take the second place in their clause.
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

    def __format__(self, form: str) -> str:
        return self.forms.get(form, "" if form == _AFTER else self.forms[""])


@dataclass(frozen=True)
class Phrase:
    """A message in English. `update_translations` extracts each under the context above.

    A note in square brackets at its end is for translators, and is dropped.
    """

    singular: str
    plural: str | None = None

    def say(self, count: int = 1, /, **parts: object) -> str:
        """Translate the phrase. `count` picks the plural form, and is {amount} unless a part is."""
        if self.plural is None:
            template = pgettext(CONTEXT, self.singular)
        else:
            template = npgettext(CONTEXT, self.singular, self.plural, count)
        return _tidy(template.partition(" [")[0].format(**{"amount": count} | parts))

    def noun(self, **parts: object) -> Noun:
        plain, *others = self.say(**parts).split("|")
        forms = {"": plain} | dict(form.split("=") for form in others)
        return Noun({name: text.strip() for name, text in forms.items()})


AND = Phrase("{first} and {last}")
OR = Phrase("{first} or {last}")
THEN = Phrase("{first}, then {last}")


def series(items: Sequence[str], link: Phrase = AND) -> str:
    items = [item for item in items if item]
    if len(items) < 2:
        return "".join(items)
    return link.say(first=", ".join(items[:-1]), last=items[-1])


def in_every_form(nouns: Sequence[Noun], join: Callable[[list[str]], str]) -> Noun:
    """Join nouns into one that has all their forms."""
    forms = {""}.union(*(noun.forms for noun in nouns))
    return Noun({form: join([format(noun, form) for noun in nouns]) for form in forms})


def sentence(text: str) -> str:
    for pattern, replacement in _JOINTS.get((get_language() or "en")[:2], ()):
        text = re.sub(pattern, replacement, text)
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


def _tidy(text: str) -> str:
    """Close the gaps that empty parts leave, such as a filter that is not there."""
    return re.sub(r" +(?=[ ,)])", "", text).strip()
