"""What is asked of the viewer, and the buttons that answer."""

from collections import defaultdict
from functools import lru_cache

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from cards.text import rules_text
from games.engine.amber.views import PlayerView, View
from games.engine.card import Card
from games.engine.protocol import SEAT_NAMES
from games.tables.reader import Reader
from games.tables.slots import MoveButton
from games.tables.wording import naming, waiting_for

_LABELS = {
    "ohr": _("Turn into Ôhr"),
    "cabal": _("Keep in the Cabal"),
    "discard": _("Send to the Graveyard"),
    "end": _("End the turn"),
}
_SHORT_LABELS = {"play": _("Play"), "ohr": _("Ôhr"), "discard": _("Discard")}  # On a card.


def buttons_by_place(reader: Reader) -> dict[str, list[MoveButton]]:
    """Groups the buttons by where they stand: on a move's target, on "cabal ID", or ("") by the prompt."""
    found: dict[str, list[MoveButton]] = defaultdict(list)
    for move in reader.moves:
        verb, card_id, target = (*move.split(" "), "", "")[:3]
        if target:
            found[target].append(MoveButton(move, reader.card_name(card_id), describe_move(reader, move)))
        elif card_id and reader.view.step == "cabal":
            label = str(_SHORT_LABELS[verb])
            description = f"{label}: {reader.card_name(card_id)}"
            found[f"cabal {card_id}"].append(MoveButton(move, label, description, primary=verb == "play"))
        else:
            found[""].append(MoveButton(move, _label(reader, verb, card_id), primary=not found[""]))
    return found


def prompt(reader: Reader) -> str:
    view: View = reader.view
    own = view.players[reader.near]
    if not reader.moves:
        return waiting_for(reader)
    if not own.drawn:
        if len(reader.moves) == 1:
            return gettext("Nothing in your Cabal can be played now, so end your turn.")
        if not any(move.startswith("play") for move in reader.moves):
            return gettext("Nothing in your Cabal can be played now. Turn a card into Ôhr, or end your turn.")
        if any(move.count(" ") == 2 for move in reader.moves):
            return gettext("Play from your Cabal, choosing any target on the table, or end your turn.")
        return gettext("Play from your Cabal, or end your turn.")
    card = own.drawn[0]
    assert card
    first = reader.moves[0].split(" ")
    if len(first) == 3:
        sentence = gettext("You drew %(card)s. Choose its target on the table.")
    elif first[0] == "play":
        sentence = gettext("You drew %(card)s, and have the Ôhr for it.")
    elif card.cost > len(own.ohr):
        sentence = gettext("You drew %(card)s. It costs %(cost)s, and you have %(ohr)s Ôhr.")
    elif card.kind == "ally":
        sentence = gettext("You drew %(card)s, but your Field is full.")
    else:
        sentence = gettext("You drew %(card)s, but it finds no target.")
    return naming(reader, sentence, card.id, cost=card.cost, ohr=len(own.ohr))


def drawn_text(reader: Reader) -> str:
    """Returns the rules text of the drawn card, since its face may be too small to read."""
    drawn = reader.view.players[reader.near].drawn
    return _rules_of(drawn[0], reader.language) if reader.is_to_move and drawn else ""


@lru_cache(maxsize=2048)
def _rules_of(card: Card, language: str) -> str:
    """The language is the active one, and is passed only as part of the cache's key."""
    return " ".join(rules_text(card.spec, "amber"))


def why_not(reader: Reader, own: PlayerView, card: Card) -> str:
    """Why a card in the Cabal cannot be played, if it cannot."""
    if reader.view.step == "cabal" and any(move.split(" ")[:2] == ["play", card.id] for move in reader.moves):
        return ""
    if (lacking := card.cost - len(own.ohr)) > 0:
        return ngettext("You need %(ohr)s more Ôhr.", "You need %(ohr)s more Ôhr.", lacking) % {
            "ohr": lacking
        }
    if not reader.moves:
        return gettext("It is not your turn.")
    if own.drawn:
        return gettext("First deal with the card that you drew.")
    return gettext("Your Field is full.") if card.kind == "ally" else gettext("It finds no target.")


def describe_move(reader: Reader, move: str) -> str:
    verb, card_id, target = (*move.split(" "), "", "")[:3]
    if not card_id:
        return _label(reader, verb, card_id)
    values = {"card": reader.card_name(card_id)}
    if not target:
        return f"{_label(reader, verb, card_id)} ({values['card']})"
    if target[1] == ":":
        return gettext("Play %(card)s on %(artefact)s") % {**values, "artefact": reader.card_name(target[2:])}
    if SEAT_NAMES.index(target[0]) == reader.seat:
        return gettext("Play %(card)s on your place %(place)s") % {**values, "place": target[1:]}
    return gettext("Play %(card)s on the opponent’s place %(place)s") % {**values, "place": target[1:]}


def _label(reader: Reader, verb: str, card_id: str) -> str:
    if verb == "play":
        return gettext("Play as a Threat") if reader.cards.cards[card_id].kind == "ally" else gettext("Play")
    return str(_LABELS[verb])
