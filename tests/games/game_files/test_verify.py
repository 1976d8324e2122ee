"""The files in version-1/ were downloaded from the first release. Every later one must confirm them."""

import io
import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from games.engine.fair import FairChance, seed_hash
from games.game_files.checking import DifferenceError, check
from games.game_files.document import DEEPEST, LARGEST_FILE_MB, GameFileError, read
from tests.games.game_files import outsider
from tests.server import MANAGE

FILES = Path(__file__).parent / "version-1"


def sample(kind="oracion"):
    return json.loads((FILES / f"{kind}.json").read_bytes())


@pytest.fixture
def verify(tmp_path):
    """The exit status and what is printed."""

    def verify(content):
        path, out = tmp_path / "game.json", io.StringIO()
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        try:
            call_command("verify", path, stdout=out)
        except CommandError as error:
            return error.returncode, str(error)
        return 0, out.getvalue()

    return verify


@pytest.mark.parametrize("kind", ["oracion", "amber"])
def test_files_of_version_1_are_confirmed(verify, kind):
    file = sample(kind)
    status, said = verify(file)
    assert (status, said.split(":")[0]) == (0, "Confirmed")
    assert file["seed_hash"] in said
    assert file["seats"][0]["randomness"] in said
    assert outsider.confirms(file)


