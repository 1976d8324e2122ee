"""Turns a file's rows into cards and sets, and finds every fault in them."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from cards.catalogue.review import problems
from cards.exchange.cells import CardReading, tidy_text, word
from cards.exchange.columns import SET_COLUMNS, cells_of, text_columns
from cards.exchange.rows import CardFileError, CardRecord, Fault, Row, SetRecord, file_error
from cards.models import Card
from cards.sets import shipped_set
from cards.spec.card import LANGUAGES, CatalogueCard, Words
from cards.spec.games import VOCABULARIES
from cards.spec.validation import set_problems

MOST_FAULTS = 100

_GAME_OF_KIND = {kind: game for game, vocabulary in VOCABULARIES.items() for kind in vocabulary.kinds}


def check_rows(
    rows: Iterable[Row], cards: Mapping[str, Card], sets: Mapping[str, SetRecord]
) -> tuple[list[CardRecord], dict[str, SetRecord]]:
    """Return the file's cards, and the sets as they will be. `cards` and `sets` are the stored ones."""
    checker = _Checker(cards, sets)
    for row in rows:
        try:
            checker.take(row)
        except CardFileError as error:
            checker.faults += error.faults
        if len(checker.faults) > MOST_FAULTS:
            raise CardFileError(*checker.faults[:MOST_FAULTS], Fault("There are more. Correct these first."))
    if faults := [*checker.faults, *checker.unnamed_sets()]:
        raise CardFileError(*faults)
    return checker.records, checker.sets


def version_for(card: Card | None, status: str) -> CatalogueCard | None:
    """Return the stored version that a row with this status is compared with."""
    if not card:
        return None
    return card.published.spec if card.published and status != Card.Status.DRAFT else card.newest


class _Checker:
    def __init__(self, cards: Mapping[str, Card], sets: Mapping[str, SetRecord]) -> None:
        self.cards, self.sets = cards, dict(sets)
        self.games = {slug: card.game for slug, card in cards.items()}
        self.records: list[CardRecord] = []
        self.faults: list[Fault] = []
        self.card_places: dict[tuple[str, bool], str] = {}
        self.set_places: dict[str, str] = {}
        self.name_places: dict[tuple[str, str], str] = {}

    def take(self, row: Row) -> None:
        has_card_cells = any(cell for column, cell in row.cells.items() if column not in SET_COLUMNS)
        if has_card_cells or not row.cells.get("set"):
            self.take_card(row)
        else:
            self.take_set(row, word(row.cells["set"]), word(row.cells.get("game", "")))

    def take_card(self, row: Row) -> None:
        slug, status = word(row.cells.get("id", "")), word(row.cells.get("status", "")) or Card.Status.DRAFT
        if not slug:
            raise file_error("Every card needs an id.", row.place, "id")
        if status not in Card.Status.values:
            raise file_error(
                f"“{status[:40]}” is unknown here. Use draft, published or retired.", row.place, "status"
            )
        first = self.card_places.setdefault((slug, status == Card.Status.DRAFT), row.place)
        if first != row.place:
            raise file_error(f"{first} has “{slug[:60]}” too.", row.place, "id")
        present = version_for(self.cards.get(slug), status)
        reading = CardReading(row, cells_of(present))
        card = self.completed(row, reading.card, present)
        self.take_set(row, card.set, card.game)
        if card != present:  # What the site has already is no reason to refuse its own export.
            reading.add(problems(card))
        self.faults += reading.faults
        self.records.append(CardRecord(card, status))

    def completed(self, row: Row, card: CatalogueCard, present: CatalogueCard | None) -> CatalogueCard:
        """Fill in the card's game and set, which a file may leave out."""
        if not (game := card.game or _GAME_OF_KIND.get(card.kind)):
            raise file_error(
                f"The new card “{card.id[:60]}” needs a kind: {', '.join(_GAME_OF_KIND)}.", row.place, "kind"
            )
        _check_game(row, game)
        if self.games.setdefault(card.id, game) != game:
            message = f"“{card.id[:60]}” is a card of {self.games[card.id]}, and a card's game never changes."
            raise file_error(message, row.place, "game")
        card_set = card.set or (present.set if present else shipped_set(game).slug)
        return msgspec.structs.replace(card, game=game, set=card_set)

    def take_set(self, row: Row, slug: str, game: str) -> None:
        _check_game(row, game)
        known = self.sets.get(slug) or SetRecord(slug, game, _shipped_name(game, slug))
        if known.game != game:
            raise file_error(f"“{slug[:60]}” is a set of {known.game}.", row.place, "set")
        name = known.name
        for language, column in zip(LANGUAGES, text_columns("set_name"), strict=True):
            if not (cell := row.cells.get(column, "")).strip():
                continue
            first = self.name_places.setdefault((slug, column), row.place)
            if getattr(name, language) in (cell, tidy_text(cell)):
                continue
            if first != row.place:
                raise file_error(f"{first} gives this set another name.", row.place, column)
            name = msgspec.structs.replace(name, **{language: tidy_text(cell)})
        if self.sets.get(slug) != (record := known._replace(name=name)):
            self.faults += [
                Fault(found.message, row.place, found.field) for found in set_problems(slug, name)
            ]
        self.sets[slug] = record
        self.set_places.setdefault(slug, row.place)

    def unnamed_sets(self) -> Iterator[Fault]:
        for slug, place in self.set_places.items():
            if not self.sets[slug].name.en:
                yield Fault(
                    f"There is no set “{slug[:60]}”. To make it, give it a set_name_en.", place, "set"
                )


def _check_game(row: Row, game: str) -> None:
    if game not in VOCABULARIES:
        raise file_error(f"Use {' or '.join(VOCABULARIES)}.", row.place, "game")


def _shipped_name(game: str, slug: str) -> Words:
    """Return a shipped set's name, which a file need not give even to a site that was never started."""
    return shipped_set(game).set_names.get(slug, Words())
