"""The log's line for an effect that lasts for this round or the next (O14)."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.spec.card import Ability
from cards.text import PHRASEBOOKS, dice_text
from cards.text.words import label
from games.engine.events import Event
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


def describe_round_effect(reader: Reader, event: Event) -> SafeString:
    """Says what the effect does in the words of the rules text, with the amount that it came to."""
    assert event.word
    abilities = _abilities_behind(reader, event)
    if does := PHRASEBOOKS["oracion"].effects[event.word].does:
        dice = {ability.dice for ability in abilities if ability.dice}
        words = does.say(event.amount, dice=" / ".join(map(dice_text, sorted(dice))))
        sentence = _OTHER[event.kind].tell(reader, event, does=words)
    else:
        sentence = _STRENGTH[event.kind].tell(reader, event, change=signed(event.amount))
    types = {ability.element for ability in abilities}
    if not types or None in types:
        return sentence
    names = " / ".join(sorted(map(label, filter(None, types))))
    return format_html("{} {}", sentence, gettext("Only if its type is %(type)s.") % {"type": names})


def _abilities_behind(reader: Reader, event: Event) -> list[Ability]:
    """Returns the card's abilities that fit the event, which records neither their dice nor their type."""
    assert event.cause
    return [
        ability
        for ability in reader.cards.cards[event.cause].spec.abilities
        if ability.when != "always"
        and ability.do == event.word
        and (ability.target == "next-creature") == (event.kind == "next-round")
        and (ability.per or (ability.amount or 0) == event.amount)
    ]
