"""What is asked of the viewer, and the buttons that answer."""

from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.faces import render_symbol
from games.engine.card import Card
from games.engine.guessing import Blanks
from games.engine.oracion.moves import is_deployable
from games.engine.oracion.odds import Odds
from games.engine.oracion.outlook import Outlook
from games.engine.oracion.survival import Fate
from games.engine.oracion.views import View, table_from
from games.tables.oracion.duel import chance_to_survive, chance_to_win
from games.tables.reader import Reader
from games.tables.slots import MoveButton
from games.tables.wording import naming, waiting_for
from oracion_site.web.translated import cached_by_language

_OBSTACLES = {
    "deployed-only": _("A Creature can only be deployed at the start of a round, into an empty Arena."),
    "stand-in": _("A stand-in takes no Tool and no ex."),
    "wrong-type": _("It does not fit the type of your Creature."),
    "already-ex": _("Your Creature is already an ex."),
}
_VERBS = {"creature": _("Evolve"), "tool": _("Attach"), "building": _("Build"), "action": _("Play")}


def prompt(reader: Reader) -> str:
    view: View = reader.view
    own = view.players[reader.near]
    if reader.seat is not None and view.players[reader.seat].place:
        return f"{gettext('You are out of this game.')} {waiting_for(reader)}"
    if not reader.moves:
        return waiting_for(reader)
    if view.step == "retire":
        assert own.creature
        assert own.creature.card
        return naming(reader, gettext("Keep %(card)s for another fight, or retire it?"), own.creature.card.id)
    if view.step == "deploy":
        if any(card and is_deployable(card) for card in own.hand):
            return gettext("Choose a Creature to deploy face down.")
        return gettext("You hold no Creature to deploy. Choose any card as a stand-in.")
    if len(reader.moves) == 1:
        return gettext("You have no card that can be played now, so pass.")
    if _is_last_pass(view):
        return gettext("Play a card, or pass to go to the duel.")
    return gettext("Play a card, or pass.")


def _is_last_pass(view: View) -> bool:
    """O26: the duel comes when all who are in one have passed."""
    if len(view.players) == 2:
        return view.passes > 0
    return view.passes == len(table_from(view, [Blanks() for _ in view.players]).fighters()) - 1


def plain_buttons(reader: Reader) -> list[MoveButton]:
    """Returns the buttons of the moves that name no card."""
    return [
        MoveButton(move, describe_move(reader, move), primary=move != "retire")
        for move in reader.moves
        if " " not in move
    ]


def card_button(reader: Reader, card: Card, outlook: Outlook, *, duplicate: bool) -> MoveButton | None:
    move = f"{'deploy' if reader.view.step == 'deploy' else 'play'} {card.id}"
    if move not in reader.moves:
        return None
    duel = (outlook.after[move], outlook.fates_after[move]) if move in outlook.after else None
    if outlook.odds and duel == (outlook.odds, outlook.fate):
        duel = None  # The card does nothing to this duel, so it promises no odds.
    return _card_button(move, card, duel, duplicate, reader.card_name(card.id))


@cached_by_language  # Translating is slow, and a pass leaves every button as it was.
def _card_button(
    move: str, card: Card, duel: tuple[Odds | None, Fate | None] | None, duplicate: bool, name: str
) -> MoveButton:
    label = gettext("Deploy") if move.startswith("deploy ") else str(_VERBS[card.kind])
    if duel is None:
        return MoveButton(move, label, f"{label}: {name}", duplicate=duplicate)
    after, fate = duel
    odds = chance_to_win(after) if after else gettext("no duel")
    description = f"{label} → {odds}"
    if after and (addition := _fate_label(after, fate)):
        words, html = addition
        description, odds = f"{description} · {words}", format_html("{} {}", odds, html)
    return MoveButton(move, label, f"{description}: {name}", odds=odds, duplicate=duplicate)


def _fate_label(odds: Odds, fate: Fate | None) -> tuple[str, str] | None:
    """Returns what the chance to win leaves out, in words and as HTML for a button."""
    if chance := chance_to_survive(odds, fate):
        symbol, shown, unseen = "heart", chance, gettext("to survive it")
    elif fate and not fate.death_counts:
        # Translators: on a small card, for a Creature whose death would not count. Keep it short.
        symbol, shown, unseen = "shield", gettext("no loss"), f"({gettext('its death does not count')})"
    else:
        return None
    return f"{shown} {unseen}", format_html(
        '<small class="fate">{}{} <span class="visually-hidden">{}</span></small>',
        render_symbol(symbol),
        shown,
        unseen,
    )


def why_not(reader: Reader, card: Card, outlook: Outlook) -> str:
    if card.id in outlook.obstacles:
        return str(_OBSTACLES[outlook.obstacles[card.id]])
    if reader.view.step == "retire":
        return gettext("First keep or retire your Creature.")
    if card.kind == "creature":
        return gettext("An ex cannot be deployed. In the main phase, play it on a Creature of its type.")
    return gettext("It can be played in the main phase, once both Creatures are face up.")


def describe_move(reader: Reader, move: str) -> str:
    verb, _space, card_id = move.partition(" ")
    if card_id:
        sentence = gettext("Deploy %(card)s") if verb == "deploy" else gettext("Play %(card)s")
        return sentence % {"card": reader.card_name(card_id)}
    if verb == "pass":
        return gettext("Pass and roll") if _is_last_pass(reader.view) else gettext("Pass")
    return gettext("Keep") if verb == "keep" else gettext("Retire")
