import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.sets import shipped_cards
from cards.spec.card import LANGUAGES, CatalogueCard, Words
from cards.spec.deck_list import MOST_CARDS, CardNames, Remark, read_list, write_list
from cards.spec.folding import fold
from cards.spec.games import VOCABULARIES
from cards.spec.text_files import decode_text

INPUTS = Path(__file__).parents[2] / "inputs"


def card(slug, *names):
    return CatalogueCard(
        id=slug, kind="action", game="oracion", set="test", name=Words(*names), rarity="common"
    )


NAMES = CardNames(
    [
        card("red-squirrel", "Red Squirrel", "Rudá veverka", "Écureuil roux"),
        card("grizzly-bear-ex", "Grizzly Bear ex", "Medvěd grizzly ex", "Grizzly ex"),
        card("kings-heart", "King's Heart", "Královo srdce", "Cœur d’or"),
        card("aria", "Aria"),
        card("aria-queen", "Aria, the Queen"),
        card("seven-seas", "7 Seas"),
        card("xerus", "Xerus"),
        card("robot", "Robot"),
        card("robot-two", "Robot 2"),
        card("twin-a", "Twin"),
        card("twin-b", "Twin"),
    ]
)
DECK = {"red-squirrel": 3, "grizzly-bear-ex": 2}


def read(text):
    deck = read_list(text, NAMES)
    assert deck.errors == []
    return deck


def both(pattern):
    return "\n".join(
        pattern.format(n=n, name=name) for n, name in [(3, "Red Squirrel"), (2, "Grizzly Bear ex")]
    )


@pytest.mark.parametrize("path", sorted((INPUTS / "same-deck").iterdir()), ids=lambda path: path.name)
def test_each_sample_is_the_same_deck(path):
    assert read(decode_text(path.read_bytes())).cards == DECK


@pytest.mark.parametrize(
    "pattern",
    [
        *(
            "{n}x {name}",
            "{n} X {name}",
            "{n}x{name}",
            "x{n} {name}",
            "{n}× {name}",
            "{n} * {name}",
            "{n}{name}",
        ),
        *(
            "{name} x{n}",
            "{name} × {n}",
            "{name} {n}x",
            "{name}x{n}",
            "{name} ({n})",
            "{name} [x{n}]",
            "({n}) {name}",
        ),
        *(
            "{name}: {n}",
            "{name} - {n}",
            "{name} – {n}",
            "{name} = {n}",
            "{name} {n}",
            "{name}, {n}",
            "{n} - {name}",
        ),
        *(
            "{n} ks {name}",
            "{name} {n} ks",
            "{n} copies of {name}",
            "{name} ({n} exemplaires)",
            "{name} qty: {n}",
        ),
        *("{n}\t{name}", "{name}\t{n}", "{n},{name}", "{name};{n};;", '"{n}","{name}"', "| {n} | {name} |"),
        *("{n},0;{name}", "{name};{n},00", "{n}.0,{name}", '="{n}";{name}', ";{n};{name}", "0{n} {name}"),
        *("* {n} {name}", "• {n} {name}", "-{n} {name}", "> {n} {name}", "- [x] {n} {name}", "a) {n} {name}"),
        *(
            "\uf0b7\t{n} {name}",
            "o\t{n} {name}",
            "{n}. {name}",
            "1. {n} {name}",
            "**{n}** _{name}_",
            "{n} “{name}”",
        ),
        *(
            "{n} {name} # good",
            "{name} x{n} // 4 is too many",
            "{n} {name} (leaf)",
            "{n} {name} - my favourite",
        ),
        *(
            "{n};{name};creature;1d10+1d6",
            "{name},creature,{n}",
            "{n}   {name}   leaf",
            "{n} {name} (CORE) 12",
        ),
        *("{n} ex. {name}", "{name} {n} ex.", "{name} ({n} cards)", "{name} {n} karty", "{name} -{n}"),
        *("{n}\n{name}", "{name}\nx{n}", "ii. {n} {name}", "{n} {name} <- good", "{n} {name} (Robot)"),
        *("{n} {name} / {name}", "{n} {name} [{name}]", "{n} {name} ({name})", "/* a */ {n} {name}"),
        *("\u200b{n}\u2060\xa0{name}\u200e", "{n}\u202f{name}\u2028", "{n} {name},", "{n} {name}."),
    ],
)
def test_a_line_may_be_written_in_many_ways(pattern):
    assert read(both(pattern)).cards == DECK


