import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cards import catalogue
from cards.faces import render_die, render_face, version_face
from cards.models import CardSet
from cards.spec.card import RARITIES, Ability, CatalogueCard, Words
from cards.spec.games import VOCABULARIES
from cards.text.words import label

SQUIRREL = CatalogueCard(
    id="squirrel",
    game="oracion",
    set="test",
    kind="creature",
    element="leaf",
    dice="1d6+1d20",
    abilities=(Ability("win", "draw", "own-player", amount=1),),
    name=Words("Squirrel", cs="Veverka"),
    flavour=Words("It counts its nuts."),
    rarity="rare",
    picture="chipmunk",
)
GUARD = CatalogueCard(
    id="guard",
    game="amber",
    set="test",
    kind="ally",
    element="sword",
    cost=0,
    level=1,
    strength=2,
    life=3,
    traits=("armour",),
    abilities=(Ability("always", "keyword", "neighbours", keyword="first-strike"),),
    name=Words("Guard"),
    rarity="common",
)


def parsed(html):
    return BeautifulSoup(html, "html.parser")


def drawings(element):
    return [use["href"].partition("#")[2] for use in element.select("use")]


def rendered(source, **context):
    return Template("{% load cards %}" + source).render(Context(context))


def stored(card):
    CardSet.objects.get_or_create(slug=card.set, game=card.game)
    return catalogue.store(card).latest


def test_o3_a_creature_shows_all_its_parts():
    face = parsed(render_face(SQUIRREL)).select_one("span.card[data-card=squirrel]")
    assert face.select_one(".card-name").text == "Squirrel"
    assert drawings(face) == ["leaf", "d20", "d6", "rare"]
    assert face.img["src"].endswith("/chipmunk.svg")
    assert face.select_one(".card-text b").text == "When this Creature wins a duel, draw a card."
    assert face.select_one(".card-text i").text == "It counts its nuts."


def test_a1_an_ally_shows_its_numbers_in_order_and_only_keywords_in_bold():
    face = parsed(render_face(GUARD))
    assert face.select_one(".card-cost").text == "0"
    assert [number.text for number in face.select(".card-stats b")] == ["1", "2", "3"]
    assert face.select_one(".card-stats")["aria-label"] == "Level 1, Strength 2, Life 3"
    assert [word.text for word in face.select(".card-text b")] == ["Armour", "First strike"]
    assert face.img is None


@pytest.mark.parametrize("card", [SQUIRREL, GUARD], ids=["oracion", "amber"])
def test_a_face_is_small_and_may_stand_in_a_button(card):
    tags = {tag.name for tag in parsed(render_face(card)).find_all()}
    assert tags <= {"span", "b", "i", "small", "img", "svg", "use"}
    assert len(render_face(card).encode()) < 900


def test_words_stay_text():
    face = parsed(render_face(replace(SQUIRREL, name=Words("<u>A & B</u>"), flavour=Words('"<u>'))))
    assert face.u is None
    assert face.select_one(".card-name").text == "<u>A & B</u>"


words = st.sampled_from(
    ["", "leaf", "sword", "ex", "ally", "creature", "tool", "2d7", "1d6", "<u>", "target-outmatched"]
)


@given(
    st.sampled_from([SQUIRREL, GUARD]),
    st.fixed_dictionaries(
        {},
        optional={
            **dict.fromkeys(("kind", "game", "rarity", "picture", "upload"), words),
            **dict.fromkeys(("element", "dice", "attach"), st.none() | words),
            **dict.fromkeys(("traits", "fits"), st.lists(words, max_size=2).map(tuple)),
            **dict.fromkeys(("cost", "life"), st.none() | st.integers(-5, 99)),
            "name": st.builds(Words, st.text(max_size=80)),
            "abilities": st.tuples(
                st.builds(
                    Ability,
                    st.sampled_from(["", "always"]),
                    st.sampled_from(["", "strength", "dice"]),
                    st.sampled_from(["", "own-creature", "self"]),
                    condition=st.none() | words,
                    amount=st.none() | st.integers(-30, 30),
                    dice=st.none() | words,
                )
            ),
        },
    ),
)
def test_a_half_written_card_still_has_a_face(card, changes):
    face = parsed(render_face(replace(card, **changes)))
    assert face.select_one(".card")["data-card"] == card.id
    assert face.u is None


@pytest.mark.django_db
def test_a_version_has_one_face_in_each_language():
    version = stored(SQUIRREL)
    with translation.override("cs"):
        assert "Veverka" in version_face(version)
    assert rendered("{% card_face version %}", version=version) == render_face(SQUIRREL)
    assert version_face(version) is version_face(version)
    assert "Renamed" in version_face(stored(replace(SQUIRREL, name=Words("Renamed"))))


@pytest.mark.django_db
def test_the_glossary_explains_a_card_s_keywords_or_is_empty():
    glossary = parsed(rendered("{% card_glossary version %}", version=stored(GUARD)))
    assert [term.text for term in glossary.select("dl dt")] == ["Armour", "First strike"]
    plain = replace(GUARD, traits=(), abilities=())
    assert rendered("{% card_glossary version %}", version=stored(plain)) == ""


def test_the_back_tells_nothing():
    with translation.override("fr"):
        assert rendered("{% card_back %}") == '<span class="card card-back"></span>'


def test_a_die_says_what_it_shows():
    die = parsed(rendered("{% die 20 14 %}")).svg
    assert (die.text, die["aria-label"]) == ("14", "14 on a d20")
    with translation.override("cs"):
        assert parsed(render_die(6)).svg["aria-label"] == "k6"


def test_every_emblem_and_rarity_has_a_drawing_and_a_label():
    drawn = re.findall(r'<symbol id="([\w-]+)"', Path(finders.find("symbols.svg")).read_text())
    elements = [element for vocabulary in VOCABULARIES.values() for element in vocabulary.elements]
    for word in (*elements, *RARITIES, "action", "building", "tool"):
        assert drawings(parsed(rendered("{% symbol word %}", word=word)))[0] in drawn
        assert label(word) != word
