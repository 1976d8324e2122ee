from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy as _n

from cards.text.words import label
from games.engine.events import Event
from games.tables.reader import Reader
from games.tables.wording import DRAW, DRAW_UNSEEN, PLAY, TOSS, Said, heading, paragraph, signed

# By the event's kind. "/unseen" is for one that names no card: it is hidden, or the target is a player.
_LINES = {
    "toss": TOSS,
    "bout-drawn": Said(_("The bout is drawn, so a new one is played.")),
    "draw": DRAW,
    "draw/unseen": DRAW_UNSEEN,
    "empty-deck": Said(
        _("Your deck is empty, so you lose %(amount)s life."),
        _("%(player)s’s deck is empty, and costs %(amount)s life."),
    ),
    "ohr": Said(_("You turn %(card)s into Ôhr."), _("%(player)s turns %(card)s into Ôhr.")),
    "ohr/unseen": Said(_("You turn a card into Ôhr."), _("%(player)s turns a card into Ôhr.")),
    "cabal": Said(_("You put %(card)s in the Cabal."), _("%(player)s puts %(card)s in the Cabal.")),
    "cabal/unseen": Said(_("You put a card in the Cabal."), _("%(player)s puts a card in the Cabal.")),
    "threat": Said(_("You lay %(card)s as a Threat."), _("%(player)s lays %(card)s as a Threat.")),
    "threat/unseen": Said(_("You lay a Threat."), _("%(player)s lays a Threat.")),
    "discard": Said(
        _("You send %(card)s to the Graveyard."), _("%(player)s sends %(card)s to the Graveyard.")
    ),
    "play": PLAY,
    "attach": Said(_("%(cause)s goes on %(card)s.")),
    "attach/unseen": Said(_("%(cause)s goes on the Threat in place %(place)s.")),
    "arrive": Said(_("%(card)s arrives on your Field."), _("%(card)s arrives on %(player)s’s Field.")),
    "destroyed": Said(
        _("%(card)s is destroyed on your side."), _("%(card)s is destroyed on %(player)s’s side.")
    ),
    "blow": Said(
        _("%(cause)s strikes your Ally %(card)s for %(amount)s."),
        _("%(cause)s strikes %(player)s’s Ally %(card)s for %(amount)s."),
    ),
    "blow/unseen": Said(
        _("%(cause)s strikes you for %(amount)s."), _("%(cause)s strikes %(player)s for %(amount)s.")
    ),
    "gain-life": Said(
        _("You gain %(amount)s life from %(cause)s."), _("%(player)s gains %(amount)s life from %(cause)s.")
    ),
    "lose-life": Said(
        _("You lose %(amount)s life to %(cause)s."), _("%(player)s loses %(amount)s life to %(cause)s.")
    ),
    "damage": Said(
        _n(
            "%(cause)s deals %(amount)s wound to %(card)s.",
            "%(cause)s deals %(amount)s wounds to %(card)s.",
            "amount",
        )
    ),
    "heal": Said(
        _n(
            "%(cause)s heals %(amount)s wound of %(card)s.",
            "%(cause)s heals %(amount)s wounds of %(card)s.",
            "amount",
        )
    ),
    "poison": Said(_("%(cause)s poisons %(card)s.")),
    "poison-wound": Said(
        _("Poison deals 1 wound to your Ally %(card)s."),
        _("Poison deals 1 wound to %(player)s’s Ally %(card)s."),
    ),
    "cure": Said(_("%(cause)s cures %(card)s of poison.")),
    "strength": Said(_("%(cause)s gives %(card)s %(change)s strength.")),
    "life": Said(_("%(cause)s gives %(card)s %(change)s life.")),
    "strength/unseen": Said(_("%(cause)s gives the Threat in place %(place)s %(change)s strength.")),
    "life/unseen": Said(_("%(cause)s gives the Threat in place %(place)s %(change)s life.")),
    "phase-strength": Said(_("%(cause)s gives %(card)s %(change)s strength for this phase.")),
    "phase-life": Said(_("%(cause)s gives %(card)s %(change)s life for this phase.")),
    "keyword": Said(_("%(cause)s gives %(card)s the keyword %(keyword)s.")),
    "keyword/unseen": Said(_("%(cause)s gives the Threat in place %(place)s the keyword %(keyword)s.")),
    "add-markers": Said(
        _n(
            "%(cause)s adds %(amount)s Descent marker to the Threat in place %(place)s.",
            "%(cause)s adds %(amount)s Descent markers to the Threat in place %(place)s.",
            "amount",
        )
    ),
    "remove-markers": Said(
        _n(
            "%(cause)s takes %(amount)s Descent marker from the Threat in place %(place)s.",
            "%(cause)s takes %(amount)s Descent markers from the Threat in place %(place)s.",
            "amount",
        )
    ),
    "expose": Said(_("%(cause)s exposes a Threat: it is %(card)s.")),
    "gain-ohr": Said(_("You gain an Ôhr from %(cause)s."), _("%(player)s gains an Ôhr from %(cause)s.")),
    "lose-ohr": Said(
        _("You lose an Ôhr, %(card)s, to %(cause)s."), _("%(player)s loses an Ôhr, %(card)s, to %(cause)s.")
    ),
    "return": Said(_("%(card)s returns to your Cabal."), _("%(card)s returns to %(player)s’s Cabal.")),
}


def chapter(event: Event) -> str:
    return gettext("Phase %(number)s") % {"number": event.amount} if event.kind == "phase" else ""


def log_line(reader: Reader, event: Event) -> str:
    if event.kind == "bout":
        return heading(gettext("Bout %(number)s") % {"number": event.amount}) if event.amount > 1 else ""
    if title := chapter(event):
        return heading(title)
    if event.kind == "combat":
        return format_html("<h4>{}</h4>", gettext("Combat"))
    said = (not event.card and _LINES.get(f"{event.kind}/unseen")) or _LINES[event.kind]
    values = {
        "place": (event.place or 0) + 1,
        "change": signed(event.amount),
        "keyword": label(event.word) if event.word else "",
    }
    return paragraph(said.tell(reader, event, **values))
