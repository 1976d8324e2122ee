"""Words abilities as clauses, such as "it gets +1 strength and +1 life this phase"."""

from collections.abc import Sequence
from copy import copy
from itertools import groupby

from cards.spec.card import Ability, CardSpec
from cards.text.dice import dice_text
from cards.text.entries import ITS_TARGET, Condition
from cards.text.grammar import Noun, Phrase, in_every_form, series
from cards.text.merging import Clause, Count, Merger, Subject, Verb
from cards.text.phrasebook import Phrasebook
from cards.text.subjects import Subjects

_DOES = Phrase("{who} {effect}")
_GETS = Phrase("gets {gains}")
# Translators: joins two subjects, after which the verb stays singular.
_AS_WELL_AS = Phrase("{first}, as well as {last},")
# Translators: fills {more} when a card repeats an effect, as in "takes 2 more wounds".
_MORE = Phrase("more")
_AT_RANDOM = Phrase("{effect} (at random)")
_REPEATED = Phrase("{effect}, {amount} times")


class Speaker:
    """Words one trigger's abilities. It remembers what it has said, so ask for clauses in reading order."""

    def __init__(self, book: Phrasebook, card: CardSpec, trigger: str) -> None:
        self.book, self.card = book, card
        self.subjects = Subjects(book, card, trigger)
        self._said: tuple[Ability, ...] = ()

    def branch(self) -> "Speaker":
        """Return a speaker for one of several modes, each of which goes on from what has been said."""
        other = copy(self)
        other.subjects = copy(self.subjects)
        return other

    def condition(self, condition: Condition, ability: Ability) -> str:
        subjects, who = self.subjects, None
        if condition.about is None:
            subjects.topic = None
        elif condition.about != ITS_TARGET:
            who = subjects.name(subjects.about(condition.about))
        elif pronoun := subjects.target(ability.target).pronoun:
            who = pronoun.noun()
        subjects.introduced = condition.introduces
        return condition.clause.say(who=who, which=self.book.filters.which(condition.filters))

    def effects(self, abilities: Sequence[Ability]) -> list[str]:
        """Return a clause for each run of abilities that one clause can say."""
        texts = []
        for clause in Merger(self.book, self.subjects.target).clauses(abilities):
            text = self._clause(clause)
            texts.append(_REPEATED.say(clause.times, effect=text) if clause.times > 1 else text)
        return texts

    def _clause(self, clause: Clause) -> str:
        names = self.subjects.names(clause.subjects)
        (ability, counts), *others = clause.verbs
        if not others and (phrase := self.book.wording(ability).clause):
            which = self.book.filters.which(clause.subjects[0].filters)
            text = self._fill(phrase, ability, who=in_every_form(names, series), which=which)
            return self._counted(self._timed(text, ability), counts)
        stretches = groupby(clause.verbs, lambda verb: (self.book.duration(verb.ability), verb.counts))
        return _DOES.say(
            who=series([format(name) for name in names], _AS_WELL_AS) if len(names) > 1 else names[0],
            effect=series([text for _, verbs in stretches for text in self._predicates(list(verbs))]),
        )

    def _predicates(self, verbs: list[Verb]) -> list[str]:
        """Word effects that last equally long and are counted alike, and say those two things once."""
        texts = []
        for gained, alike in groupby(verbs, lambda verb: self.book.wording(verb.ability).gain is not None):
            pieces = [self._fill(self._predicate(ability), ability) for ability, _ in alike]
            texts += [_GETS.say(gains=series(pieces))] if gained else pieces
        ability, counts = verbs[0]
        if counts:  # After several verbs, "for each" would seem to count the last one only.
            return [self._counted(self._timed(text, ability), counts) for text in texts]
        return [self._timed(series(texts), ability)] if self.book.duration(ability) else texts

    def _predicate(self, ability: Ability) -> Phrase:
        predicate = self.book.wording(ability).predicate
        assert predicate, f"“{ability.do}” has no wording"
        return predicate

    def _timed(self, effect: str, ability: Ability) -> str:
        duration = self.book.duration(ability)
        return duration.say(effect=effect) if duration else effect

    def _counted(self, effect: str, counts: Sequence[Count]) -> str:
        texts = [
            self.book.counts[word].phrase.say(
                effect="" if index else effect, which=self.book.filters.which(filters)
            )
            for index, (word, filters) in enumerate(counts)
        ]
        return series(texts) or effect

    def _fill(self, phrase: Phrase, ability: Ability, **nouns: Noun) -> str:
        amount = ability.amount or 0
        up_to = f"–{ability.up_to}" if ability.up_to else ""
        random = self.subjects.target(ability.target).random
        repeated = not random and any(_adds_to(earlier, ability) for earlier in self._said)
        self._said += (ability,)
        text = phrase.say(
            ability.up_to or abs(amount),
            amount=f"{abs(amount)}{up_to}",
            signed=f"{amount:+}{up_to}".replace("-", "−"),
            more=_MORE.say() if repeated else "",
            dice=dice_text(ability.dice) if ability.dice else "",
            keyword=self.book.filters.name(ability.keyword) if ability.keyword else "",
            token=self._token(ability.token) if ability.token else "",
            **nouns,
        )
        return _AT_RANDOM.say(effect=text) if up_to else text

    def _token(self, token: str) -> Noun:
        """Describe a token by its numbers before the noun, and the rest in brackets after it."""
        numbers, _, words = token.strip().partition(" ")
        names = ", ".join(map(self.book.filters.name, words.split()))
        return Noun({"": numbers, "after": f"({names})" if names else ""})


def _adds_to(earlier: Ability, ability: Ability) -> bool:
    """Return whether `ability` gives more of what an earlier one gave unconditionally."""
    same = earlier.do == ability.do and Subject.of(earlier) in (Subject(ability.target), Subject.of(ability))
    return same and earlier.condition is None and (earlier.amount or 0) * (ability.amount or 0) > 0