@pytest.mark.parametrize(
    "text",
    [
        "Count,Card\n" + both("{n},{name}"),
        "sep=;\nKarta;Počet\n" + both("{name};{n}"),
        "Carte\tCoût\tQté\n" + both("{name}\t7\t{n}"),
        "Name,Cost,Copies,Notes\n" + both('{name},1,{n},"like Robot, but\n2 better"'),
        "Report 12;;\nExported 2025-01-31;;\n;;\nPočet kusů;Název karty;Typ\n"
        + both("{n};{name};x")
        + "\n5;Celkem;",
        "#;Card;Count\n1;Red Squirrel;3\n2;Grizzly Bear ex;2\n;;5",
        "id,name,count\nred-squirrel,Rudá veverka,3\ngrizzly-bear-ex,,2",
        "#;Card;Number;;\n1;Red Squirrel;3;;\n2;Grizzly Bear ex;2;;",
        "1;Red Squirrel;3\n2;Grizzly Bear ex;2",
        "| Qty | Card |\n| --- | --- |\n" + both("| {n} | {name} |"),
        "Card   Cost   Count\n" + both("{name}   7   {n}"),
        "Sloupec1;Sloupec2\n" + both("{name};{n}"),
        "/*\n2 Robot\n*/\n<!-- 1 Aria\n1 Xerus -->\n~~1 Robot~~\n" + both("{n} {name}"),
        "; 2 Robot\n-- 2 more to come\nNote: try Robot\n" + both("{n} {name}") + "\nPage 1 of 2",
        "3 Red Squirrel and 2 Grizzly Bear ex",
        "3x Red Squirrel 2x Grizzly Bear ex",
        "Count Card\n" + both("{n} {name}"),
        "1. Red Squirrel x3\n2) 2 Grizzly Bear ex",
        "1. Red Squirrel\n2. Red Squirrel\n3. Red Squirrel\n4. Grizzly Bear ex\n5. Grizzly Bear ex",
        "3 Red Squirrel, 2 Grizzly Bear ex",
        "Creatures: 3x Red Squirrel, 2x Grizzly Bear ex",
        "Red Squirrel, Red Squirrel, Red Squirrel, Grizzly ex, Grizzly ex",
        "3;Red Squirrel;;2;Grizzly Bear ex",
        "3;Red Squirrel;Rudá veverka\n2;grizzly-bear-ex;Grizzly Bear ex",
        "// mine\n#4 Robot\n0 Robot\n3 ecureuil ROUX\n2 GrizzlyBear-EX",
    ],
)
def test_a_list_may_be_laid_out_in_many_ways(text):
    assert read(text).cards == DECK


@pytest.mark.parametrize(
    "title",
    [
        *(
            "My forest deck",
            "Můj lesní balíček",
            "Deck 2",
            "Summer 2025",
            "2025 deck",
            "Leaf (5)",
            "Red Squirrel deck",
            "Deck: Red Squirrel",
        ),
        *(
            "Creatures (5)",
            "Bytosti:",
            "Créatures : 5",
            "5 cards",
            "Total: 5",
            "== Big ones ==",
            "Heavy hitters (5)",
        ),
        "Nuts and claws",
    ],
)
def test_a_title_is_skipped_with_a_warning_that_names_it(title):
    deck = read(f"{title}\n{both('{n} {name}')}")
    assert deck.cards == DECK
    assert [(note.remark, note.line, note.text) for note in deck.warnings] == [(Remark.TITLE, 1, title)]


