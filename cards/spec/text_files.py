"""Reads text files as people's editors and spreadsheets really save them."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass

_MARKS = (  # UTF-32's mark begins with UTF-16's, so it comes first.
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = {
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word document",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")
_LINE_END = re.compile(r"\r*\n|\r")
_PUNCTUATION = "\xa0‘’‚“”„«»–—…•·×°€"


class TextFileError(ValueError):
    pass


@dataclass(frozen=True)
class _Language:
    letters: str
    misplaced: re.Pattern[str]  # Its own letters, where the language never puts them.

    def doubts(self, text: str) -> int:
        """How many things in `text` a writer of this language would not have written."""
        usual = self.letters + self.letters.upper() + _PUNCTUATION
        foreign = sum(text.count(char) for char in set(text) if not char.isascii() and char not in usual)
        return 2 * foreign + len(self.misplaced.findall(text.lower())) + len(_ODD_SHAPES.findall(text))


# Czech č, ů and ď share their Windows bytes with French è, ù and ï. Only their neighbours tell them apart.
_CZECH = _Language(
    "áčďéěíňóřšťúůýž",
    re.compile(
        r"(?<=[aeou])ů|č(?=[bcdfgpqsvxz])|(?<=\w)č(?=[lmnrt]+e)|ď(?=[cdefilnqrsv]|ad)"
        r"|(?<![bdfmnptv])ě|[áéíýě](?=[áéíýě])"
    ),
)
_FRENCH = _Language(
    "àâæçéèêëîïôœùûüÿ",
    re.compile(r"(?<!o)ù|ù(?=\w)|è(?![b-df-hjl-np-tvxz]+[eé]|s\b|que|gue)|(?<=[aeéy])è|(?<![aouï])ï|à(?=\w)"),
)
# What a wrong code page makes of accents: punctuation inside a word, or a capital after a small letter.
_ODD_SHAPES = re.compile(r"(?<=\w)[‘‚“”„«»…•·°€](?=\w)|(?<=[a-z])[À-ÖØ-ÞČĎĚŇŘŠŤŮŽŒŸ]")
_CODE_PAGES = (  # Of equally plausible readings the first wins: Windows, then Mac, Unix and MS-DOS.
    ("cp1250", _CZECH),
    ("cp1252", _FRENCH),
    ("mac-roman", _FRENCH),
    ("mac-latin2", _CZECH),
    ("iso8859-2", _CZECH),
    ("cp852", _CZECH),
    ("cp850", _FRENCH),
)


def decode_text(data: bytes) -> str:
    """The file's text, without a byte order mark, and with every line end as a line feed."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise TextFileError(f"This is {kind}, not plain text. Save it as text or CSV.")
    text = _decode(data).lstrip("\ufeff").rstrip("\x00\x1a")  # MS-DOS ends a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text)
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise TextFileError(
            f"Line {line} holds the control character U+{ord(control[0]):04X}. "
            "Remove it or, if this is a binary file, save it as text or CSV."
        )
    return text


def _decode(data: bytes) -> str:
    if encoding := _unicode_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            raise TextFileError(
                f"The file looks like {encoding.upper()}, but is damaged at byte {error.start + 1}."
            ) from error
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    # A byte that a code page lacks becomes U+FFFD, which counts as a doubt.
    readings = ((data.decode(page, "replace"), language) for page, language in _CODE_PAGES)
    return min(readings, key=lambda reading: reading[1].doubts(reading[0]))[0]


def _unicode_encoding(data: bytes) -> str | None:
    """By its mark or, for UTF-16 without one, by the zero in every other byte of Latin letters."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 4 > len(data) and min(even, odd) * 8 < len(data):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
