"""Reads text files as people's editors and spreadsheets really save them."""

import re
from typing import NamedTuple

import chardet

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = {  # Those of Czech and French, with the names that editors show.
    "cp1250": "Windows-1250",
    "cp1252": "Windows-1252",
    "mac-latin2": "Mac Central European",
    "mac-roman": "Mac Roman",
    "iso8859-2": "ISO-8859-2",
    "cp852": "DOS 852",
    "cp850": "DOS 850",
}
_KINDS = {  # By the start of the MIME type that chardet gives.
    "application/zip": "a ZIP archive or an office document",
    "application/vnd.": "an office document",
    "application/pdf": "a PDF document",
    "image/": "a picture",
}
_PADDING = "\0\x1a"  # A saved clipboard ends with NUL, and a file of MS-DOS with Ctrl-Z.
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")
_LINE_END = re.compile(r"\r*\n|\r")


class TextFileError(ValueError):
    pass


class TextFile(NamedTuple):
    text: str  # Without a byte order mark, and with every line end as a line feed.
    encoding: str = "utf-8"

    @property
    def is_unicode(self) -> bool:
        return self.encoding in _UNICODE

    @property
    def code_page(self) -> str:
        """The code page's name, if the file has one. It is only a guess, so show it to the file's owner."""
        return _CODE_PAGES.get(self.encoding, "")


def read_text(data: bytes) -> TextFile:
    unpadded = data.rstrip(_PADDING.encode())
    data = data if b"\0" in unpadded else unpadded  # In UTF-16 those bytes may be half of a letter.
    encodings = ["ascii", *_UNICODE, *_CODE_PAGES]
    # With no line end after it, a last accented letter would pass for the start of a UTF-8 one.
    ended = data if b"\0" in data else data + b"\n"
    found = chardet.detect(ended, max_bytes=len(ended) + 1, include_encodings=encodings, compat_names=False)
    if not (encoding := found["encoding"]):
        kinds = (kind for start, kind in _KINDS.items() if str(found["mime_type"]).startswith(start))
        raise TextFileError(f"This is {next(kinds, 'binary data')}, not plain text. Save it as text or CSV.")
    try:
        text = _LINE_END.sub("\n", data.decode(encoding).lstrip("\ufeff").rstrip(_PADDING))
    except UnicodeDecodeError as error:
        raise TextFileError(
            f"The file looks like {encoding.upper()}, but is damaged at byte {error.start + 1}."
        ) from error
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise TextFileError(
            f"Line {line} holds the control character U+{ord(control[0]):04X}. "
            "Remove it or, if this is a binary file, save it as text or CSV."
        )
    return TextFile(text, encoding)


def decode_text(data: bytes) -> str:
    """Return the text alone, for a caller that shows and stores none of its accented letters."""
    return read_text(data).text
