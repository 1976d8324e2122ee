"""One place of the Field, and what the coming combat would do there."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from cards.words import label
from games.engine.amber.forecast import Fate, Forecast
from games.engine.amber.views import PlaceView
from games.tables.parts import as_html, render_part
from games.tables.reader import Reader
from games.tables.slots import Offer, Slot, render_row, render_slot

_LONGEST_NAME = 15  # That fits between two places.


class _Marks(NamedTuple):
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


def render_place(
    reader: Reader, key: str, place: PlaceView, fate: Fate | None, offers: list[Offer]
) -> SafeString:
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
    look = " ".join(filter(None, ["veiled" * (place.threat and card is not None), "lit" * bool(offers)]))
    laid_over = render_part(reader, "amber/marks", marks=marks)
    slot = Slot(f"place-{key}", look, laid_over, _note(marks, reader.language), tuple(offers))
    evolutions = render_row(reader, f"evolution-{key}", [evolution.card for evolution in place.evolutions])
    return render_part(reader, "amber/place", card=render_slot(reader, card, slot), evolutions=evolutions)


def empty_place(reader: Reader, offer: Offer | None = None, *, missing: bool = False) -> SafeString:
    """The offer lays the drawn Ally here. A place is missing if only the other Field has its column."""
    return render_part(reader, "amber/place", offer=offer and as_html(offer.id), missing=missing)


def render_blows(reader: Reader, ahead: Forecast | None, index: int) -> SafeString:
    """Between the two places of a column."""
    down, up = (_blow(reader, ahead, seat, index) if ahead else "" for seat in (reader.far, reader.near))
    return render_part(reader, "amber/blows", down=down and as_html(down), up=up and as_html(up))


def _blow(reader: Reader, ahead: Forecast, seat: int, index: int) -> str:
    """What the Ally in this place would do."""
    own, opposite = ahead.fates[seat], ahead.fates[1 - seat]
    if index >= len(own) or (amount := own[index].blow) is None:
        return ""
    if own[index].strikes_player:
        if 1 - seat == reader.seat:
            return gettext("%(amount)s to you") % {"amount": amount}
        player = _shortened(reader.name(1 - seat))
        return gettext("%(amount)s to %(player)s") % {"amount": amount, "player": player}
    if index < len(opposite) and opposite[index].destroyed:
        return ngettext("%(amount)s wound: dies", "%(amount)s wounds: dies", amount) % {"amount": amount}
    return ngettext("%(amount)s wound", "%(amount)s wounds", amount) % {"amount": amount}


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"


@lru_cache(maxsize=2048)
def _note(marks: _Marks, language: str) -> str:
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
