"""The reason for a hint or for the coach's advice, in words."""

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from games.bots.coaching import Reason
from games.tables.protocol import PRESENTERS
from games.tables.reader import Reader
from games.tables.wording import percent

_CHANCES = {
    "duel": _("With all cards played, you win this duel about %(with)s of the time, not %(without)s."),
    "next-duel": _("You win the next round’s duel about %(with)s of the time, not %(without)s."),
    "death": _("You count a death this round about %(with)s of the time, not %(without)s."),
}
_COUNTS = {
    "hand": ngettext_lazy(
        "It leaves you about %(count)d more card in hand for later rounds.",
        "It leaves you about %(count)d more cards in hand for later rounds.",
        "count",
    ),
    "rivals-hand": ngettext_lazy(
        "It leaves your opponent about %(count)d card fewer in hand.",
        "It leaves your opponent about %(count)d cards fewer in hand.",
        "count",
    ),
    "equipment": ngettext_lazy(
        "You go into the next round with about %(count)d more Tool or Building.",
        "You go into the next round with about %(count)d more Tools or Buildings.",
        "count",
    ),
    "life": ngettext_lazy(
        "Three combats later you have about %(count)d more point of life.",
        "Three combats later you have about %(count)d more points of life.",
        "count",
    ),
    "enemy-life": ngettext_lazy(
        "Three combats later your opponent has lost about %(count)d more point of life.",
        "Three combats later your opponent has lost about %(count)d more points of life.",
        "count",
    ),
    "strength": ngettext_lazy(
        "Three combats later your Allies have about %(count)d more point of strength.",
        "Three combats later your Allies have about %(count)d more points of strength.",
        "count",
    ),
    "enemy-strength": ngettext_lazy(
        "Three combats later the enemy Allies have about %(count)d point of strength less.",
        "Three combats later the enemy Allies have about %(count)d points of strength less.",
        "count",
    ),
    "ohr": ngettext_lazy(
        "You get about %(count)d more Ôhr, for costlier cards.",
        "You get about %(count)d more Ôhr, for costlier cards.",
        "count",
    ),
    "cabal": ngettext_lazy(
        "You keep about %(count)d more card in your Cabal for a better moment.",
        "You keep about %(count)d more cards in your Cabal for a better moment.",
        "count",
    ),
}


def describe_hint(reader: Reader, move: str, other: str, reason: Reason | None) -> str:
    """`other` is the move that the reason compares it with, if there is another."""
    describe = PRESENTERS[reader.game.kind].describe_move
    words = {"move": describe(reader, move)}
    if not other:
        return gettext("Hint: %(move)s. It is your only move.") % words
    words |= {"other": describe(reader, other), "reason": describe_reason(reason)}
    if not reason:
        return gettext("Hint: %(move)s. It is a close choice, with no clear gain in the short run.") % words
    return gettext("Hint: %(move)s, rather than “%(other)s”. %(reason)s") % words


def describe_reason(reason: Reason | None) -> str:
    if reason is None:
        return gettext("It gains nothing at once, but did better in games that were played on from here.")
    if reason.measure in _CHANCES:
        return _CHANCES[reason.measure] % {
            "with": percent(reason.with_it),
            "without": percent(reason.without),
        }
    return _COUNTS[reason.measure] % {"count": max(round(abs(reason.with_it - reason.without)), 1)}
