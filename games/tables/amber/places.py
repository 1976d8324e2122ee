"""One place of the Field, and what the coming combat would do there."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext, ngettext

from cards.text.words import label
from games.engine.amber.forecast import Fate, Forecast
from games.engine.amber.views import PlaceView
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
    poisoned: bool
    gained: tuple[str, ...]
    doomed: bool


def occupied_place(
    reader: Reader, key: str, place: PlaceView, fate: Fate | None, buttons: list[MoveButton]
) -> dict[str, Any]:
    card, stats = place.card, place.stats
    marks = _Marks(
        threat=place.threat,
        exposed=place.exposed,
        markers=place.markers,
        level=card.level if card else None,
        strength=stats.strength if stats else 0,
        life=stats.life if stats else 0,
        life_left=stats.life - place.wounds if stats else 0,
        poisoned=place.poisoned,
        gained=tuple(sorted(stats.keywords - card.traits)) if stats and card else (),
        doomed=bool(fate and fate.destroyed),
    )
    css_classes = {"veiled": place.threat and card is not None, "lit": bool(buttons)}
    css_class = " ".join(name for name, applies in css_classes.items() if applies)
    return {
        "slot": Slot(reader.version_of(card), f"place-{key}", css_class, _note(marks), tuple(buttons), marks),
        "evolutions": slots_for(reader, f"evolution-{key}", [each.card for each in place.evolutions]),
    }


def blows(reader: Reader, ahead: Forecast, index: int) -> tuple[str, str]:
    """Returns what the far and the near Ally of a column would do."""
    return _blow(reader, ahead, reader.far, index), _blow(reader, ahead, reader.near, index)


def _blow(reader: Reader, ahead: Forecast, seat: int, index: int) -> str:
    enemy = reader.facing(seat)
    own, opposite = ahead.fates[seat], ahead.fates[enemy]
    if index >= len(own) or (amount := own[index].blow) is None:
        return ""
    if own[index].strikes_player:
        if enemy == reader.seat:
            return gettext("%(amount)s to you") % {"amount": amount}
        player = _shortened(reader.name(enemy))
        return gettext("%(amount)s to %(player)s") % {"amount": amount, "player": player}
    if index < len(opposite) and opposite[index].destroyed:
        return ngettext("%(amount)s wound: dies", "%(amount)s wounds: dies", amount) % {"amount": amount}
    return ngettext("%(amount)s wound", "%(amount)s wounds", amount) % {"amount": amount}


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"


def _note(marks: _Marks) -> str:
    if marks.threat:
        return gettext(
            "A Threat. It arrives at the end of its owner’s turn, once its Descent markers reach its level."
        )
    numbers = {"strength": marks.strength, "left": marks.life_left, "life": marks.life}
    sentences = [gettext("Now: strength %(strength)s, life %(left)s of %(life)s.") % numbers]
    if marks.gained:
        sentences.append(
            gettext("It has gained: %(keywords)s.") % {"keywords": ", ".join(map(label, marks.gained))}
        )
    if marks.poisoned:
        sentences.append(gettext("Poisoned: it takes a wound at the start of each of its owner’s turns."))
    if marks.doomed:
        sentences.append(gettext("As things stand, it is destroyed in this phase."))
    return " ".join(sentences)
