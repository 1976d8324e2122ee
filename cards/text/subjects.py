"""Names the cards and players that a passage speaks of, by a pronoun where that is clear."""

from collections.abc import Sequence

from cards.spec.card import CardSpec
from cards.text.entries import BEARER, Target
from cards.text.grammar import Noun, Phrase, in_every_form
from cards.text.merging import Subject
from cards.text.phrasebook import Phrasebook

_IF_IT_IS = Phrase("{who} (if it is a {which} card {which:after})")


class Subjects:
    """It remembers what it has named, so ask for names in reading order."""

    def __init__(self, book: Phrasebook, card: CardSpec, trigger: str) -> None:
        self._book, self._card, self._trigger = book, card, trigger
        self.topic: Subject | None = None  # What "it" would mean.
        self.introduced: str | None = None  # A target that a condition has just described.
        self._named: tuple[Subject, ...] = ()

    def target(self, word: str) -> Target:
        return self._book.target(self._card, self._trigger, word)

    def about(self, word: str) -> Subject:
        return Subject(self._book.bearers[self._card.kind] if word == BEARER else word)

    def is_topic(self, subject: Subject) -> bool:
        target = self.target(subject.target)
        # A filter that has narrowed a choice need not be repeated.
        same = self.topic and (self.topic.target,) == subject[:1] and target.again and not any(subject[1:])
        return target.single and bool(same or self.topic == subject)

    def begin_sentence(self) -> None:
        """Forget what "it" means after a full stop, if it could mean more than one thing."""
        if len({each.target for each in self._named if self.target(each.target).pronoun}) > 1:
            self.topic = None

    def mention(self, subject: Subject) -> None:
        self.topic, self.introduced = subject, None
        self._named += (subject,)

    def names(self, subjects: Sequence[Subject]) -> list[Noun]:
        """Name the subjects of one clause. No pronoun stands in a list of them, or for one."""
        if len(subjects) == 1:
            return [self.name(subjects[0])]
        self.topic = None
        nouns = [self.name(subject) for subject in subjects]
        self.topic = None
        return nouns

    def name(self, subject: Subject) -> Noun:
        phrase, filter_is_said = self._phrase(subject)
        self.mention(subject)
        which = self._book.filters.which(subject.elements, subject.filters)
        noun = phrase.noun(which=which)
        if filter_is_said:
            return noun
        return in_every_form([noun], lambda forms: _IF_IT_IS.say(who=forms[0], which=which))

    def _phrase(self, subject: Subject) -> tuple[Phrase, bool]:
        """Return the phrase, and whether it says all that there is to say of the subject's filters."""
        target, plain = self.target(subject.target), not any(subject[1:])
        if subject.target == self.introduced and target.introduced:
            return target.introduced, plain
        if target.pronoun and self.is_topic(subject):
            return target.pronoun, True
        if target.again and any(each.target == subject.target for each in self._named):
            return target.again, plain or subject in self._named
        phrase = target.name if plain else target.narrowed or target.name
        return phrase, plain or "{which}" in phrase.singular
