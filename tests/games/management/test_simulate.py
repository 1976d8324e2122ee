import json
from io import StringIO
from math import comb

import pytest
from django.core.management import CommandError, call_command

from cards.spec.amber import ELEMENTS


def simulate(arguments):
    out = StringIO()
    call_command("simulate", "--workers=1", *arguments.split(), stdout=out, stderr=StringIO())
    if "--json" not in arguments:
        return out.getvalue()
    return {key: value for key, value in json.loads(out.getvalue()).items() if key != "cpu_seconds"}


@pytest.mark.slow
def test_a_seed_gives_one_result_whatever_the_number_of_workers():
    alone = simulate("--game oracion --bots normal random --games 41 --seed 7 --json")
    assert sum(alone["wins"]) + alone["draws"] == alone["games"] == 41
    assert simulate("--game oracion --bots normal random --games 41 --seed 7 --json --workers 2") == alone
    assert simulate("--game oracion --bots normal random --games 41 --seed 8 --json") != alone


@pytest.mark.slow
def test_the_matrix_has_every_pair_from_both_sides():
    result = simulate("--game amber --bots random random --games 6 --matrix --json")
    assert set(result["scores"]) > set(ELEMENTS)
    assert result["games"] == 6 * comb(len(result["scores"]), 2)
    assert result["scores"]["cup"]["bow"] + result["scores"]["bow"]["cup"] == pytest.approx(1)


@pytest.mark.slow
def test_the_survey_lists_cards_and_a_blank_one():
    report = simulate("--game oracion --bots random random --games 200 --cards")
    assert "red-squirrel" in report
    assert "(blank)" in report


def test_an_unknown_deck_is_named_with_those_that_exist():
    with pytest.raises(CommandError, match=r"“wand”.*sword"):
        simulate("--game amber --decks wand cup")


def test_the_sites_own_cards_can_be_used(shipped):
    assert "4 games" in simulate("--game amber --games 4 --site")


@pytest.mark.slow
def test_the_coach_counts_each_sides_mistakes():
    result = simulate("--game amber --bots random random --coach --games 1 --json")
    assert len(result["mistakes"]) == 2
    assert sum(result["mistakes"]) > 0


def test_three_or_four_bots_play_for_places():
    result = simulate("--game oracion --bots normal random random random --games 24 --json")
    assert sum(result["wins"]) + result["draws"] == 24
    assert [sum(counts) for counts in result["places"]] == [24] * 4
    assert result["wins"][0] == max(result["wins"])
    with pytest.raises(CommandError, match="for 2 players"):
        simulate("--game amber --bots random random random")
