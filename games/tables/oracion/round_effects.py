"""The log's line for an effect that lasts for this round or the next (O14)."""

from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.spec.card import Ability
from cards.spec.filters import NOT
from cards.text import PHRASEBOOKS, dice_text
from cards.text.words import label
from games.engine.events import Event
from games.engine.oracion.dice import MOST_TIMES
from games.tables.reader import Reader
from games.tables.wording import Said, signed

_STRENGTH = {
    "this-round": Said(
        _("%(cause)s gives your Creature %(change)s for this round."),
        _("%(cause)s gives %(player)s’s Creature %(change)s for this round."),
    ),
    "next-round": Said(
        _("%(cause)s gives your Creature %(change)s in the next round."),
        _("%(cause)s gives %(player)s’s Creature %(change)s in the next round."),
    ),
}
_OTHER = {
    "this-round": Said(
        # Translators: "does" is a phrase of the rules text, such as "wins ties".
        _("%(cause)s: this round, your Creature %(does)s."),
        _("%(cause)s: this round, %(player)s’s Creature %(does)s."),
    ),
    "next-round": Said(
        _("%(cause)s: next round, your Creature %(does)s."),
        _("%(cause)s: next round, %(player)s’s Creature %(does)s."),
    ),
}
_SWITCHED_OFF = Said(
    _("%(cause)s switches off your abilities for this round."),
    _("%(cause)s switches off %(player)s’s abilities for this round."),
)
# Translators: each of these follows "your Creature".
_RESIZED: dict[str | None, Any] = {
    "next-size": _("rolls each die one size larger"),
    "d10": _("rolls each d6 as a d10"),
    "d20": _("rolls each die as a d20"),
    None: _("rolls each die one size smaller"),
}


def describe_round_effect(reader: Reader, event: Event) -> SafeString:
    """Says what the effect does in the words of the rules text, with the amount that it came to."""
    abilities = _abilities_behind(reader, event)
    if event.word == "strength":
        sentence = _STRENGTH[event.kind].tell(reader, event, change=signed(event.amount))
    elif abilities[0].target.endswith("-cards"):
        sentence = _SWITCHED_OFF.tell(reader, event)
    else:
        does = " / ".join(sorted({what_it_does(ability, event.amount) for ability in abilities}))
        sentence = _OTHER[event.kind].tell(reader, event, does=does)
    limits = {limits_of(ability) for ability in abilities}
    return format_html("{} {}", sentence, limits.pop()) if len(limits) == 1 and "" not in limits else sentence


def what_it_does(ability: Ability, amount: int) -> str:
    """Words a change to a duel so that it can follow "your Creature". Strength has no such phrase."""
    if ability.do in ("grow", "shrink"):
        return str(_RESIZED[ability.to])
    dice = dice_text(ability.dice) if ability.dice else ""
    if dice and ability.per:
        dice = f"{min(amount, MOST_TIMES)} × {f'({dice})' if '+' in dice else dice}"
    does = PHRASEBOOKS["oracion"].effects[ability.do].does
    return does.say(amount, dice=dice) if does else ""


def limits_of(ability: Ability) -> str:
    """Says which Creatures or abilities it is limited to, if any."""
    sentences = []
    if ability.element:
        sentences.append(gettext("Only if its type is %(type)s.") % {"type": label(ability.element)})
    if word := ability.filter:
        sentence = (
            gettext("Except for: %(word)s.") if word.startswith(NOT) else gettext("Only for: %(word)s.")
        )
        sentences.append(sentence % {"word": label(word.removeprefix(NOT))})
    return " ".join(sentences)


def _abilities_behind(reader: Reader, event: Event) -> list[Ability]:
    """Returns the ability at the event's `place`. An event of release 1.0 has none, so then all that fit."""
    assert event.cause
    abilities = reader.cards.cards[event.cause].spec.abilities
    if event.place is not None:
        return [abilities[event.place]]
    return [
        ability
        for ability in abilities
        if ability.when != "always"
        and ability.do == event.word
        and (ability.target == "next-creature") == (event.kind == "next-round")
        and (ability.per or (ability.amount or 0) == event.amount)
    ]
