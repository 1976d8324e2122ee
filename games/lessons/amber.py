from django.utils.translation import gettext_lazy as _

from games.lessons.script import COMPUTER, PUPIL, Lesson
from games.modes import Step

_PUPILS_DECK = """the-star the-fool dawn-duellist old-marshal stray-spark burning-heart light-cavalry cupid
longbowman kite-rider drummer-girl standard-bearer royal-armoury accolade low-blow heirloom-blade bullseye
wax-wings queen-of-swords moon-huntress"""
_COMPUTERS_DECK = """gilded-colossus the-chariot the-lovers high-priestess golden-handshake the-hermit
healing-spring street-pedlar prospector tax-collector royal-taster harbour-siren love-potion bitter-toast
temperance windfall gold-plating crushing-debt red-thirst tainted-well"""

_STEPS = [
    Step(
        PUPIL,
        "ohr the-star",
        _(
            "Bring the computer’s 16 life down to nothing. You have no hand: each turn you draw a card and "
            "deal with it at once. This one costs more Ôhr than you have, so <b>turn it into Ôhr</b>."
        ),
    ),
    Step(COMPUTER, "ohr gilded-colossus"),
    Step(
        PUPIL,
        "play the-fool",
        _(
            "Ôhr is never spent: you only need to have enough. You can afford this Ally, so "
            "<b>play it as a Threat</b>. It lies face down, and its level says for how many turns."
        ),
    ),
    Step(COMPUTER, "ohr the-chariot"),
    Step(
        PUPIL,
        "cabal dawn-duellist",
        _(
            "A good Ally, and you are only one Ôhr short. <b>Keep it in the Cabal</b>, "
            "where two cards can wait for their moment."
        ),
    ),
    Step(
        PUPIL,
        "end",
        _(
            "Your Threat has its Descent marker, so it arrives when you <b>end the turn</b>. "
            "Combat follows the computer’s turn, and an Ally that faces no Ally strikes the player."
        ),
    ),
    Step(COMPUTER, "play the-lovers"),
    Step(
        PUPIL,
        "ohr old-marshal",
        _("First blood: a Threat blocks nothing. This card is far too costly, so <b>turn it into Ôhr</b>."),
    ),
    Step(
        PUPIL,
        "play dawn-duellist",
        _(
            "Now you can afford the <b>Dawn Duellist</b>. Play it from your Cabal. "
            "Its level is 0, so it fights in this very phase."
        ),
    ),
    Step(COMPUTER, "ohr high-priestess"),
    Step(
        PUPIL,
        "play stray-spark b1",
        _(
            "Allies that face each other trade blows, and wounds stay. The Fool fell, so your Duellist "
            "shifted left. An Event acts at once: aim <b>Stray Spark</b> at <b>The Lovers</b>."
        ),
    ),
    Step(COMPUTER, "ohr golden-handshake"),
    Step(
        PUPIL,
        "play burning-heart a1",
        _(
            "The arrows between the Fields show what the coming combat would do. An Evolution stays on "
            "its host: put <b>Burning Heart</b> on your Duellist."
        ),
    ),
    Step(COMPUTER, "play the-hermit"),
    Step(
        PUPIL,
        "play light-cavalry",
        _(
            "The computer’s Threat will come too late. Point at any card, or tap it, to have its keywords "
            "explained. Then <b>play the Light Cavalry</b>, and finish the game."
        ),
    ),
    Step(COMPUTER, "play healing-spring"),
]

LESSON = Lesson([_PUPILS_DECK.split(), _COMPUTERS_DECK.split()], _STEPS)
