import pytest
from msgspec.structs import replace

from cards.spec.card import Ability, CardSpec, Words
from cards.spec.games import VOCABULARIES
from cards.spec.validation import card_problems, face_problems
from tests.cards.samples import FOX, GUARD

DRAW = Ability("play", "draw", "own-player", amount=1)
TOOL = CardSpec(id="axe", kind="tool", abilities=(DRAW,))
SPARK = Ability("play", "damage", "enemy-ally", amount=1)
EVENT = CardSpec(id="spark", kind="event", element="staff", cost=1, abilities=(SPARK,))


def faults(card):
    game = "amber" if card.kind in VOCABULARIES["amber"].kinds else "oracion"
    return [(problem.field, problem.row) for problem in card_problems(VOCABULARIES[game], card)]


@pytest.mark.parametrize("card", [FOX, GUARD, TOOL, EVENT])
def test_a_sound_card_has_no_problems(card):
    assert faults(card) == []


@pytest.mark.parametrize(
    ("card", "field", "value"),
    [
        (FOX, "id", "Red Fox"),
        (FOX, "id", "x" * 51),
        (FOX, "kind", "spell"),
        (FOX, "dice", "1d7"),
        (FOX, "dice", "7d6"),
        (FOX, "dice", None),
        (FOX, "element", "sword"),
        (FOX, "traits", ("god", "god")),
        (FOX, "cost", 0),
        (TOOL, "traits", ("ex",)),
        (TOOL, "fits", ("cup",)),
        (TOOL, "abilities", ()),
        (TOOL, "abilities", (DRAW,) * 5),
        (GUARD, "life", 0),
        (GUARD, "cost", -1),
        (EVENT, "strength", 1),
    ],
)
def test_a_faulty_field_is_named(card, field, value):
    assert faults(replace(card, **{field: value})) == [(field, None)]


@pytest.mark.parametrize(
    ("card", "row", "column"),
    [
        (TOOL, replace(DRAW, when="reveal"), "when"),
        (TOOL, replace(DRAW, when="always"), "when"),
        (FOX, replace(DRAW, when="evolve"), "when"),
        (replace(FOX, traits=("ex",)), replace(DRAW, when="reveal"), "when"),
        (TOOL, replace(DRAW, when=""), "when"),
        (TOOL, replace(DRAW, do=""), "do"),
        (TOOL, replace(DRAW, do="poison"), "do"),
        (TOOL, replace(DRAW, target=""), "target"),
        (TOOL, replace(DRAW, target="own-creature"), "target"),
        (TOOL, replace(DRAW, amount=None), "amount"),
        (TOOL, replace(DRAW, amount=0), "amount"),
        (TOOL, replace(DRAW, amount=99), "amount"),
        (TOOL, replace(DRAW, dice="1d6"), "dice"),
        (TOOL, replace(DRAW, do="refill", per="own-tools"), "per"),
        (TOOL, replace(DRAW, per="own-hand", per_filter="fire"), "per_filter"),
        (TOOL, replace(DRAW, per="shown"), "per"),
        (TOOL, replace(DRAW, when="play", uses=1), "uses"),
        (FOX, replace(DRAW, when="play"), "when"),
        (FOX, Ability("retire", "explode", "own-creature"), "target"),
        (TOOL, Ability("always", "dice", "own-creature", dice="4"), "dice"),
        (TOOL, replace(DRAW, element="leaf"), "element"),
        (TOOL, replace(DRAW, condition="wounded"), "if"),
        (TOOL, Ability("always", "dice", "own-creature", dice="1d8"), "dice"),
        (EVENT, replace(SPARK, target="self"), "target"),
        (EVENT, replace(SPARK, target="own-ally"), "target"),
        (EVENT, replace(SPARK, condition="unopposed"), "if"),
        (EVENT, Ability("play", "keyword", "enemy-ally", keyword="god"), "keyword"),
    ],
)
def test_a_faulty_ability_is_named_by_row_and_column(card, row, column):
    assert faults(replace(card, abilities=(*card.abilities, row))) == [(column, len(card.abilities))]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"name": Words(cs="Liška")}, "name_en"),
        ({"name": Words("Fox", fr="x" * 61)}, "name_fr"),
        ({"flavour": Words(cs="a\x07b")}, "flavour_cs"),
        ({"flavour": Words("\ud800")}, "flavour_en"),
        ({"rarity": "mythic"}, "rarity"),
    ],
)
def test_a_faulty_part_of_the_face_is_named(change, field):
    assert [problem.field for problem in face_problems(replace(FOX, **change))] == [field]
