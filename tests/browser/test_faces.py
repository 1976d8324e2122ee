"""Only a browser can tell whether the sizes that the server picks really fit."""

import pytest
from django.utils import translation
from msgspec.structs import replace

from cards.faces import render_face
from cards.sets import shipped_cards
from cards.spec.card import LANGUAGES, Ability, Words
from cards.spec.games import VOCABULARIES
from cards.spec.validation import card_problems
from tests.cards.test_faces import GUARD, SQUIRREL

WIDTHS = (60, 99, 100, 149, 150, 320)
LONGEST_WORDS = {
    "name": Words("Grand Marshal of the Northern Marches and Warden of the Moor"),
    "flavour": Words("He began to say what he had come for, and had not finished. " * 2),
}
FULLEST = [
    replace(
        SQUIRREL,
        dice="2d20+2d10+2d6",
        traits=("ex", "god", "one-round"),
        abilities=tuple(
            Ability(when, "strength", "next-creature", condition, -20, "enemy-deaths", element="rainbow")
            for when, condition in zip(
                ("evolve", "win", "death", "win"), ("more-deaths",) * 3 + ("fewer-deaths",), strict=True
            )
        ),
        **LONGEST_WORDS,
    ),
    replace(
        GUARD,
        cost=12,
        strength=20,
        life=20,
        traits=VOCABULARIES["amber"].traits,
        abilities=tuple(
            Ability(when, "life", "other-own-allies", "less-life", -10, "dead-allies", element="coin")
            for when in ("arrive", "death", "turn-start", "turn-end")
        ),
        **LONGEST_WORDS,
    ),
]

OVERFLOWING = """async width => {
  for (const card of document.querySelectorAll(".card")) card.style.width = `${width}px`;
  await Promise.all(["", "bold", "italic"].map(style => document.fonts.load(`${style} 1em "Alegreya Sans"`)));
  const within = (inner, outer) => inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2
    && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const faults = [];
  for (const card of document.querySelectorAll(".card")) {
    for (const part of card.querySelectorAll(".card-name, .card-stats")) {
      const words = new Range();
      words.selectNodeContents(part);
      if (!within(words.getBoundingClientRect(), part.getBoundingClientRect())) faults.push(part.textContent);
    }
    const floor = card.querySelector(".card-stats")?.getBoundingClientRect().top
      ?? card.getBoundingClientRect().bottom - 0.03 * width;
    const text = card.querySelector(".card-text");
    if (text.getBoundingClientRect().bottom > floor + 1) faults.push(text.textContent);
  }
  return faults;
}"""


def show(page, cards):
    sheets = "".join(f'<link rel="stylesheet" href="/static/css/{name}.css">' for name in ("tokens", "card"))
    faces = "".join(render_face(replace(card, picture="")) for card in cards)
    page.set_content(f"<!doctype html>{sheets}{faces}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_fit_on_shipped_cards_and_on_the_fullest(visit, language):
    assert not any(card_problems(VOCABULARIES[card.game], card) for card in FULLEST)
    page = visit("/healthz")
    with translation.override(language):
        show(page, [*FULLEST, *(card for game in VOCABULARIES for card in shipped_cards(game).values())])
    assert {width: page.evaluate(OVERFLOWING, width) for width in WIDTHS} == {width: [] for width in WIDTHS}


def test_a_smaller_card_drops_its_flavour_and_then_its_rules(visit):
    page = visit("/healthz")
    show(page, [SQUIRREL])
    for width, shown in {200: [True, True], 130: [True, False], 70: [False, False]}.items():
        page.evaluate(OVERFLOWING, width)
        assert [page.is_visible(f".card-text > {tag}") for tag in ("span", "i")] == shown
        assert page.locator(".card").bounding_box()["height"] == pytest.approx(width * 88 / 63, abs=1)
