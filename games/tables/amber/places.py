"""One place of the Field, and what the coming combat would do there."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext, ngettext

from cards.text.words import label
from games.engine.amber.forecast import Fate, Forecast
from games.engine.amber.parts import Part
from games.engine.amber.views import PlaceView
from games.tables.amber.parts import gift_slots, render_parts
from games.tables.reader import Reader
from games.tables.slots import MoveButton, Slot, slots_for

_LONGEST_NAME = 15  # A longer one does not fit between two places.


@dataclass(frozen=True)
class _Marks:
    template_name = "games/amber/marks.jinja"

    threat: bool
    exposed: bool
    markers: int
    level: int | None  # Only where the Threat can be seen.
    strength: int
    life: int
    life_left: int
    strength_change: int  # Against the printed number.
    life_change: int
    poisoned: bool
    printed: tuple[str, ...]  # Keywords.
    gained: tuple[str, ...]
    doomed: bool


class Blow(NamedTuple):
    """What an Ally would deal in the coming combat."""

    amount: int
    symbol: str  # A heart if it strikes the player, a skull if its victim dies, and otherwise a sword.
    words: str


def occupied_place(
    reader: Reader,
    key: str,
    place: PlaceView,
    parts: tuple[Part, ...],
    fate: Fate | None,
    buttons: list[MoveButton],
) -> dict[str, Any]:
    marks = _marks(place, fate)
    css_classes = {"veiled": place.threat and place.card is not None, "lit": bool(buttons)}
    css_class = " ".join(name for name, applies in css_classes.items() if applies)
    version, note = reader.version_of(place.card), _note(marks)
    explained = render_parts(reader, parts)
    return {
        "slot": Slot(version, f"place-{key}", css_class, note, tuple(buttons), marks, parts=explained),
        "evolutions": slots_for(reader, f"evolution-{key}", [each.card for each in place.evolutions]),
        "gifts": gift_slots(reader, f"gift-{key}", place, parts),
    }


def _marks(place: PlaceView, fate: Fate | None) -> _Marks:
    card, stats = place.card, place.stats
    return _Marks(
        threat=place.threat,
        exposed=place.exposed,
        markers=place.markers,
        level=card.level if card else None,
        strength=stats.strength if stats else 0,
        life=stats.life if stats else 0,
        life_left=stats.life - place.wounds if stats else 0,
        strength_change=stats.strength - card.strength if stats and card else 0,
        life_change=stats.life - card.life if stats and card else 0,
        poisoned=place.poisoned,
        printed=tuple(sorted(card.traits)) if stats and card else (),
        gained=tuple(sorted(stats.keywords - card.traits)) if stats and card else (),
        doomed=bool(fate and fate.destroyed),
    )


def blows(reader: Reader, ahead: Forecast | None, index: int) -> dict[str, Blow]:
    """Returns the blows of a column by the way that they go on the screen."""
    strikers = {"down": reader.far, "up": reader.near}
    return {
        way: blow for way, seat in strikers.items() if ahead and (blow := _blow(reader, ahead, seat, index))
    }


def _blow(reader: Reader, ahead: Forecast, seat: int, index: int) -> Blow | None:
    enemy = reader.facing(seat)
    own, opposite = ahead.fates[seat], ahead.fates[enemy]
    if index >= len(own) or (amount := own[index].blow) is None:
        return None
    if own[index].strikes_player:
        symbol = "heart"
        words = gettext("%(amount)s to you") if enemy == reader.seat else gettext("%(amount)s to %(player)s")
    elif index < len(opposite) and opposite[index].destroyed:
        symbol, words = "skull", ngettext("%(amount)s wound: dies", "%(amount)s wounds: dies", amount)
    else:
        symbol, words = "sword", ngettext("%(amount)s wound", "%(amount)s wounds", amount)
    return Blow(amount, symbol, words % {"amount": amount, "player": _shortened(reader.name(enemy))})


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"


def _note(marks: _Marks) -> str:
    if marks.threat:
        return gettext(
            "A Threat. It arrives at the end of its owner’s turn, once its Descent markers reach its level."
        )
    sentences = []
    if marks.gained:
        sentences.append(
            gettext("It has gained: %(keywords)s.") % {"keywords": ", ".join(map(label, marks.gained))}
        )
    if marks.poisoned:
        sentences.append(gettext("Poisoned: it takes a wound at the start of each of its owner’s turns."))
    if marks.doomed:
        sentences.append(gettext("As things stand, it is destroyed in this phase."))
    return " ".join(sentences)
