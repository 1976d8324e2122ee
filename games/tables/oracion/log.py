from collections.abc import Sequence

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy as _n

from games.engine.events import Event
from games.tables.oracion.duel import roll_html
from games.tables.oracion.round_effects import describe_round_effect
from games.tables.reader import Reader
from games.tables.result import DEFEATS
from games.tables.wording import DRAW, PLAY, TOSS, Said, heading, paragraph

_DESTROYED = Said(_("%(cause)s destroys your %(card)s."), _("%(cause)s destroys %(player)s’s %(card)s."))
_OUT = Said(_("You are out, in place %(amount)s."), _("%(player)s is out, in place %(amount)s."))
# By the event's kind, or by that and what sets it apart.
_LINES = {
    "toss": TOSS,
    "draw": DRAW,
    "draw/caused": Said(
        _("%(cause)s makes you draw %(card)s."), _("%(cause)s makes %(player)s draw %(card)s.")
    ),
    "draw/unseen": Said(_("%(cause)s makes you draw a card."), _("%(cause)s makes %(player)s draw a card.")),
    "draw/open": Said(
        _("%(cause)s makes you draw and show %(card)s."),
        _("%(cause)s makes %(player)s draw and show %(card)s."),
    ),
    "show": Said(_("%(cause)s makes you show %(card)s."), _("%(cause)s makes %(player)s show %(card)s.")),
    "show/unseen": Said(
        _("%(cause)s: you have no card to show."), _("%(cause)s: %(player)s has no card to show.")
    ),
    "used-up": Said(_("Your %(card)s is used up."), _("%(player)s’s %(card)s is used up.")),
    "keep": Said(_("You keep %(card)s."), _("%(player)s keeps %(card)s.")),
    "retire": Said(_("Your %(card)s retires."), _("%(player)s’s %(card)s retires.")),
    "deploy": Said(_("You deploy %(card)s face down."), _("%(player)s deploys %(card)s face down.")),
    "deploy/unseen": Said(_("You deploy a card face down."), _("%(player)s deploys a card face down.")),
    "reveal": Said(_("You reveal %(card)s."), _("%(player)s reveals %(card)s.")),
    "stand-in": Said(_("You reveal %(card)s, a stand-in."), _("%(player)s reveals %(card)s, a stand-in.")),
    "pass": Said(_("You pass."), _("%(player)s passes.")),
    "play": PLAY,
    "play/tool": Said(_("You attach %(card)s."), _("%(player)s attaches %(card)s.")),
    "play/building": Said(_("You build %(card)s."), _("%(player)s builds %(card)s.")),
    "play/creature": Said(
        _("Your Creature evolves into %(card)s."), _("%(player)s’s Creature evolves into %(card)s.")
    ),
    "roll": Said(_("You roll %(roll)s"), _("%(player)s rolls %(roll)s")),
    "death": Said(_("Your %(card)s dies."), _("%(player)s’s %(card)s dies.")),
    "death/uncounted": Said(
        _("Your %(card)s dies, but its death does not count."),
        _("%(player)s’s %(card)s dies, but its death does not count."),
    ),
    "death/caused": Said(_("%(cause)s kills your %(card)s."), _("%(cause)s kills %(player)s’s %(card)s.")),
    "survive": Said(_("%(cause)s saves your %(card)s."), _("%(cause)s saves %(player)s’s %(card)s.")),
    "undo-death": Said(
        _n(
            "%(cause)s undoes %(amount)s death for you.",
            "%(cause)s undoes %(amount)s deaths for you.",
            "amount",
        ),
        _n(
            "%(cause)s undoes %(amount)s death for %(player)s.",
            "%(cause)s undoes %(amount)s deaths for %(player)s.",
            "amount",
        ),
    ),
    "discard": Said(
        _("%(cause)s makes you discard %(card)s."), _("%(cause)s makes %(player)s discard %(card)s.")
    ),
    "take-back": Said(_("You take back %(card)s."), _("%(player)s takes back %(card)s.")),
    "destroy-tool": _DESTROYED,
    "destroy-building": _DESTROYED,
}


def chapter(event: Event) -> str:
    return gettext("Round %(number)s") % {"number": event.amount} if event.kind == "round" else ""


def log_line(reader: Reader, event: Event) -> str:
    if title := chapter(event):
        return heading(title)
    if event.kind == "draw" and not event.card and not event.cause:
        return ""  # Everyone draws in every round.
    if event.kind == "rivals":
        return paragraph(_rivals(reader, event.rivals))
    if event.kind == "out":
        why = DEFEATS[event.word].about(reader, event.seat) if event.word else ""
        return paragraph(format_html("{} {}", why, _OUT.tell(reader, event)))
    if event.kind in ("this-round", "next-round"):
        return paragraph(describe_round_effect(reader, event))
    said = _LINES.get(f"{event.kind}/{_variant(event)}") or _LINES[event.kind]
    return paragraph(said.tell(reader, event, roll=roll_html(event) if event.throw else ""))


def _rivals(reader: Reader, rivals: Sequence[int]) -> SafeString:
    pairs = [
        f"{reader.address(seat)} → {reader.address(rival)}"
        for seat, rival in enumerate(rivals)
        if seat != rival
    ]
    return escape(gettext("Who must beat whom: %(pairs)s.") % {"pairs": ", ".join(pairs)})


def _variant(event: Event) -> str:
    if event.kind == "death":
        return "uncounted" if not event.amount else "caused" if event.cause else ""
    if event.kind == "draw" and event.card and event.cause:
        return event.word or "caused"
    return event.word or ("" if event.card else "unseen")
