"""One place of the Field."""

from typing import Any

from django.utils.translation import gettext
from msgspec import Struct

from cards.text.words import label
from games.engine.amber.forecast import Fate
from games.engine.amber.parts import Part
from games.engine.amber.views import PlaceView
from games.engine.events import Event
from games.tables.amber.parts import gift_slots, render_parts
from games.tables.amber.pending import delayed_slots, uses_note
from games.tables.reader import Reader
from games.tables.slots import MoveButton, Slot


class _Marks(Struct, frozen=True):
    template_name = "games/amber/marks.jinja"

    threat: bool = False
    exposed: bool = False
    markers: int = 0
    level: int | None = None  # Only where the Threat can be seen.
    strength: int = 0
    life: int = 0
    life_left: int = 0
    strength_change: int = 0  # Against the printed number.
    life_change: int = 0
    poisoned: bool = False
    printed: tuple[str, ...] = ()  # Keywords.
    gained: tuple[str, ...] = ()
    doomed: bool = False
    silenced: bool = False
    token: bool = False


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
    if place.card and place.card.uses:
        note = f"{note} {uses_note(place.card, place.used)}".strip()
    cards = [each.card for each in place.evolutions]
    evolutions = [
        Slot(
            reader.version_of(card),
            f"evolution-{key}-{index}",
            note=uses_note(card, place.used, cards[:index].count(card)),
        )
        for index, card in enumerate(cards)
    ]
    if place.serial:
        delayed = [each for each in reader.view.delayed if each.serial == place.serial]
        evolutions += delayed_slots(reader, f"delayed-{key}", delayed)
    return {
        "slot": Slot(version, f"place-{key}", css_class, note, tuple(buttons), marks, parts=explained),
        "tokens": evolutions + gift_slots(reader, f"gift-{key}", place, parts),
    }


def arriving_ally(reader: Reader, event: Event) -> Slot:
    """Returns an unwounded Ally with its present numbers, or its printed ones if it has left its place."""
    card, index = reader.cards.cards[event.card or ""], event.place or 0
    now = reader.view.players[event.seat].field[index : index + 1]
    stats = next((place.stats for place in now if place.card is card and place.stats), card)
    marks = _Marks(strength=stats.strength, life=stats.life, life_left=stats.life)
    return Slot(reader.version_of(card), "arriving", marks=marks)


def _marks(place: PlaceView, fate: Fate | None) -> _Marks:
    card, stats = place.card, place.stats
    if not (card and stats):
        level = card.level if card else None
        return _Marks(threat=True, exposed=place.exposed, markers=place.markers, level=level)
    return _Marks(
        strength=stats.strength,
        life=stats.life,
        life_left=stats.life - place.wounds,
        strength_change=stats.strength - card.strength,
        life_change=stats.life - card.life,
        poisoned=place.poisoned,
        silenced=place.boosts.silenced,
        token=place.token,
        printed=tuple(sorted(card.traits & stats.keywords)),
        gained=tuple(sorted(stats.keywords - card.traits)),
        doomed=bool(fate and fate.destroyed),
    )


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
    if marks.token:
        sentences.append(gettext("A token: it vanishes when it leaves the Field."))
    if marks.silenced:
        sentences.append(gettext("It has lost its printed abilities."))
    if marks.poisoned:
        sentences.append(gettext("Poisoned: it takes a wound at the start of each of its owner’s turns."))
    if marks.doomed:
        sentences.append(gettext("As things stand, it is destroyed in this phase."))
    return " ".join(sentences)
