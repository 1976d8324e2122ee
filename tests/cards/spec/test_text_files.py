import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.spec.text_files import TextFileError, decode_text

CZECH = [
    "Počet;Karta",
    "Rudá veverka",
    "Medvěd grizzly ex",
    "Kočka",
    "Kůň",
    "Loď",
    "Černý rytíř",
    "Meč",
    "Včela",
]
FRENCH = ["Quantité;Carte", "Chèvre", "Flèche", "Sorcière", "Sirène", "Où", "Naïade", "Cœur", "L’Épée", "Ôhr"]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    text = "\n".join(CZECH + FRENCH)
    assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    ("word", "encoding"), [(word, "cp1250") for word in CZECH] + [(word, "cp1252") for word in FRENCH]
)
def test_one_word_is_enough_to_tell_czech_windows_from_french(word, encoding):
    assert decode_text(word.encode(encoding)) == word


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (FRENCH, "mac-roman"),
        (FRENCH[:7], "cp850"),
        (CZECH, "mac-latin2"),
        (CZECH, "cp852"),
        ([*CZECH, "Šťastná žába"], "iso8859-2"),
    ],
)
def test_rarer_code_pages_are_read(words, encoding):
    assert decode_text("\n".join(words).encode(encoding)).split("\n") == words


def test_every_line_end_becomes_a_line_feed():
    assert decode_text(b"a\r\nb\rc\nd\r\r\ne\x1a") == "a\nb\nc\nd\ne"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1\\ansi 3 Oak}", "rich text"),
        (b"\x89PNG\r\n", "picture"),
        (bytes(range(256)), "binary"),
        (codecs.BOM_UTF8 + b"ab\xff", "damaged at byte 6"),
    ],
)
def test_what_is_not_text_is_refused_with_the_cause(data, cause):
    with pytest.raises(TextFileError, match=cause):
        decode_text(data)


@given(st.binary())
def test_any_bytes_give_text_or_a_refusal(data):
    try:
        text = decode_text(data)
    except TextFileError:
        return
    assert "\r" not in text
    assert "\x00" not in text
