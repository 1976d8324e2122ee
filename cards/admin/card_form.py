"""The card form: a card's cells, with only what fits on show and each fault beside its field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import translation
from django.utils.text import slugify

from cards.admin.card_fields import TICKED, cell_field
from cards.admin.glass_picker import after_steps
from cards.admin.offers import NARROWED, Offer, offers, settled
from cards.catalogue.review import problems
from cards.exchange.cells import CardReading
from cards.exchange.columns import ability_column, cells_of, text_columns
from cards.exchange.rows import LONGEST_CELL, Row
from cards.faces.pictures import MOST_MEGABYTES, drawing_url, store_upload, tidy_picture
from cards.models import Card, CardSet
from cards.spec.card import ABILITY_FIELDS, RARITIES
from cards.spec.folding import fold
from cards.spec.games import VOCABULARIES
from cards.spec.validation import KIND_FIELDS, LONGEST_ID, MOST_ABILITIES

_CELLS = (
    "id",
    "kind",
    "rarity",
    "tags",
    "picture",
    *text_columns("name"),
    *text_columns("flavour"),
    *NARROWED,
)
_USUAL = (
    *("when", "do", "target", "to", "amount", "dice", "keyword", "token", "of", "of_filter"),
    *("per", "per_filter", "element", "filter", "if", "if_filter"),
)
_ABILITY_ORDER = tuple(dict.fromkeys((*_USUAL, *ABILITY_FIELDS)))


class Cell(NamedTuple):
    field: forms.BoundField
    shown: bool = True
    pending: bool = False  # It may yet fit. Where scripts run it waits for the cells before it.


@dataclass(frozen=True)
class AbilityRow:
    usual_cells: list[Cell]
    folded_cells: list[Cell]
    filled: bool
    shown: bool

    @property
    def unfolded(self) -> bool:
        return any(cell.field.value() for cell in self.folded_cells)


def posted_cells(request: HttpRequest) -> dict[str, str]:
    """Return the cells as sent, after "Remove", any picked glass, and whatever replaces an upload."""
    cells = {name: request.POST.get(name, "") for name in (*_CELLS, "set", "upload", "based_on")}
    cells |= {name: " ".join(request.POST.getlist(name)) for name in TICKED}
    previous = request.POST.get("previous_picture", cells["picture"])
    if steps := request.POST.getlist("_glass"):
        cells["picture"] = after_steps(cells["picture"], cells["element"], steps)
    newly_chosen = cells["picture"] != previous and drawing_url(tidy_picture(cells["picture"]))
    if newly_chosen or request.POST.get("drop_upload"):
        cells["upload"] = ""
    removed = f"ability_{request.POST.get('_remove')}_"
    return {name: "" if name.startswith(removed) else cell[:LONGEST_CELL] for name, cell in cells.items()}


class CardForm(forms.Form):
    """With `final`, the card is to be saved. Without, it is unfinished, and an empty cell is no error yet."""

    based_on = forms.CharField(required=False, widget=forms.HiddenInput)
    upload = forms.CharField(required=False, widget=forms.HiddenInput)
    file = forms.Field(
        required=False,
        label="Or upload a picture",
        help_text=f"PNG, JPEG, WebP or GIF, up to {MOST_MEGABYTES} MB.",
        widget=forms.FileInput(
            {"accept": "image/png,image/jpeg,image/webp,image/gif", "data-most-megabytes": MOST_MEGABYTES}
        ),
    )
    drop_upload = forms.BooleanField(required=False, label="Remove the uploaded picture")

    def __init__(
        self, game: str, card: Card | None, cells: Mapping[str, str], file: Any = None, *, final: bool = False
    ) -> None:
        self.game, self.card, self.final = game, card, final
        self.missing: list[str] = []
        vocabulary = VOCABULARIES[game]
        self.cells = dict(cells) if final else settled(vocabulary, cells)
        self.offers: dict[str, Offer] = {"kind": tuple(vocabulary.kinds), "rarity": RARITIES}
        self.offers |= offers(vocabulary, self.cells)
        self._upload_errors = self._take_upload(file)
        self._reading = self._read()
        self.entry = self._reading.card
        data = self.cells | {name: self.cells.get(name, "").split() for name in TICKED}
        super().__init__(data, label_suffix="")
        with translation.override("en"):  # Or else its labels would mix two languages.
            self._add_fields()

    def clean(self) -> None:
        self._reading.add(problems(self.entry))
        for message, _, column in self._reading.faults:
            if column == "id" and not self.cells.get("id") and not self.entry.name.en:
                continue  # It will be made from the name.
            if column == "upload":
                self.add_error("file", message)
            elif self.final or self.cells.get(column):
                self.add_error(column, message)
            else:
                self.missing.append(self.title_of(column))
        for message in self._upload_errors:
            self.add_error("file", message)
        if not self.card and "id" not in self.errors and Card.objects.filter(slug=self.entry.id).exists():
            self.add_error(
                "id", f"Another card has the id “{self.entry.id}”. Give this one another name or id."
            )
        if self.final and self.is_stale and self.card and (latest := self.card.latest):
            self.add_error(
                None,
                f"Version {latest.number} was saved while you were editing: see the history. "
                "Save again to put yours on top of it.",
            )
            self.data = {**self.data, "based_on": latest.number}

    def title_of(self, column: str) -> str:
        label = str(self.fields[column].label)
        return f"Ability {column.split('_')[1]}: {label}" if column.startswith("ability_") else label

    @property
    def fault_links(self) -> list[tuple[str, str, str]]:
        return [
            (name, self.title_of(name), str(message))
            for name, messages in self.errors.items()
            if name in self.fields
            for message in messages
        ]

    @property
    def kind_cells(self) -> list[Cell]:
        return [self._cell(column) for column in KIND_FIELDS]

    @property
    def ability_rows(self) -> list[AbilityRow]:
        """The filled ones are shown, and one more to fill."""
        rows: list[AbilityRow] = []
        for index in range(MOST_ABILITIES):
            columns = [ability_column(index, field) for field in _ABILITY_ORDER]
            when, do = (self.cells.get(column) for column in columns[:2])
            reached = len(columns) if do else 2 if when else 1
            cells = [self._cell(column, pending=n >= reached) for n, column in enumerate(columns)]
            filled = any(map(self.cells.get, columns))
            shown = filled or all(row.filled for row in rows)
            rows.append(AbilityRow(cells[: len(_USUAL)], cells[len(_USUAL) :], filled, shown))
        return rows

    def _cell(self, column: str, *, pending: bool = False) -> Cell:
        in_use = bool(self.cells.get(column)) or column in self.errors
        return Cell(self[column], in_use or column in self.offers, pending and not in_use)

    def _take_upload(self, file: Any) -> list[str]:
        """Stored at once and then named in a hidden field, so that another field's error does not lose it."""
        if file:
            try:
                self.cells["upload"] = store_upload(file)
            except ValidationError as error:
                return error.messages
        return []

    def _read(self) -> CardReading:
        from_name = slugify(fold(self.cells.get("name_en", "")))[:LONGEST_ID].strip("-")
        slug = self.card.slug if self.card else self.cells.get("id", "").strip() or from_name
        present = cells_of(self.card.newest if self.card else None)
        cells = dict.fromkeys(present, "") | self.cells | {"id": slug, "game": self.game}
        return CardReading(Row("", cells), present)

    def _add_fields(self) -> None:
        for column in _CELLS:
            self.fields[column] = cell_field(column, self.offers.get(column), self.cells.get(column, ""))
        self.fields["id"].widget.attrs["placeholder"] = self.entry.id
        if self.entry.upload:
            hint = "The uploaded picture is shown. Choose another subject or line to replace it."
            self.fields["picture"].help_text = hint
        if self.game == "oracion":
            self.fields["element"].label = "Type"
        sets = [(each.slug, each.name_en) for each in CardSet.objects.filter(game=self.game).order_by("pk")]
        if sets and not self.final and not self.data.get("set"):
            self.data = {**self.data, "set": sets[0][0]}
        self.fields["set"] = forms.ChoiceField(label="Set", choices=sets)

    @property
    def is_stale(self) -> bool:
        """Whether another version, which says something else, was saved after the form was opened."""
        latest = self.card and self.card.latest
        return bool(latest and self.cells.get("based_on") != str(latest.number) and latest.spec != self.entry)
