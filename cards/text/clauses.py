"""Rows as clauses: "it gets +1 strength and +1 life this phase"."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from cards.spec.card import Ability, CardSpec
from cards.spec.dice import parse_dice
from cards.text.grammar import Noun, Phrase, series
from cards.text.phrasebook import BEARER, ITS_TARGET, Condition, Phrasebook, Target, Wording
from cards.text.words import label

_Entry = TypeVar("_Entry")
_Referent = tuple[str, str | None]  # A target's word, and the element that narrows it.

_DOES = Phrase("{who} {effect}")
_GETS = Phrase("gets {gains}")
# Translators: fills {more} when a card repeats an effect, as in "takes 2 more wounds".
_MORE = Phrase("more")
_DICE = Phrase("{amount}d{sides}")


def look_up(table: Mapping[str | tuple[str, str], _Entry], word: str, case: str) -> _Entry:
    return table[word, case] if (word, case) in table else table[word]


class Speaker:
    """Words the rows of one trigger. It remembers what it has said, so ask for clauses in reading order."""

    def __init__(self, book: Phrasebook, card: CardSpec) -> None:
        self._book, self._card = book, card
        self._topic: _Referent | None = None  # What "it" would mean.
        self._introduced: str | None = None
        self._named: set[_Referent] = set()
        self._said: list[Ability] = []

    def begin_sentence(self) -> None:
        """After a full stop, "it" is clear only if there has been one thing that it could mean."""
        if sum(self._target(word).pronoun is not None for word, _ in self._named) > 1:
            self._topic = None

    def bearer(self) -> Noun:
        return self._name((self._book.bearers[self._card.kind], None))

    def is_topic(self, row: Ability) -> bool:
        return self._topic == (row.target, row.element) and self._target(row.target).single

    def condition(self, condition: Condition, row: Ability) -> str:
        who = None
        if condition.about is None:
            self._topic = None
        elif condition.about == BEARER:
            who = self.bearer()
        elif condition.about == ITS_TARGET and (pronoun := self._target(row.target).pronoun):
            who = pronoun.noun()
        else:
            who = self._name((condition.about, None))
        self._introduced = condition.introduces
        return condition.clause.say(who=who, element=self._book.any_element(condition.elements))

    def effects(self, rows: Sequence[Ability]) -> list[str]:
        """A clause for each run of rows that can share a subject."""
        runs: list[list[Ability]] = []
        for row in rows:
            if runs and self._share_subject(runs[-1][-1], row):
                runs[-1].append(row)
            else:
                runs.append([row])
        return [self._clause(run) for run in runs]

    def _share_subject(self, first: Ability, second: Ability) -> bool:
        wordings = self._wording(first), self._wording(second)
        same = (first.target, first.element) == (second.target, second.element)
        return same and all(wording.gain or wording.does for wording in wordings)

    def _clause(self, run: list[Ability]) -> str:
        row = run[0]
        who = self._name((row.target, row.element))
        if len(run) == 1 and (clause := self._wording(row).clause):
            return self._counted(self._fill(clause, row, who), row)
        stretches = groupby(run, lambda row: (self._book.duration(row), row.per))
        return _DOES.say(
            who=who, effect=series([verb for _, rows in stretches for verb in self._verbs(list(rows))])
        )

    def _verbs(self, rows: list[Ability]) -> list[str]:
        """Rows that last equally long and are counted alike, which is then said once."""
        verbs = []
        for gained, alike in groupby(rows, lambda row: self._wording(row).gain is not None):
            pieces = [self._fill(self._piece(row), row) for row in alike]
            verbs += [_GETS.say(gains=series(pieces))] if gained else pieces
        duration = self._book.duration(rows[0])
        if rows[0].per:  # After several verbs, "for each" would seem to count the last one only.
            timed = [duration.say(effect=verb) if duration else verb for verb in verbs]
            return [self._counted(verb, rows[0]) for verb in timed]
        return [duration.say(effect=series(verbs))] if duration else verbs

    def _counted(self, effect: str, row: Ability) -> str:
        return self._book.counts[row.per].say(effect=effect) if row.per else effect

    def _fill(self, phrase: Phrase, row: Ability, who: Noun | None = None) -> str:
        amount = row.amount or 0
        repeated = any(_adds_to(earlier, row) for earlier in self._said)
        self._said.append(row)
        return phrase.say(
            abs(amount),
            signed=f"{amount:+}".replace("-", "−"),
            more=_MORE.say() if repeated else "",
            dice=dice_text(row.dice) if row.dice else "",
            keyword=label(row.keyword or ""),
            who=who,
        )

    def _name(self, referent: _Referent) -> Noun:
        word, element = referent
        target = self._target(word)
        if word == self._introduced and target.introduced:
            phrase = target.introduced
        elif referent == self._topic and target.single and target.pronoun:
            phrase = target.pronoun
        elif referent in self._named and target.again:
            phrase = target.again
        else:
            phrase = target.of_element if element and target.of_element else target.name
        self._topic, self._introduced = referent, None
        self._named.add(referent)
        return phrase.noun(element=self._book.any_element((element or "",)))

    def _target(self, word: str) -> Target:
        return look_up(self._book.targets, word, self._card.kind)

    def _wording(self, row: Ability) -> Wording:
        wording = look_up(self._book.effects, row.do, row.target)
        return wording.negative if wording.negative and (row.amount or 0) < 0 else wording

    def _piece(self, row: Ability) -> Phrase:
        wording = self._wording(row)
        piece = wording.gain or wording.does
        assert piece, f"“{row.do}” has no wording"
        return piece


def dice_text(dice: str) -> str:
    """As players write it in the active language: 2d6 is 2k6 in Czech."""
    return "+".join(_DICE.say(count, sides=sides) for sides, count in Counter(parse_dice(dice)).items())


def _adds_to(earlier: Ability, row: Ability) -> bool:
    """Whether `row` gives more of what an earlier row gave in any case."""
    same = (earlier.do, earlier.target) == (row.do, row.target) and earlier.element in (None, row.element)
    return same and earlier.condition is None and (earlier.amount or 0) * (row.amount or 0) > 0