@pytest.mark.parametrize("pattern", ["{n} {name}", "{name} x{n}", "{name};{n}", "{name} ({n})"])
@pytest.mark.parametrize(
    "title",
    ["Forest v2", "Forest 2", "Turnaj 12. 3. 2025", "2025-03-12 cup", "Sheet1", "Basic creatures (3)"],
)
def test_a_number_in_a_title_is_no_count(title, pattern):
    deck = read(f"{title}\n{both(pattern)}")
    assert (deck.cards, [note.text for note in deck.warnings]) == (DECK, [title])


def test_a_comment_that_may_be_a_count_is_named_in_a_warning():
    assert [(note.remark, note.text) for note in read("Xerus #3").warnings] == [(Remark.IGNORED, "#3")]


def test_the_first_title_names_the_deck():
    assert read("Creatures\nDeck: Nuts;;\nBy me\n3 Red Squirrel").title == "Nuts"


@pytest.mark.parametrize(
    "typed", ["King’s Heart", "KING`S HEART", "kings heart", "Coeur d'or", "kralovo srdce"]
)
def test_h12_apostrophes_and_accents_drop_no_card(typed):
    assert read(f"2 {typed}").cards == {"kings-heart": 2}


@pytest.mark.parametrize("game", VOCABULARIES)
@pytest.mark.parametrize(
    ("language", "encoding"), list(zip(LANGUAGES, ["utf-16", "cp1250", "cp1252"], strict=True))
)
def test_h12_every_shipped_card_is_found_however_it_was_typed_or_saved(game, language, encoding):
    names = CardNames(shipped_cards(game).values())
    written = [getattr(shipped.name, language) for shipped in names.cards.values()]
    file = decode_text("\n".join(written).encode(encoding))
    for slug, name, saved in zip(names.cards, written, file.split("\n"), strict=True):
        for typed in (saved, fold(name), name.upper().replace("’", "'"), unicodedata.normalize("NFD", name)):
            assert read_list(f"2 {typed}", names).cards == {slug: 2}, typed


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("7 Seas", {"seven-seas": 1}),
        ("2 7 Seas", {"seven-seas": 2}),
        ("2 Xerus", {"xerus": 2}),
        ("Robot 2", {"robot-two": 1}),
        ("Robot 3", {"robot": 3}),
        ("2 Aria, the Queen", {"aria-queen": 2}),
        ('Count,Card\n2,"Aria, the Queen"', {"aria-queen": 2}),
        ("Count,Card\n2,Aria, the Queen", {"aria-queen": 2}),
    ],
)
def test_a_name_may_look_like_a_count_or_like_columns(line, cards):
    assert read(line).cards == cards


