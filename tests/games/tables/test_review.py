import pytest

from games import play
from games.engine.storage import load_events
from games.models import Game
from games.play.history import moves_of
from tests.games.sitting import play_on, real_table, soup, start_game, users_of
from tests.games.tables.shown import words

pytestmark = pytest.mark.usefixtures("shipped")


def review(client, game):
    return soup(client.get(f"/games/{game.pk}/review/"))


def test_each_duel_has_its_odds_beside_its_result_and_they_add_up_to_luck(client):
    game = play_on(start_game("oracion"))
    page = review(client, game)
    rolls = [
        event for move in moves_of(game.pk) for event in load_events(move.events) if event.kind == "roll"
    ]
    for seat, luck in enumerate(page.select(".luck")):
        sides = page.select(f".reviewed-duel .pair > :nth-child({seat + 1})")
        own, other = ([roll for roll in rolls if roll.seat == one] for one in (seat, 1 - seat))
        assert [words(side.select_one(".total")).removeprefix("= ") for side in sides] == [
            str(roll.amount).replace("-", "−") for roll in own
        ]
        won = [bool(side.select(".won")) for side in sides]
        for mine, theirs, has_won in zip(own, other, won, strict=True):
            assert mine.amount == theirs.amount or has_won == (mine.amount > theirs.amount)
        chances = [int(side.strong.text.strip("<>≈%")) / 100 for side in sides]
        said = words(luck)
        assert f"Duels won: {sum(won)}," in said
        assert float(said.split("odds gave ")[1].split(". ")[0]) == pytest.approx(sum(chances), abs=0.1)
        assert f"came to {sum(face for roll in own for _, face, _ in roll.dice)}," in said


def test_a_duel_leads_to_the_table_just_before_its_roll(client):
    game = play_on(start_game("oracion"))
    duel = review(client, game).select_one(".reviewed-duel")
    table = soup(client.get(duel.a["href"]))
    assert table.select_one(".chance strong").text == duel.strong.text


def test_the_chart_follows_life_to_the_end(client):
    for seed in range(4):
        game = play_on(start_game("amber", seed=seed), seed=seed)
        page, table = review(client, game), real_table(game)
        rows = page.select(".listing")[-1].select("tbody tr")
        assert len(rows) == table.phase
        assert [int(cell.text.replace("−", "-")) for cell in rows[-1].select("td")] == [
            player.life for player in table.players
        ]
        assert len(page.select(".plot")[-1].select(".near circle")) == table.phase + 1


@pytest.mark.parametrize(("kind", "shown"), [("oracion", ".empty"), ("amber", ".plot")])
def test_a_game_conceded_at_once_has_a_review(kind, shown, client):
    game = start_game(kind)
    assert client.get(f"/games/{game.pk}/review/").url == game.get_absolute_url()
    play.concede(game.pk, users_of(game)[0].pk)
    assert review(client, game).select(shown)


@pytest.mark.parametrize("part", ["", "review/", "fairness/"])
def test_the_end_shows_the_seed_the_randomness_and_the_file_unless_the_dice_were_loaded(part, client):
    game = play_on(start_game("amber", seed=0xFACE))
    game.seats.filter(index=1).update(randomness="c0ffee")
    secrets = (game.seed, "c0ffee", f"/games/{game.pk}/file/")
    page = client.get(f"/games/{game.pk}/{part}").text
    assert all(secret in page for secret in secrets)

    Game.objects.update(mode="lesson")
    page = client.get(f"/games/{game.pk}/{part}").text
    assert not any(secret in page for secret in secrets)
