import pytest

from tests.cards.deck_helpers import page, shown

WITHOUT_A_RULING = {"O2", "O3", "O7", "O8", "O15", "O18", "A1", "A5", "A7", "A19"}
WITHOUT_A_RULING |= {"O23", "O25", "O26", "O27", "O28"}  # Their whole section is marked as ours.


@pytest.mark.parametrize("language", ["en", "cs", "fr"])
@pytest.mark.parametrize(("game", "letter", "last"), [("oracion", "O", 28), ("amber", "A", 23)])
def test_every_rule_has_its_anchor_and_rulings_are_marked(client, game, letter, last, language):
    rules = page(client.get(f"/rules/{game}/", headers={"Accept-Language": language})).select(".rule")
    assert [rule["id"] for rule in rules] == [f"{letter}{number}" for number in range(1, last + 1)]
    plain = {rule["id"] for rule in rules if not rule.select(".ruling")}
    assert plain == {number for number in WITHOUT_A_RULING if number[0] == letter}


def test_the_rules_show_a_published_card_of_each_kind(client):
    assert shown(client.get("/rules/oracion/")) == ["red-squirrel", "nudge"]


def test_only_the_two_games_have_rules(client):
    assert client.get("/rules/").url == "/rules/oracion/"
    assert client.get("/rules/chess/").status_code == 404