@pytest.mark.parametrize(
    ("text", "line", "suggestion"),
    [
        ("Red Squirel\n2 Grizzly Bear ex", 1, "Red Squirrel"),
        ("Red Squirrel\n\nGrizzly Bear", 3, "Grizzly Bear ex"),
        ("Squirrel\nRobot", 1, "Red Squirrel"),
        ("Red Squirel (3)\n2 Robot", 1, "Red Squirrel"),
        ("3 Robot\nruda vevrka:", 2, "Rudá veverka"),
        ("Count;Card\n3;Red Sqiurrel", 2, "Red Squirrel"),
        ("3 Robot, 2 Grizly Bear ex", 1, "Grizzly Bear ex"),
        ("2 Aria, the Quen", 1, "Aria, the Queen"),
        ("Rbot\n2 Xerus", 1, "Robot"),
        ("Aira\n2 Xerus", 1, "Aria"),
    ],
)
def test_a_misspelt_name_gets_a_suggestion(text, line, suggestion):
    errors = read_list(text, NAMES).errors
    assert [(note.remark, note.line, note.detail) for note in errors] == [(Remark.MISSPELT, line, suggestion)]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("# only a comment\n\n", Remark.EMPTY),
        ("3 Robot\n2 Blue Whale", Remark.UNKNOWN),
        ("Blue Whale x2\n3 Robot", Remark.UNKNOWN),
        ("Robot\nBlue Whale\nXerus", Remark.UNKNOWN),
        ("3 Robot, 2 Blue Whale", Remark.UNKNOWN),
        ("3 Fire\n2 Xerus", Remark.UNKNOWN),
        ("3 Deck Hand\n2 Xerus", Remark.UNKNOWN),
        ("Count,Card\n#REF!,Robot\n2,Xerus", Remark.BAD_COUNT),
        *((f"Xerus;{cell}", Remark.BAD_COUNT) for cell in ("#REF!", "3-4", "3.led", "1 000", "1E+06", "tři")),
        ("#REF!;Robot\n2;Xerus", Remark.BAD_COUNT),
        ("Blue Whale 2\nXerus 3", Remark.UNKNOWN),
        ("Blue Whale (2)\nXerus (3)", Remark.UNKNOWN),
        ("Blue Whale 2 cards\nXerus 3 cards", Remark.UNKNOWN),
        ("Blue Whale;2\nXerus;3", Remark.UNKNOWN),
        ("Red Squirrel ex 3", Remark.MISSPELT),
        ("2 Twin", Remark.AMBIGUOUS),
        ("Robot;Xerus\n3;2", Remark.NO_NAME),
        ("3 Xerus\n4\n2 Aria", Remark.NO_NAME),
        ("-3 Robot\n2 Xerus", Remark.BAD_COUNT),
        ("Xerus;-3", Remark.BAD_COUNT),
        ("2.5 Robot", Remark.BAD_COUNT),
        ("1,000 Robot", Remark.BAD_COUNT),
        ("Card,Count\nRobot,three", Remark.BAD_COUNT),
        (f"{MOST_CARDS} Robot\nXerus", Remark.TOO_MANY),
        ("9" * 900 + " Robot", Remark.TOO_MANY),
        ("Robot\n" * 1001, Remark.TOO_LONG),
        ("".join(f"Robot;a{row};b{row}\n" for row in range(800)), Remark.TOO_WIDE),
        ("Dear diary\n" * 201, Remark.NO_LIST),
        ("x" * 1001, Remark.LINE_TOO_LONG),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, remark):
    assert [note.remark for note in read_list(text, NAMES).errors] == [remark]


def test_a_card_of_the_other_game_is_no_title():
    errors = read_list("Spark\n3 Robot", NAMES, CardNames([card("spark", "Spark")])).errors
    assert [note.remark for note in errors] == [Remark.OTHER_GAME]


@given(
    st.dictionaries(st.sampled_from(list(NAMES.cards)), st.integers(1, 90), min_size=1),
    st.sampled_from(["en", "cs", "fr"]),
)
def test_an_exported_list_reads_back_the_same(cards, language):
    assert read(write_list(cards, NAMES, language)).cards == cards


@given(
    st.data(), st.sampled_from(["{}\n2 Xerus", "2 Xerus\n{}", "Xerus\n\n{}\nAria", "3 {}", "{} (3)\n2 Xerus"])
)
def test_a_name_with_one_slip_is_never_dropped(data, layout):
    name = data.draw(st.sampled_from(["Red Squirrel", "Medvěd grizzly ex", "King's Heart", "Robot"]))
    place = data.draw(st.integers(0, len(name) - 1))
    typed = name[:place] + data.draw(st.sampled_from(["", "q", "q" + name[place]])) + name[place + 1 :]
    deck = read_list(layout.format(typed), NAMES)
    assert deck.errors or NAMES.find(name)[0] in deck.cards


