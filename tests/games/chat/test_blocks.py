"""What can be done about someone who is blocked already."""

from games.chat.actions import block
from games.models import Block, ChatLine, Report
from tests.games.sitting import client_of, new_user, soup, start_game


def reportable(user):
    """Return the rows that the link beside the user's one block leads to."""
    client = client_of(user)
    link = soup(client.get("/blocks/")).select_one(".blocks a")["href"]
    return soup(client.get(f"/blocks/{link}")).select("#report li")


def test_someone_who_is_blocked_can_still_be_reported(table):
    line = table.say(table.critic, "Rude")
    table.post(table.fan, f"{line.pk}/block/")
    (row,) = reportable(table.fan)
    answer = client_of(table.fan).post(row.button["formaction"], {"from_blocks": ""}, follow=True)
    assert (answer.redirect_chain, "Thank you" in answer.text) == ([("/blocks/", 302)], True)
    assert (Report.objects.get().line, row.bdi.text) == (line, "Rude")


def test_h16_only_lines_that_the_blocker_could_read_before_the_block_are_offered(table):
    finished = table.game
    table.say(table.critic, "Readable")
    table.end()
    running, foreign = start_game(players=[table.player, new_user()]), start_game()
    for game in running, foreign:
        ChatLine.objects.create(game=game, author=table.critic, by_spectator=True, text="Never read")
    client_of(table.player).post("/blocks/", {"username": table.critic.username})
    ChatLine.objects.create(game=finished, author=table.critic, by_spectator=True, text="After the block")
    assert [row.bdi.text for row in reportable(table.player)] == ["Readable"]
    assert "Readable" not in client_of(table.player).get("/blocks/").text
    assert "Readable" not in client_of(table.fan).get("/blocks/", {"report": Block.objects.get().pk}).text


def test_a_profile_offers_to_unblock_someone_who_is_blocked(db):
    client, other = client_of(new_user()), new_user()
    offers = []
    for _ in range(3):
        form = soup(client.get(other.get_absolute_url())).select_one(".block-player")
        offers.append(form.button.text)
        client.post(form["action"], {"username": other.username})
    assert offers == ["Block this person", "Unblock", "Block this person"]


def test_h23_unblocking_after_the_login_has_ended_says_so(client, db):
    assert "Your login has ended" in client.post("/blocks/1/undo/", follow=True).text


def test_a_block_is_announced_once_however_many_chats_it_changes(table, django_capture_on_commit_callbacks):
    for game in table.game, start_game():
        ChatLine.objects.create(game=game, author=table.critic, text="Rude")
    with django_capture_on_commit_callbacks() as announcements:
        block(table.fan.pk, table.critic.pk)
    assert len(announcements) == 1
