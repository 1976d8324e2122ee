"""Words filters as adjectives, such as "non-Beast", "Sword or Cup" and "with Flying"."""

from collections.abc import Iterable, Sequence

from cards.spec.filters import NOT
from cards.text.entries import Category, Name
from cards.text.grammar import OR, Noun, Phrase, in_every_form, series

_COINED = Phrase("“{name}”")


class Filters:
    """One game's filters."""

    def __init__(self, *categories: Category, coined: Category) -> None:
        self.names = {word: name for category in categories for word, name in category.names.items()}
        self._categories = {word: category for category in categories for word in category.names}
        self._coined = coined

    def which(self, *requirements: Iterable[str | None]) -> Noun:
        """Describe a card that passes one filter of each requirement."""
        adjectives = [
            in_every_form([self._adjective(word) for word in words if word], lambda each: series(each, OR))
            for words in requirements
        ]
        return in_every_form(adjectives, lambda each: " ".join(filter(None, each)))

    def name(self, word: str) -> str:
        """Quote a coined tag, so that it cannot be taken for a word of the sentence."""
        return str(self.names[word].text) if word in self.names else _COINED.say(name=word)

    def are_exclusive(self, words: Sequence[str]) -> bool:
        """Return whether no card can pass two of these filters."""
        category = self._categories.get(words[0], self._coined)
        return category.exclusive and len(category.names.keys() & words) == len(words)

    def _adjective(self, filter_: str) -> Noun:
        word = filter_.removeprefix(NOT)
        name, category = self.names.get(word, Name(word)), self._categories.get(word, self._coined)
        adjective = name.adjective.noun() if name.adjective else Noun({"": self.name(word)})
        frame = category.positive if word == filter_ else name.negated or category.negative
        return frame.noun(name=Noun(adjective.forms | {"name": self.name(word)})) if frame else adjective
