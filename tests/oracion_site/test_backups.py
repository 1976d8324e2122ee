import asyncio
import json
from random import Random
from zipfile import ZipFile

import pytest

from tests.client import Client, play_out
from tests.releases.visit import assert_whole, make_sample
from tests.server import Server, refusal

pytestmark = pytest.mark.slow

# Starter decks' entries are written again at every start, under new numbers.
EVERY_ROW = """
import json
from django.apps import apps
print(json.dumps({
    model._meta.db_table: sorted(
        json.dumps(row | {"id": 0} if model is DeckEntry else row, default=str, sort_keys=True)
        for row in model._base_manager.values()
    )
    for model in apps.get_models(include_auto_created=True)
}))
"""
TORN_GAMES = """from games.play.history import moves_of
print([game for game in Game.objects.all() if len(moves_of(game.pk)) != game.move_count + 1])"""


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    site = Server(tmp_path_factory.mktemp("sample"))
    site.contents, site.backup = make_sample(site), site.data_dir / "backup.zip"
    site.command("backup", site.backup)
    return site


def restored(backup, folder, postgresql=None):
    settings = {"DATABASE_URL": postgresql.new_database()} if postgresql else {}
    server = Server(folder, ORACION_COMPUTER_PACE="0", ORACION_RATE_LIMITS="off", **settings)
    server.command("restore", backup)
    return server


def test_a_site_moves_to_postgresql_and_back_with_every_row_the_same(sample, tmp_path, postgresql):
    original = json.loads(sample.run(EVERY_ROW))
    moved = restored(sample.backup, tmp_path / "there", postgresql)
    assert json.loads(moved.run(EVERY_ROW)) == original
    moved.command("backup", tmp_path / "moved.zip")
    assert json.loads(restored(tmp_path / "moved.zip", tmp_path / "back").run(EVERY_ROW)) == original


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_site_is_backed_up_while_people_play(sample, tmp_path, request, database):
    postgresql = request.getfixturevalue("postgresql") if database == "postgresql" else None
    backup = tmp_path / "live.zip"

    async def back_up_in_play(server):
        async with Client(server.url) as guest:
            game = await guest.start("amber", "computer")
            backing_up = asyncio.create_task(asyncio.to_thread(server.command, "backup", backup))
            while not backing_up.done():
                await play_out(guest, await guest.start("amber", "computer"), Random(1))
            await backing_up
            return game, guest.http.cookies

    async def seat_is_kept(server, game, cookies):
        async with Client(server.url) as guest:
            guest.http.cookies = cookies
            return (await guest.table(game)).moves_made is not None

    with restored(sample.backup, tmp_path / "live", postgresql) as live:
        game, cookies = asyncio.run(back_up_in_play(live))
    assert backup.stat().st_mode & 0o077 == 0

    copy = restored(backup, tmp_path / "copy", postgresql)
    assert copy.run(TORN_GAMES) == "[]"
    with copy:
        assert asyncio.run(seat_is_kept(copy, game, cookies))  # A login needs the same secret key.
        assert_whole(copy, sample.contents)


def test_a_site_in_use_is_not_overwritten(sample):
    assert "already has data" in refusal(sample, "restore", sample.backup)


def test_a_file_that_cannot_be_restored_is_refused_and_the_next_try_works(sample, tmp_path):
    def changed(name, change):
        with ZipFile(sample.backup) as source, ZipFile(tmp_path / "changed.zip", "w") as target:
            for part in source.namelist():
                target.writestr(part, change(source.read(part)) if part == name else source.read(part))
        return tmp_path / "changed.zip"

    server = Server(tmp_path / "site")
    (tmp_path / "cut.zip").write_bytes(sample.backup.read_bytes()[:-500])
    assert "is damaged" in refusal(server, "restore", tmp_path / "cut.zip")
    later = changed("manifest.json", lambda text: text.replace(b"0001_initial", b"9999_later"))
    assert "later release" in refusal(server, "restore", later)
    no_users = changed("tables/accounts_user.jsonl", lambda text: text.splitlines()[0])
    assert "refuses a row" in refusal(server, "restore", no_users)
    assert "Users: 2. Games: 7." in server.command("restore", sample.backup).stdout


def test_a_failed_backup_leaves_the_last_one(tmp_path):
    (tmp_path / "last.zip").write_text("the last one")
    assert "no site to back up" in refusal(Server(tmp_path / "empty"), "backup", tmp_path / "last.zip")
    assert (tmp_path / "last.zip").read_text() == "the last one"
