"""What `cards.spec` finds in a deck or a deck list, in the reader's language."""

from collections.abc import Mapping, Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from cards.spec.deck_list import MOST_CARDS, MOST_CHARACTERS, MOST_LINES, Note, Remark
from cards.spec.legality import CHEAP_COST, Finding, Reason

_REMARKS = {
    Remark.EMPTY: gettext_lazy("The list is empty: it names no card."),
    Remark.TOO_LONG: gettext_lazy(
        "This is too long for a deck list. The limit is %(lines)d lines and %(characters)d characters."
    ),
    Remark.TOO_WIDE: gettext_lazy("The table has too many cells. Keep only the columns of cards and counts."),
    Remark.NO_LIST: gettext_lazy("Stopped at line %(line)d: too many lines name no card of this game."),
    Remark.LINE_TOO_LONG: gettext_lazy("Line %(line)d is too long. Write one card a line."),
    Remark.MARKUP: gettext_lazy("This is %(detail)s, not a deck list. Export the deck as plain text or CSV."),
    Remark.UNKNOWN: gettext_lazy("Line %(line)d: there is no card “%(text)s”."),
    Remark.MISSPELT: gettext_lazy("Line %(line)d: there is no card “%(text)s”. Did you mean “%(detail)s”?"),
    Remark.OTHER_GAME: gettext_lazy("Line %(line)d: “%(text)s” is a card of the other game."),
    Remark.AMBIGUOUS: gettext_lazy(
        "Line %(line)d: several cards are called “%(text)s”. Write one of these instead: %(detail)s."
    ),
    Remark.NO_NAME: gettext_lazy("Line %(line)d: “%(text)s” has a count, but no card."),
    Remark.BAD_COUNT: gettext_lazy(
        "Line %(line)d: “%(detail)s” is not a count. Write a whole number, such as 3."
    ),
    Remark.TOO_MANY: gettext_lazy(
        "Line %(line)d: the count in “%(text)s” is too large. A list may hold at most %(cards)d cards."
    ),
    Remark.TITLE: gettext_lazy("Line %(line)d: skipped “%(text)s” as a title or heading."),
    Remark.IGNORED: gettext_lazy("Line %(line)d: ignored “%(text)s” beside the card."),
    Remark.ZERO: gettext_lazy("Line %(line)d: left out “%(text)s”, since its count is 0."),
    Remark.SIDEBOARD: gettext_lazy("Line %(line)d: left out “%(text)s”, since it is outside the deck."),
    Remark.NO_COUNT: gettext_lazy("Line %(line)d: “%(text)s” has no count, so it was taken once."),
    Remark.CHOSE_COUNT: gettext_lazy("Line %(line)d: took %(detail)s as the count in “%(text)s”."),
    Remark.CODE_PAGE: gettext_lazy(
        "The file was read as %(detail)s. If its accents came out wrong, save it as UTF-8 or XLSX."
    ),
}
_FINDINGS = {
    Reason.TOO_FEW_CARDS: ngettext_lazy(
        "The deck has %(count)d card, and needs at least %(limit)d.",
        "The deck has %(count)d cards, and needs at least %(limit)d.",
        "count",
    ),
    Reason.TOO_MANY_CARDS: ngettext_lazy(
        "The deck has %(count)d card, and may have at most %(limit)d.",
        "The deck has %(count)d cards, and may have at most %(limit)d.",
        "count",
    ),
    Reason.TOO_MANY_COPIES: ngettext_lazy(
        "%(name)s: %(count)d copy, and the limit is %(limit)d.",
        "%(name)s: %(count)d copies, and the limit is %(limit)d.",
        "count",
    ),
    Reason.BANNED: gettext_lazy("%(name)s is banned in this format."),
    Reason.OTHER_SET: gettext_lazy("%(name)s is from a set that this format does not allow."),
    Reason.TOO_MANY_UNCOMMONS: gettext_lazy("Uncommon cards: %(count)d, and the limit is %(limit)d."),
    Reason.TOO_MANY_RARES: gettext_lazy("Rare cards: %(count)d, and the limit is %(limit)d."),
    Reason.WITHDRAWN: gettext_lazy("%(name)s has been withdrawn from play. Replace it with another card."),
    Reason.NO_CREATURE: gettext_lazy("The deck needs a Creature that is not ex."),
    Reason.FEW_CREATURES: gettext_lazy(
        "Few Creatures to deploy: %(count)d. With fewer than %(limit)d you will often have to send in a "
        "stand-in."
    ),
    Reason.NOTHING_TO_EVOLVE: gettext_lazy("%(name)s has no Creature of its type to evolve."),
    Reason.NOTHING_TO_CARRY_IT: gettext_lazy("%(name)s fits none of the deck’s Creatures."),
    Reason.FEW_ALLIES: gettext_lazy(
        "Few Allies: %(count)d. With fewer than %(limit)d your Field will often stand empty."
    ),
    Reason.FEW_CHEAP_CARDS: gettext_lazy(
        "Few cards that cost %(cost)d or less: %(count)d. With fewer than %(limit)d you will often start "
        "slowly."
    ),
}
_MOST_NOTES = 20
_LONGEST_QUOTE = 80


def note_texts(notes: Sequence[Note]) -> list[str]:
    """Word the first notes, and say how many more there are."""
    texts = [_note_text(note) for note in notes[:_MOST_NOTES]]
    if more := len(notes) - len(texts):
        sentence = ngettext("And %(count)d more like these.", "And %(count)d more like these.", more)
        texts.append(sentence % {"count": more})
    return texts


def _note_text(note: Note) -> str:
    return _REMARKS[note.remark] % {
        "line": note.line,
        "text": Truncator(note.text).chars(_LONGEST_QUOTE),
        "detail": Truncator(note.detail).chars(2 * _LONGEST_QUOTE),
        "lines": MOST_LINES,
        "characters": MOST_CHARACTERS,
        "cards": MOST_CARDS,
    }


def finding_text(finding: Finding, names: Mapping[str, str]) -> str:
    """Word a finding. `names` gives the name of each of the deck's cards by its id."""
    name = names[finding.card] if finding.card else ""
    values = {"name": name, "count": finding.count, "limit": finding.limit, "cost": CHEAP_COST}
    return _FINDINGS[finding.reason] % values
