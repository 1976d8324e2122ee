"""Deck lists on their way in and out: from a file to text, and between text and the catalogue's cards."""

from collections.abc import Iterable, Mapping
from itertools import islice

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from cards import decks
from cards.exchange.workbooks import Rows, WorkbookError, WorkbookTooLargeError, open_sheets
from cards.models import Card, Deck
from cards.spec.card import CatalogueCard
from cards.spec.deck_list import MOST_LINES, CardNames, DeckList, Note, Remark, read_list, write_list
from cards.spec.text_files import TextFile, TextFileError, read_text

LARGEST_FILE_KB = 250
_MOST_MEGABYTES_UNPACKED = 5
_MOST_SHEETS = 5
_MOST_COLUMNS = 30
_MOST_ROWS = 5 * MOST_LINES  # Blank ones included.


def read_file(data: bytes, cards: list[CatalogueCard]) -> TextFile:
    """Read a text file or, as it would be pasted, the first sheet of a workbook that names a card."""
    if len(data) > LARGEST_FILE_KB * 1000:
        message = gettext("The file is too large for a deck list. The limit is %(size)d kB.")
        raise ValidationError(message, params={"size": LARGEST_FILE_KB})
    try:
        if not data.startswith(b"PK\x03\x04"):
            return read_text(data)
        texts = _sheet_texts(data)
    except WorkbookTooLargeError as error:
        message = gettext(
            "The workbook is too large for a deck list. Copy the cards and their counts into a new one."
        )
        raise ValidationError(message) from error
    except (TextFileError, WorkbookError) as error:
        raise ValidationError(
            gettext("The file is not readable text. Save the list as plain text, CSV or XLSX.")
        ) from error
    if len(texts) == 1:
        return TextFile(texts[0])
    names = CardNames(cards)
    return TextFile(next((text for text in texts if read_list(text, names).cards), next(iter(texts), "")))


def known_cards() -> list[CatalogueCard]:
    """Return the published cards, and the retired ones whose names are free, which old lists may name."""
    live = list(decks.playable_cards().values())
    retired = decks.published_versions(Card.objects.filter(status=Card.Status.RETIRED))
    taken = {(card.game, card.name.en) for card in live}
    return live + [old.spec for old in retired if (old.spec.game, old.spec.name.en) not in taken]


def read_deck(text: str, game: str, cards: list[CatalogueCard], code_page: str = "") -> DeckList:
    """Read a list. A `code_page` is named in the first note, since a wrong guess would explain the rest."""
    names = CardNames(card for card in cards if card.game == game)
    deck = read_list(text, names, CardNames(card for card in cards if card.game != game))
    if code_page:
        (deck.errors or deck.warnings).insert(0, Note(Remark.CODE_PAGE, detail=code_page))
    return deck


def write_deck(
    counts: Mapping[str, int], game: str, cards: Iterable[CatalogueCard], language: str = "en"
) -> str:
    names = CardNames(card for card in cards if card.game == game or card.id in counts)
    return write_list(counts, names, language)


def export_text(deck: Deck, language: str = "en") -> str:
    held = decks.contents(deck)
    counts = {version.spec.id: count for version, count in held}
    return write_deck(counts, deck.game, [*known_cards(), *(version.spec for version, _ in held)], language)


def _sheet_texts(data: bytes) -> list[str]:
    with open_sheets(data, megabytes=_MOST_MEGABYTES_UNPACKED, last_row=_MOST_ROWS) as sheets:
        return [text for rows in islice(sheets.values(), _MOST_SHEETS) if (text := _as_pasted(rows))]


def _as_pasted(rows: Rows) -> str:
    lines = ("\t".join(" ".join(cell.split()) for cell in cells[:_MOST_COLUMNS]) for _, cells in rows)
    return "\n".join(lines).rstrip()
