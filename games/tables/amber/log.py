from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy as _n

from cards.text.words import label
from games.engine.events import Event
from games.tables.amber.menu import plan_text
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
    "roll": Said(_("%(cause)s rolls %(amount)s on a d%(sides)s.")),
    "phase-keyword": Said(_("%(cause)s gives %(card)s the keyword %(keyword)s for this phase.")),
    "phase-keyword/unseen": Said(
        _("%(cause)s gives the Threat in place %(place)s the keyword %(keyword)s for this phase.")
    ),
    "silence": Said(_("%(cause)s takes away the abilities of %(card)s.")),
    "silence/unseen": Said(_("%(cause)s takes away the abilities of the Threat in place %(place)s.")),
    "phase-silence": Said(_("%(cause)s takes away the abilities of %(card)s for this phase.")),
    "phase-silence/unseen": Said(
        _("%(cause)s takes away the abilities of the Threat in place %(place)s for this phase.")
    ),
    "extra-draw": Said(
        _n(
            "%(cause)s gives you %(amount)s more draw.",
            "%(cause)s gives you %(amount)s more draws.",
            "amount",
        ),
        _n(
            "%(cause)s gives %(player)s %(amount)s more draw.",
            "%(cause)s gives %(player)s %(amount)s more draws.",
            "amount",
        ),
    ),
    "search": Said(_("You find %(card)s in your deck."), _("%(player)s finds %(card)s in their deck.")),
    "to-cabal": Said(
        _("%(cause)s sends %(card)s to your Cabal."), _("%(cause)s sends %(card)s to %(player)s’s Cabal.")
    ),
    "to-deck": Said(
        _("%(cause)s puts %(card)s on top of your deck."),
        _("%(cause)s puts %(card)s on top of %(player)s’s deck."),
    ),
    "to-deck/unseen": Said(_("%(cause)s puts the Threat in place %(place)s on top of its owner’s deck.")),
    "to-ohr": Said(
        _("%(cause)s turns %(card)s into Ôhr for you."),
        _("%(cause)s turns %(card)s into Ôhr for %(player)s."),
    ),
    "to-ohr/unseen": Said(_("%(cause)s turns the Threat in place %(place)s into Ôhr for its owner.")),
    "to-field": Said(
        _("%(cause)s brings %(card)s to your Field."), _("%(cause)s brings %(card)s to %(player)s’s Field.")
    ),
    "create": Said(
        _("%(cause)s creates %(card)s on your Field."), _("%(cause)s creates %(card)s on %(player)s’s Field.")
    ),
    "copy": Said(
        _("%(cause)s puts a copy of %(card)s in your Cabal."),
        _("%(cause)s puts a copy of %(card)s in %(player)s’s Cabal."),
    ),
    "vanish": Said(_("%(cause)s makes %(card)s vanish.")),
    "yield": Said(_("%(card)s gives up its place.")),
    "swap": Said(
        _("%(cause)s swaps your places %(amount)s and %(place)s."),
        _("%(cause)s swaps %(player)s’s places %(amount)s and %(place)s."),
    ),
    "cancel": Said(_("%(cause)s cancels %(card)s.")),
    "activate": Said(_("You use %(card)s."), _("%(player)s uses %(card)s.")),
    "mode": Said(_("The choice for %(cause)s: %(text)s")),
    "delay": Said(_("An effect of %(cause)s waits for its time.")),
    "ambush": Said(_("Ambush! The Threat in place %(place)s is %(card)s.")),
    "set-off": Said(_("%(card)s is set off.")),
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
        "keyword": label(event.word) if event.word and event.kind.endswith("keyword") else "",
        "sides": event.dice[0][0] if event.dice else 0,
        "text": _mode_text(reader, event) if event.kind == "mode" else "",
    }
    return paragraph(said.tell(reader, event, **values))


def _mode_text(reader: Reader, event: Event) -> str:
    return plan_text(reader.cards.card(event.cause or ""), event.word or "", event.amount)