@pytest.mark.slow
def test_the_command_opens_no_database(tmp_path):
    env = os.environ | {"ORACION_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "oracion_site.settings"}
    env.pop("DATABASE_URL", None)
    done = subprocess.run([*MANAGE, "verify", FILES / "amber.json"], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert list(tmp_path.glob("*.sqlite3")) == []


def test_the_documented_example_is_right():
    page = (settings.ASSETS_DIR / "docs" / "fair-dice.md").read_text("utf-8")
    chance = FairChance("0" * 64, ["c0ffee", ""])
    for row in (
        f"Hash | `{seed_hash('0' * 64)}`",
        f"`{outsider.Stream('0' * 64, 'c0ffee', '').number():064x}`",
        f"cat | `{' '.join(chance.shuffled(0, ['ant', 'bee', 'cat', 'cat']))}`",
        f"a toss | `{chance.toss()}`",
        f"a d20 | `{chance.roll(0, 20)}`",
    ):
        assert row in page


def first(file, part, kind):
    return next(one for move in file["moves"] for one in move[part] if one["kind"] == kind)


def changing(part, kind, field, change):
    def forge(file):
        found = first(file, part, kind)
        found[field] = change(found[field])

    return forge


def dropping(part, kind):
    def forge(file):
        found = first(file, part, kind)
        next(move for move in file["moves"] if found in move[part])[part].remove(found)

    return forge


def cut_after_the_deal(file):
    del file["moves"][1:]


def another_seed(file):
    file.update(seed="1" * 64, seed_hash=seed_hash("1" * 64))


def swapped_card(file):
    file["seats"][1]["deck"][0] = "ace"


FORGERIES = [
    (lambda file: file.update(seed="1" * 64), "The seed's hash is"),
    (lambda file: file.update(seed_hash="1" * 64), "but the file gives 1111"),
    (another_seed, "Move 0: seat 0's shuffle at place 0 has"),
    (lambda file: file["seats"][1].update(randomness="00"), "Move 0: seat 0's shuffle at place 0 has"),
    (swapped_card, "has 0 of ace, but the deck list has 1"),
    (lambda file: file["seats"][0]["deck"].pop(), "but the deck list has"),
    (changing("draws", "shuffle", "result", lambda cards: cards[::-1]), "as card 1, but the seed gives"),
    (changing("draws", "toss", "result", lambda seat: 1 - seat), "Move 0: the toss at place"),
    (changing("draws", "roll", "result", lambda face: 99), "is given as 99, but the seed gives"),
    (changing("draws", "roll", "at", lambda at: at + 1), "skips part of the stream"),
    (changing("draws", "roll", "at", lambda at: at - 1), "uses part of the stream again"),
    (changing("draws", "roll", "seat", lambda seat: 1 - seat), "but the next draw is"),
    (dropping("draws", "roll"), "skips part of the stream"),
    (dropping("draws", "toss"), "has no toss"),
    (changing("events", "roll", "dice", lambda dice: [[6, 7, ""], *dice[1:]]), "rolling 7 on a d6"),
    (changing("events", "toss", "seat", lambda seat: 1 - seat), "winning the toss"),
    (changing("events", "draw", "card", lambda card: "ace"), "taking ace from the deck"),
    (dropping("events", "roll"), "but the next draw is"),
    (lambda file: file["moves"][0].update(events=[]), "no event shows seat 0's shuffle"),
    (lambda file: file["moves"][1]["events"].append(first(file, "events", "roll")), "has no draw left"),
    (lambda file: file["moves"].pop(1), "Move 1: it is missing"),
    (cut_after_the_deal, "places of the stream, but its moves account for"),
]


@pytest.mark.parametrize(("forge", "named"), FORGERIES)
def test_a_forgery_is_named(verify, forge, named):
    file = sample()
    forge(file)
    status, said = verify(file)
    assert status == 1
    assert named in said
    assert not outsider.confirms(file)


def test_of_two_differences_the_first_is_named(verify):
    file = sample()
    duels = [move for move in file["moves"][1:] if move["draws"]]
    for move in duels[1:]:
        move["draws"][0]["result"] = 99
    assert len(duels) > 2
    assert f"Move {duels[1]['number']}: " in verify(file)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1250"])
def test_a_file_that_was_saved_again_reads_the_same(verify, encoding):
    text = json.dumps(sample(), indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert "Žofie" in text
    assert verify(f"\r\n{text}\r\n".encode(encoding)) == verify(sample())


@pytest.mark.parametrize("spelling", [float, str])
def test_numbers_may_have_a_point_or_quotes_and_unknown_fields_are_ignored(verify, spelling):
    file = json.loads(json.dumps(sample()), parse_int=spelling) | {"comment": ["mine"]}
    assert verify(file) == verify(sample())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"<!doctype html>", "not JSON"),
        (b'{"format": "oracion-game", ', "not all of it"),
        (b"PK\x03\x04", "ZIP archive"),
        (b"[]", "not a game file"),
        (b"9" * 5000, "not"),
        (b"[" * 200_000, "nested more than"),
        (b"[" * (DEEPEST + 1) + b"]" * (DEEPEST + 1), "nested more than"),
        (b" " * (LARGEST_FILE_MB * 10**6 + 1), "larger than"),
        ({"version": 4}, "only up to version 3"),
        ({"seed": "secret"}, "$.seed"),
        ({"id": "\x1b[2J"}, "$.id"),
        ({"moves": []}, "$.moves"),
        ({"stream_length": 10**30}, "$.stream_length"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_checked_is_refused_with_its_cause(verify, content, cause):
    status, said = verify(sample() | content if isinstance(content, dict) else content)
    assert status == 2
    assert cause in said


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_path_that_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(CommandError, match="cannot be read"):
        call_command("verify", tmp_path / name)


@given(st.binary() | st.text('[]{}",:\\u0d8e9.-').map(str.encode))
def test_any_bytes_are_refused_without_a_traceback(data):
    with pytest.raises(GameFileError):
        read(io.BytesIO(data))


VALUES = st.recursive(
    st.none()
    | st.integers(-1, 3)
    | st.integers()
    | st.floats()
    | st.sampled_from(["toss", "roll", "draw", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("kind"), inner),
    max_leaves=4,
)


def slots(value):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(part, dict | list):
            yield from slots(part)


@given(st.sampled_from(["oracion", "amber"]), st.randoms(use_true_random=True), st.lists(VALUES, max_size=3))
def test_a_damaged_file_gives_no_traceback_and_is_confirmed_only_if_the_outsider_agrees(kind, random, values):
    file = sample(kind)
    for value in values:
        holder, key = random.choice(list(slots(file)))
        holder[key] = value
    with suppress(GameFileError, DifferenceError):
        check(read(io.BytesIO(json.dumps(file).encode())))
        assert outsider.confirms(file)
