import secrets
import string

from django.db import models
from django.utils.translation import get_language

from cards.spec.card import Words
from cards.spec.games import GAME_NAMES
from cards.spec.validation import LONGEST_NAME

__all__ = ["GAME_CHOICES", "LONGEST_NAME", "Named", "name_columns", "unguessable_id"]

GAME_CHOICES = list(GAME_NAMES.items())


def unguessable_id() -> str:
    """Return 16 random letters and digits, or 95 bits: knowing one is as good as being given the link."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))


def name_columns(name: Words) -> dict[str, str]:
    return {"name_en": name.en, "name_cs": name.cs, "name_fr": name.fr}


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
