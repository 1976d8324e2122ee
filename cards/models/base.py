from django.db import models
from django.utils.translation import get_language

from cards.spec.card import Words
from cards.spec.games import GAME_NAMES
from cards.spec.validation import LONGEST_NAME
from oracion_site.web.ids import unguessable_id  # The first migrations import it from here.

__all__ = ["GAME_CHOICES", "LONGEST_NAME", "Named", "name_columns", "unguessable_id"]

GAME_CHOICES = list(GAME_NAMES.items())


def name_columns(words: Words, field: str = "name") -> dict[str, str]:
    return {f"{field}_en": words.en, f"{field}_cs": words.cs, f"{field}_fr": words.fr}


class Named(models.Model):
    """Has a name in each language, and falls back to the English one."""

    name_en = models.CharField("name", max_length=LONGEST_NAME)
    name_cs = models.CharField("Czech name", max_length=LONGEST_NAME, blank=True)
    name_fr = models.CharField("French name", max_length=LONGEST_NAME, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.names.in_language(get_language())

    @property
    def names(self) -> Words:
        return Words(self.name_en, self.name_cs, self.name_fr)
