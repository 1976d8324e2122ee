"""What a username may be, and when two are the same."""

import re
import unicodedata

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext

from games.models import Seat

SHORTEST, LONGEST = 2, 30

# One alphabet, with the accents of Europe's languages: a Cyrillic "а" could stand in for any "a".
_LETTER = "[0-9A-Za-zÀ-ÖØ-öø-ķĹ-ľŁ-ňŌ-ž]"
_WELL_FORMED = re.compile(f"{_LETTER}+([._-]{_LETTER}+)*")
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("1iıł", "l")
    | dict.fromkeys("0ø", "o")
    | dict.fromkeys("đð", "d")
    | dict.fromkeys(".-", "_")
    | {"ħ": "h", "ŧ": "t", "þ": "p", "æ": "ae", "œ": "oe"}
)
_STAFF = ("admin", "administrator", "moderator", "oracion", "staff")


def name_key(name: str) -> str:
    """Return a key that is equal for names which differ only in case, accents or look-alike characters."""
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    return plain.translate(_LOOK_ALIKES).replace("rn", "m").replace("vv", "w")


def validate_username(name: str) -> None:
    if not _WELL_FORMED.fullmatch(name):
        raise ValidationError(
            gettext("Use Latin letters and digits, with no spaces. A dot, - or _ may stand between them."),
            code="invalid",
        )
    _refuse(name, _names_of_seats())


def validate_not_staff(name: str) -> None:
    """Refuse a name that suggests staff. This is for signing up only, since real staff may have one."""
    _refuse(name, _STAFF)


def _refuse(name: str, reserved: tuple[str, ...]) -> None:
    """Refuse a reserved name, with or without a number after it."""
    if {_bare(name), _bare(name.rstrip("0123456789._-"))} & set(map(_bare, reserved)):
        raise ValidationError(gettext("The site itself uses that name. Choose another."), code="reserved")


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name_key(name))


def _names_of_seats() -> tuple[str, ...]:
    """Return whatever a table calls somebody who is not an account, in every language."""
    seats = [Seat(), Seat(deck=["any"]), *(Seat(computer=level) for level in ("easy", "normal", "hard"))]
    names = []
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            names += [*map(str, seats), gettext("You"), gettext("Guest %(number)s") % {"number": ""}]
    return tuple(names)
