"""Hundreds of tests need the shipped cards, and copying their rows is much quicker than loading them."""

import uuid

from django.core.management.color import no_style
from django.db import connection, transaction

from cards.catalogue.editors import load_editors_group
from cards.catalogue.shipped import load_shipped
from cards.models import Card, CardSet, CardVersion, Deck, DeckEntry, Format

_MODELS = (CardSet, Card, CardVersion, Format, Deck, DeckEntry)
_rows = {}


@transaction.atomic
def load_or_copy_shipped():
    if any(model.objects.exists() for model in _MODELS):
        load_shipped()  # The copies' keys may be taken.
    elif _rows:
        _insert_copies()
        load_editors_group()
    else:
        load_shipped()
        _rows.update({model: _stored_rows(model) for model in _MODELS})


def _stored_rows(model):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {model._meta.db_table}")
        return cursor.fetchall()


def _insert_copies():
    # Versions get new ids, or a test would find them in the caches that an earlier one filled.
    key = CardVersion._meta.pk
    new_ids = {row[0]: key.get_db_prep_value(uuid.uuid4(), connection) for row in _rows[CardVersion]}
    with connection.cursor() as cursor:
        for model, rows in _rows.items():
            blanks = ", ".join(["%s"] * len(rows[0]))
            copies = [[new_ids.get(value, value) for value in row] for row in rows]
            cursor.executemany(f"INSERT INTO {model._meta.db_table} VALUES ({blanks})", copies)
        for statement in connection.ops.sequence_reset_sql(no_style(), _MODELS):
            cursor.execute(statement)
