"""What is asked of the viewer, and the buttons that answer."""

from collections import defaultdict

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.engine.amber.choices import Named, parse
from games.engine.amber.views import PlayerView, View
from games.engine.card import Card
from games.engine.protocol import SEAT_NAMES
from games.tables.amber.menu import describe_choice, is_in_menu, rules_of
from games.tables.reader import Reader
from games.tables.slots import MoveButton
from games.tables.wording import naming, waiting_for

_LABELS = {
    "ohr": _("Turn into Ôhr"),
    "cabal": _("Keep in the Cabal"),
    "discard": _("Send to the Graveyard"),
    "end": _("End the turn"),
    "arrive": _("Use its ability"),
    "decline": _("Do not use it"),
}
_SHORT_LABELS = {"play": _("Play"), "ohr": _("Ôhr"), "discard": _("Discard")}  # On a card.


def buttons_by_place(reader: Reader) -> dict[str, list[MoveButton]]:
    """Groups the buttons by where they stand: on a move's target, on "cabal ID", or ("") by the prompt."""
    found: dict[str, list[MoveButton]] = defaultdict(list)
    has_menu = any(is_in_menu(parse(move)) for move in reader.moves)
    for move in reader.moves:
        named = parse(move)
        verb, card_id, target = named.verb, named.card, named.target
        if is_in_menu(named):
            continue
        if target:
            found[target].append(MoveButton(move, reader.card_name(card_id), describe_move(reader, move)))
        elif card_id and reader.view.step == "cabal":
            label = str(_SHORT_LABELS[verb])
            description = f"{label}: {reader.card_name(card_id)}"
            found[f"cabal {card_id}"].append(MoveButton(move, label, description, primary=verb == "play"))
        else:
            found[""].append(
                MoveButton(move, _label(reader, verb, card_id), primary=not found[""] and not has_menu)
            )
    return found


def prompt(reader: Reader) -> str:
    view: View = reader.view
    own = view.players[reader.near]
    if not reader.moves:
        return waiting_for(reader)
    moves = [parse(move) for move in reader.moves]
    if view.choosing is not None and moves[0].target and not is_in_menu(moves[0]):
        return naming(reader, gettext("%(card)s arrives. Choose its target on the table."), moves[0].card)
    if view.choosing is not None:
        return naming(reader, gettext("%(card)s arrives. Make its choice."), moves[0].card)
    if not own.drawn:
        return _after_the_draw(own, moves)
    card = own.drawn[0]
    assert card
    if moves[0].target and not is_in_menu(moves[0]):
        sentence = gettext("You drew %(card)s. Choose its target on the table.")
    elif moves[0].verb == "play":
        sentence = gettext("You drew %(card)s, and have the Ôhr for it.")
    elif own.cost_of(card) > len(own.ohr):
        sentence = gettext("You drew %(card)s. It costs %(cost)s, and you have %(ohr)s Ôhr.")
    elif card.kind == "ally":
        sentence = gettext("You drew %(card)s, but your Field is full.")
    else:
        sentence = gettext("You drew %(card)s, but it finds no target.")
    return naming(reader, sentence, card.id, cost=own.cost_of(card), ohr=len(own.ohr))


def _after_the_draw(own: PlayerView, moves: list[Named]) -> str:
    verbs = {named.verb for named in moves}
    if "activate" in verbs and own.cabal:
        return gettext("Use an ability or a card from your Cabal, or end your turn.")
    if "activate" in verbs:
        return gettext("Use an ability, or end your turn.")
    if len(moves) == 1:
        return gettext("Nothing in your Cabal can be played now, so end your turn.")
    if "play" not in verbs:
        return gettext("Nothing in your Cabal can be played now. Turn a card into Ôhr, or end your turn.")
    if any(named.target and not is_in_menu(named) for named in moves):
        return gettext("Play from your Cabal, choosing any target on the table, or end your turn.")
    return gettext("Play from your Cabal, or end your turn.")


def drawn_text(reader: Reader) -> str:
    """Returns the rules text of the drawn or arriving card, since its face may be too small to read."""
    own, choosing = reader.view.players[reader.near], reader.view.choosing
    if not reader.is_to_move or (choosing is None and not own.drawn):
        return ""
    return rules_of(own.drawn[0] if own.drawn else own.field[choosing].card)


def why_not(reader: Reader, own: PlayerView, card: Card) -> str:
    """Why a card in the Cabal cannot be played, if it cannot."""
    if reader.view.step == "cabal" and any(move.split(" ")[:2] == ["play", card.id] for move in reader.moves):
        return ""
    if (lacking := own.cost_of(card) - len(own.ohr)) > 0:
        sentence = ngettext("You need %(ohr)s more Ôhr.", "You need %(ohr)s more Ôhr.", lacking)
        return sentence % {"ohr": lacking}
    if not reader.moves:
        return gettext("It is not your turn.")
    if reader.view.choosing is not None:
        return gettext("Your turn is ending.")
    if own.drawn:
        return gettext("First deal with the card that you drew.")
    return gettext("Your Field is full.") if card.kind == "ally" else gettext("It finds no target.")


def describe_move(reader: Reader, move: str) -> str:
    named = parse(move)
    verb, card_id, target = named.verb, named.card, named.target
    if is_in_menu(named) or verb == "arrive":
        return describe_choice(reader, named)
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
