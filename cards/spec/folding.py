import re
import unicodedata
from functools import lru_cache

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_APOSTROPHES = re.compile("['`´‘’ʼ′]")
_SEPARATORS = re.compile(r"[\W_]+")


@lru_cache(maxsize=4096)  # Reading a deck list folds each piece of it many times.
def fold(text: str) -> str:
    """Strip a name of case, accents and punctuation, so that however it was typed it compares equal."""
    decomposed = unicodedata.normalize("NFKD", _APOSTROPHES.sub(" ", text)).casefold()
    letters = "".join(char for char in decomposed if unicodedata.category(char) not in ("Mn", "Cf"))
    return _SEPARATORS.sub(" ", letters.translate(_LIGATURES)).strip()
