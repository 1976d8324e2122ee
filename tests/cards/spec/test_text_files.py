import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.sets import shipped_cards
from cards.spec.text_files import TextFileError, decode_text, read_text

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
def test_a_code_page_is_named_since_one_word_may_be_too_few_to_tell_it(word, encoding):
    assert bool(read_text(word.encode(encoding)).code_page) == (not word.isascii())


@pytest.mark.parametrize(
    ("words", "encoding", "name"),
    [
        (CZECH, "cp1250", "Windows-1250"),
        (FRENCH, "cp1252", "Windows-1252"),
        (FRENCH, "mac-roman", "Mac Roman"),
        ([*FRENCH[:7], "Écureuil roux", "Bête à cornes"], "cp850", "DOS 850"),
        (CZECH, "mac-latin2", "Mac Central European"),
        (CZECH, "cp852", "DOS 852"),
        ([*CZECH, "Šťastná žába"], "iso8859-2", "ISO-8859-2"),
    ],
)
def test_each_code_page_is_read_and_named(words, encoding, name):
    file = read_text("\n".join(words).encode(encoding))
    assert (file.text.split("\n"), file.code_page) == (words, name)


@pytest.mark.parametrize(("language", "encoding", "most"), [("cs", "cp1250", 9), ("fr", "cp1252", 7)])
def test_a_lone_card_name_is_seldom_misread_and_never_silently(language, encoding, most):
    cards = [card for game in ("oracion", "amber") for card in shipped_cards(game).values()]
    lines = [f"3 {card.name.in_language(language)}" for card in cards]
    misread = [file for line in lines if (file := read_text(line.encode(encoding))).text != line]
    assert len(misread) <= most
    assert all(file.code_page for file in misread)


def test_an_accent_far_down_a_file_counts():
    text = "3 Oak\n" * 50_000 + "Kůň"
    assert read_text(text.encode()) == (text, "utf-8")


def test_damaged_utf_8_is_not_passed_off_as_unicode():
    assert read_text(codecs.BOM_UTF8 + b"ab\xff").code_page


@pytest.mark.parametrize("padding", ["", "\x1a", "\0", "\0\0\0\0"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1250", "utf-16", "utf-16-be"])
def test_padding_is_dropped_and_the_last_letter_is_not(encoding, padding):
    text = "\n".join([*CZECH, "V TRÁVĚ"])
    assert decode_text((text + padding).encode(encoding)) == text


def test_every_line_end_becomes_a_line_feed():
    assert decode_text(b"a\r\nb\rc\nd\r\r\ne\x1a") == "a\nb\nc\nd\ne"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (bytes(range(256)), "binary"),
        (b"3 Oak\n" * 100 + b"\x01", "Line 101 holds the control character U.0001"),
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
