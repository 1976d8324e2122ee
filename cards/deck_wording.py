"""What `cards.spec` finds in a deck or a deck list, in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext, ngettext

from cards.spec.legality import CHEAP_COST, Finding, Reason


def finding_text(finding: Finding, names: Mapping[str, str]) -> str:
    """`names` gives the name of each of the deck's cards by its id."""
    name = names[finding.card] if finding.card else ""
    values = {"name": name, "count": finding.count, "limit": finding.limit, "cost": CHEAP_COST}
    return _finding_sentences(finding)[finding.reason] % values


def _finding_sentences(finding: Finding) -> dict[Reason, str]:
    return {
        Reason.TOO_FEW_CARDS: ngettext(
            "The deck has %(count)d card, and needs at least %(limit)d.",
            "The deck has %(count)d cards, and needs at least %(limit)d.",
            finding.count,
        ),
        Reason.TOO_MANY_CARDS: ngettext(
            "The deck has %(count)d card, and may have at most %(limit)d.",
            "The deck has %(count)d cards, and may have at most %(limit)d.",
            finding.count,
        ),
        Reason.TOO_MANY_COPIES: ngettext(
            "%(name)s: %(count)d copy, and the limit is %(limit)d.",
            "%(name)s: %(count)d copies, and the limit is %(limit)d.",
            finding.count,
        ),
        Reason.BANNED: gettext("%(name)s is banned in this format."),
        Reason.WITHDRAWN: gettext("%(name)s has been withdrawn from play. Replace it with another card."),
        Reason.NO_CREATURE: gettext("The deck needs a Creature that is not ex."),
        Reason.FEW_CREATURES: gettext(
            "Few Creatures to deploy: %(count)d. With fewer than %(limit)d you will often have to send in a "
            "stand-in."
        ),
        Reason.NOTHING_TO_EVOLVE: gettext("%(name)s has no Creature of its type to evolve."),
        Reason.NOTHING_TO_CARRY_IT: gettext("%(name)s fits none of the deck’s Creatures."),
        Reason.FEW_ALLIES: gettext(
            "Few Allies: %(count)d. With fewer than %(limit)d your Field will often stand empty."
        ),
        Reason.FEW_CHEAP_CARDS: gettext(
            "Few cards that cost %(cost)d or less: %(count)d. With fewer than %(limit)d you will often start "
            "slowly."
        ),
    }