PIECES = st.sampled_from(
    [
        *'\n\t;,|"#-x.():0123 ',
        "Robot",
        "Twin",
        "Count",
        "Card",
        "Red Squirel",
        "deck",
        "²",
        "٣",
        "\0",
        "/*",
        "*/",
        "  ",
    ]
)


@given(st.text() | st.lists(PIECES, max_size=40).map("".join))
def test_any_text_gives_a_deck_or_an_error(text):
    deck = read_list(text, NAMES)
    assert deck.errors or 0 < deck.cards.total() <= MOST_CARDS
    assert set(deck.cards) <= set(NAMES.cards)


@pytest.mark.parametrize("heading", ["No.", "Card number", "Cost", "Číslo"])
def test_a_column_with_another_heading_is_not_the_count(heading):
    deck = read(f"Name;{heading}\n{both('{name};{n}')}")
    assert deck.cards == dict.fromkeys(DECK, 1)
    assert [note.remark for note in deck.warnings] == [Remark.NO_COUNT] * 2


@pytest.mark.parametrize("heading", ["Number", "#", "Num", ""])
@pytest.mark.parametrize(
    ("numbers", "counts", "remark"),
    [
        ((3, 2), [3, 2], Remark.CHOSE_COUNT),
        ((4, 31), [1, 1], Remark.NO_COUNT),
        ((1, 2), [1, 1], Remark.NO_COUNT),
    ],
)
def test_a_vague_heading_gives_counts_unless_it_numbers_cards_or_rows(heading, numbers, counts, remark):
    deck = read(f"{heading};Card;Type\n{numbers[0]};Xerus;x\n{numbers[1]};Aria;x")
    assert (list(deck.cards.values()), [note.remark for note in deck.warnings]) == (counts, [remark] * 2)


def test_no_card_is_dropped_from_tables_that_stand_side_by_side():
    table = "Count;Card;;Count;Card\n3;Red Squirrel;;2;Grizzly Bear ex"
    assert read(table).cards == DECK
    assert [note.remark for note in read_list(table.replace("zz", "z"), NAMES).errors] == [Remark.MISSPELT]


@pytest.mark.parametrize(
    "headings",
    ["No.;Number of cards", "Total;Quantités", "#;In deck", "Cena;Kolik", "Number;Units", "#;Krát"],
)
def test_the_count_is_found_by_its_heading(headings):
    assert read(f"Name;{headings}\n{both('{name};31;{n}')}").cards == DECK


@pytest.mark.parametrize(
    "layout",
    [
        "{}\nSideboard (3 cards):\nCreatures\n2 Robot\n1 Blue Whale",
        "{}\n\n// Maybeboard\n2 Robot",
        "Side deck\n2 Robot\n\n# Main\n{}",
        "SB: 2 Robot\n{}",
        "2;Robot;sideboard\n{}",
        "Main deck and sideboard\n{}\n2 Robot [Réserve]",
    ],
)
def test_cards_outside_the_deck_are_left_out_with_a_warning(layout):
    deck = read(layout.format(both("{n} {name}")))
    assert deck.cards == DECK
    assert any(note.remark == Remark.SIDEBOARD and "Robot" in note.text for note in deck.warnings)
    assert deck.warnings == sorted(deck.warnings, key=lambda note: note.line)


def test_a_deck_from_arena_may_be_named_after_a_card():
    deck = read(f"About\nName Red Squirrel\n\nDeck\n{both('{n} {name}')}")
    assert (deck.title, deck.cards) == ("Red Squirrel", DECK)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("<deck>\n<card>3 Robot</card>", "XML"),
        ("<!DOCTYPE html>\n3 Robot", "HTML"),
        ("{\\rtf1 3 Robot}", "RTF"),
    ],
)
def test_markup_is_refused_by_its_name(text, kind):
    assert [(note.remark, note.detail) for note in read_list(text, NAMES).errors] == [(Remark.MARKUP, kind)]
