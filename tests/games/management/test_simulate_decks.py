"""The decks that `simulate` plays with, beside the starters as they are."""

from random import Random

import pytest
from django.core.management import CommandError

from cards.sets import shipped_cards, shipped_set
from games.lab.field import shipped_field
from tests.games.management.test_simulate import simulate


def write_list(path, counts, language="en", encoding="utf-8"):
    names = {card_id: getattr(card.name, language) for card_id, card in shipped_cards("oracion").items()}
    path.write_text("".join(f"{count} {names[card]}\r\n" for card, count in counts.items()), encoding)


def test_a_deck_list_plays_as_the_starter_that_it_lists_however_it_was_saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    one, other = shipped_set("oracion").decks[:2]
    write_list(tmp_path / "mine.txt", one.cards)
    clean = simulate(f"--game oracion --games 20 --decks mine.txt {other.slug} --json")
    write_list(tmp_path / "mine.txt", dict(reversed(one.cards.items())), "cs", "utf-16")
    assert simulate(f"--game oracion --games 20 --decks mine.txt {other.slug} --json") == clean
    write_list(tmp_path / "mine.txt", other.cards)
    assert simulate(f"--game oracion --games 20 --decks mine.txt {other.slug} --json") != clean


@pytest.mark.parametrize(
    ("text", "reason"), [("3 Red Squirrel", "needs at least 15"), ("20 Red Squirrle", "Did you mean")]
)
def test_a_list_that_cannot_be_played_is_refused_with_the_reason(tmp_path, text, reason):
    (path := tmp_path / "deck.txt").write_text(text)
    with pytest.raises(CommandError, match=reason):
        simulate(f"--game oracion --decks {path} {path}")


def test_a_pile_of_rares_holds_nothing_else_and_at_most_three_copies():
    pile = shipped_field("amber").pile_of_rares(24, Random(0))
    assert len(pile) == 24
    assert {card.spec.rarity for card in pile} == {"rare"}
    assert max(map(pile.count, pile)) <= 3


def test_rares_and_mixed_decks_are_not_mirror_matches():
    results = [
        simulate(f"--game oracion --bots random random --games 30 --json {flag}")
        for flag in ("", "--rares", "--mixed")
    ]
    assert [result["games"] for result in results] == [30] * 3
    assert len({result["decisions"] for result in results}) == 3


def test_cards_are_compared_with_blanks_only_in_the_decks_that_hold_them():
    effects = simulate("--game oracion --bots random random --games 100 --blanks --json")["effects"]
    held = {(card, deck.slug) for deck in shipped_set("oracion").decks for card in deck.cards}
    assert set() < {(card, slug) for card, row in effects.items() for slug in row} <= held
    assert "±" in simulate("--game oracion --bots random random --games 20 --blanks")
