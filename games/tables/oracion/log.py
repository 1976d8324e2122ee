from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy as _n

from games.engine.events import Event
from games.tables.oracion.duel import roll_html
from games.tables.reader import Reader
from games.tables.wording import DRAW, DRAW_UNSEEN, PLAY, TOSS, Said, heading, paragraph, signed

# By the event's kind, or by that and what sets it apart.
_LINES = {
    "toss": TOSS,
    "draw": DRAW,
    "draw/unseen": DRAW_UNSEEN,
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
    "this-round": Said(
        _("%(cause)s affects your Creature for this round."),
        _("%(cause)s affects %(player)s’s Creature for this round."),
    ),
    "this-round/strength": Said(
        _("%(cause)s gives your Creature %(change)s for this round."),
        _("%(cause)s gives %(player)s’s Creature %(change)s for this round."),
    ),
    "next-round": Said(
        _("%(cause)s will help your Creature in the next round."),
        _("%(cause)s will help %(player)s’s Creature in the next round."),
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
    "destroy-tool": Said(
        _("%(cause)s destroys your %(card)s."), _("%(cause)s destroys %(player)s’s %(card)s.")
    ),
}


def chapter(event: Event) -> str:
    return gettext("Round %(number)s") % {"number": event.amount} if event.kind == "round" else ""


def log_line(reader: Reader, event: Event) -> str:
    if title := chapter(event):
        return heading(title)
    if event.kind == "draw" and not event.card and not event.cause:
        return ""  # Everyone draws in every round.
    said = _LINES.get(f"{event.kind}/{_variant(event)}") or _LINES[event.kind]
    return paragraph(
        said.tell(reader, event, change=signed(event.amount), roll=roll_html(event) if event.throw else "")
    )


def _variant(event: Event) -> str:
    if event.kind == "death":
        return "uncounted" if not event.amount else "caused" if event.cause else ""
    return event.word or ("" if event.card else "unseen")
