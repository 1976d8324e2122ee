"""The middle of the Arena: the odds of the coming duel, or the result of the last."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from cards.faces import render_constant, render_die
from cards.spec.dice import Attack
from games.engine.events import Event, Throw
from games.engine.oracion.odds import Odds
from games.engine.oracion.rivals import OF_TWO
from games.engine.oracion.survival import Fate
from games.tables.reader import Reader
from games.tables.wording import Said, numeral, percent, signed
from oracion_site.web.translated import cached_by_language

_TO_WIN = Said(_("to win this duel"), _("that %(player)s wins"))
_TO_LOSE = Said(_("%(tie)s tie · %(lose)s you lose"), _("%(tie)s tie · %(lose)s %(player)s loses"))
_TO_SURVIVE = Said(_("to survive it"), _("that their Creature survives"))
_MOST_DICE_IN_A_ROW = 5
_NOTES = {"rerolled": _("rolled again"), "extra": _("extra roll")}


def chance_to_win(odds: Odds) -> str:
    return ("" if odds.exact else "≈") + percent(odds.win)


def chance_to_survive(odds: Odds, fate: Fate | None) -> str:
    """Returns nothing where it would read the same as the chance to win."""
    if fate is None or percent(fate.survives) == percent(odds.win):
        return ""
    return ("" if odds.exact else "≈") + percent(fate.survives)


def tie_and_loss(odds: Odds) -> tuple[str, str]:
    """Returns both as percentages. The larger absorbs the rounding, so that all three add up to 100%."""
    smaller, larger = sorted((odds.tie, odds.lose))
    if 0.02 <= larger <= 0.98:
        larger = (100 - round(odds.win * 100) - round(smaller * 100)) / 100
    tie, lose = (smaller, larger) if odds.tie <= odds.lose else (larger, smaller)
    return percent(tie), percent(lose)


def odds_bar(odds: Odds) -> SafeString:
    return format_html(
        '<svg class="odds-bar" aria-hidden="true"><rect class="lose" width="100%"/>'
        '<rect class="tie" width="{}"/><rect class="win" width="{}"/></svg>',
        f"{odds.win + odds.tie:.1%}",
        f"{odds.win:.1%}",
    )


def coming_duel(reader: Reader, odds: Odds, fate: Fate | None) -> dict[str, Any]:
    tie, lose = tie_and_loss(odds)
    survives = chance_to_survive(odds, fate)
    return {
        "win": chance_to_win(odds),
        "of_what": _TO_WIN.about(reader, reader.near),
        "otherwise": _TO_LOSE.about(reader, reader.near, tie=tie, lose=lose),
        "survives": survives,
        "to_survive": survives and _TO_SURVIVE.about(reader, reader.near),
        "exact": odds.exact,
        "bar": odds_bar(odds),
    }


def throw_html(throw: Throw) -> SafeString:
    """The dice that are yet to be rolled."""
    if throw.fixed is not None:
        return format_html("<b>= {}</b>", numeral(throw.fixed))
    if not throw.dice:
        return format_html("<b>= {}</b>", max(throw.bonus, 0))
    return _with_bonus([dice_html(Attack(throw.dice, throw.stops))], throw)


def dice_html(attack: Attack) -> SafeString:
    """Draws each die, or where they are many, each kind of die with its number, and then the constant."""
    if len(attack.dice) <= _MOST_DICE_IN_A_ROW:
        dice = "".join(render_die(sides, stop=stop) for sides, stop in attack.each)
    else:
        kinds = Counter(attack.each).items()
        dice = " ".join(f"<b>{count}×</b>{render_die(sides, stop=stop)}" for (sides, stop), count in kinds)
    return mark_safe(dice + render_constant(attack))


@cached_by_language  # The last duel is in every push until the next one is due.
def roll_html(roll: Event) -> SafeString:
    """Each die as it fell, and the total."""
    assert roll.throw
    dice = [
        format_html('<span class="{}" title="{}">{}</span>', note, _NOTES[note], render_die(sides, face))
        if note
        else render_die(sides, face)
        for sides, face, note in roll.dice
    ]
    terms, total = _with_bonus(dice, roll.throw) if dice else "", numeral(roll.amount)
    return format_html(
        '<span class="roll">{} <b class="total">{}</b></span>', terms, f"= {total}" if terms else total
    )


def duel_sides(reader: Reader, events: Sequence[Event]) -> list[dict[str, Any]]:
    """Returns the near seat's side and its rival's, of the last duel among one move's events."""
    duels = duels_among(events)
    dead = {event.seat for event in events if event.kind == "death"}
    return [
        {
            "player": reader.address(roll.seat or 0),
            "card": reader.card_name(roll.card or ""),
            "roll": roll_html(roll),
            "dies": roll.seat in dead,
        }
        for roll in (nearest_first(reader, duels[-1])[:2] if duels else ())
    ]


def duels_among(events: Sequence[Event]) -> list[list[Event]]:
    """Returns the rolls of each round. A move may run through several, if nobody has a decision."""
    duels: list[list[Event]] = [[]]
    for event in events:
        if event.kind == "round":
            duels.append([])
        elif event.kind == "roll":
            duels[-1].append(event)
    return list(filter(None, duels))


def rival_in(roll: Event) -> int:
    return (roll.rivals or OF_TWO)[roll.seat or 0]


def nearest_first(reader: Reader, rolls: Sequence[Event]) -> list[Event]:
    """Orders a duel's rolls: the near seat's, then the one that it had to beat, and then the rest."""
    first = min(rolls, key=lambda roll: roll.seat != reader.near)
    return sorted(rolls, key=lambda roll: (roll is not first, roll.seat != rival_in(first)))


def _with_bonus(dice: list[SafeString], throw: Throw) -> SafeString:
    return mark_safe("".join(dice) + (f" <b>{signed(throw.bonus)}</b>" if throw.bonus else ""))
