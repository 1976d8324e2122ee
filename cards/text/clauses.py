"""Words abilities as clauses, such as "it gets +1 strength and +1 life this phase"."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from cards.spec.card import Ability, CardSpec
from cards.spec.dice import format_attack, parse_attack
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
    """Words one trigger's abilities. It remembers what it has said, so ask for clauses in reading order."""

    def __init__(self, book: Phrasebook, card: CardSpec) -> None:
        self._book, self._card = book, card
        self._topic: _Referent | None = None  # What "it" would mean.
        self._introduced: str | None = None
        self._named: set[_Referent] = set()
        self._said: list[Ability] = []

    def begin_sentence(self) -> None:
        """Forget what "it" means after a full stop, if it could mean more than one thing."""
        if sum(self._target(word).pronoun is not None for word, _ in self._named) > 1:
            self._topic = None

    def bearer(self) -> Noun:
        return self._name((self._book.bearers[self._card.kind], None))

    def is_topic(self, ability: Ability) -> bool:
        return self._topic == (ability.target, ability.element) and self._target(ability.target).single

    def condition(self, condition: Condition, ability: Ability) -> str:
        who = None
        if condition.about is None:
            self._topic = None
        elif condition.about == BEARER:
            who = self.bearer()
        elif condition.about == ITS_TARGET and (pronoun := self._target(ability.target).pronoun):
            who = pronoun.noun()
        else:
            who = self._name((condition.about, None))
        self._introduced = condition.introduces
        return condition.clause.say(who=who, element=self._book.any_element(condition.elements))

    def effects(self, abilities: Sequence[Ability]) -> list[str]:
        """Return a clause for each run of abilities that can share a subject."""
        runs: list[list[Ability]] = []
        for ability in abilities:
            if runs and self._share_subject(runs[-1][-1], ability):
                runs[-1].append(ability)
            else:
                runs.append([ability])
        return [self._clause(run) for run in runs]

    def _share_subject(self, first: Ability, second: Ability) -> bool:
        wordings = self._wording(first), self._wording(second)
        same = (first.target, first.element) == (second.target, second.element)
        return same and all(wording.gain or wording.does for wording in wordings)

    def _clause(self, run: list[Ability]) -> str:
        ability = run[0]
        who = self._name((ability.target, ability.element))
        if len(run) == 1 and (clause := self._wording(ability).clause):
            return self._counted(self._fill(clause, ability, who), ability)
        stretches = groupby(run, lambda ability: (self._book.duration(ability), ability.per))
        return _DOES.say(
            who=who,
            effect=series([verb for _, abilities in stretches for verb in self._verbs(list(abilities))]),
        )

    def _verbs(self, abilities: list[Ability]) -> list[str]:
        """Word abilities that last equally long and are counted alike, and say those two things once."""
        verbs = []
        for gained, alike in groupby(abilities, lambda ability: self._wording(ability).gain is not None):
            pieces = [self._fill(self._piece(ability), ability) for ability in alike]
            verbs += [_GETS.say(gains=series(pieces))] if gained else pieces
        duration = self._book.duration(abilities[0])
        if abilities[0].per:  # After several verbs, "for each" would seem to count the last one only.
            timed = [duration.say(effect=verb) if duration else verb for verb in verbs]
            return [self._counted(verb, abilities[0]) for verb in timed]
        return [duration.say(effect=series(verbs))] if duration else verbs

    def _counted(self, effect: str, ability: Ability) -> str:
        return self._book.counts[ability.per].say(effect=effect) if ability.per else effect

    def _fill(self, phrase: Phrase, ability: Ability, who: Noun | None = None) -> str:
        amount = ability.amount or 0
        repeated = any(_adds_to(earlier, ability) for earlier in self._said)
        self._said.append(ability)
        return phrase.say(
            abs(amount),
            signed=f"{amount:+}".replace("-", "−"),
            more=_MORE.say() if repeated else "",
            dice=dice_text(ability.dice) if ability.dice else "",
            keyword=label(ability.keyword or ""),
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

    def _wording(self, ability: Ability) -> Wording:
        wording = look_up(self._book.effects, ability.do, ability.target)
        return wording.negative if wording.negative and (ability.amount or 0) < 0 else wording

    def _piece(self, ability: Ability) -> Phrase:
        wording = self._wording(ability)
        piece = wording.gain or wording.does
        assert piece, f"“{ability.do}” has no wording"
        return piece


def dice_text(dice: str) -> str:
    """Return dice as players write them in the active language: 2d6 is 2k6 in Czech."""
    text = format_attack(parse_attack(dice)).replace("-", "−")
    return re.sub(r"(\d+)d(\d+)", lambda term: _DICE.say(int(term[1]), sides=int(term[2])), text)


def _adds_to(earlier: Ability, ability: Ability) -> bool:
    """Return whether `ability` gives more of what an earlier one gave unconditionally."""
    same = (earlier.do, earlier.target) == (ability.do, ability.target) and earlier.element in (
        None,
        ability.element,
    )
    return same and earlier.condition is None and (earlier.amount or 0) * (ability.amount or 0) > 0
