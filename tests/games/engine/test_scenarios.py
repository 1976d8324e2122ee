import json
from io import StringIO
from pathlib import Path

import msgspec
import pytest
from django.core.management import CommandError, call_command

from games.engine.scenario import Scenario, play_scenario

FOLDER = Path(__file__).parents[2] / "scenarios"
LEAF_BEATS_WATER = json.loads((FOLDER / "oracion/o18-leaf-rolls-one-more-d6-against-water.json").read_text())


def all_scenarios():
    for path in sorted(FOLDER.rglob("*.json")):
        document = json.loads(path.read_bytes())
        for number, raw in enumerate(document if isinstance(document, list) else [document]):
            yield pytest.param(raw, id=f"{path.parent.name}/{path.stem}/{number}")


@pytest.mark.parametrize("raw", list(all_scenarios()))
def test_scenario(raw):
    play_scenario(msgspec.convert(raw, Scenario))


def failure_of(tmp_path, text):
    (tmp_path / "case.json").write_text(text)
    out = StringIO()
    with pytest.raises(CommandError):
        call_command("scenario", tmp_path, stdout=out)
    return out.getvalue()


def test_the_command_takes_files_and_folders():
    out = StringIO()
    call_command("scenario", FOLDER / "amber", next((FOLDER / "oracion").iterdir()), stdout=out)
    assert out.getvalue().endswith(" passed, 0 failed\n")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"steps": [{"expect": {"a": {"deaths": 3}}}]}, "step 1: a.deaths should be 3, but is 0"),
        ({"steps": [{"expect": {"a": {"tools": [{}]}}}]}, "a.tools should be [{}], but is []"),
        ({"steps": [{"expect": {"a": {"luck": 0}}}]}, "the position has no a.luck"),
        ({"steps": ["a pass"]}, "step 1: “pass” is not legal now; a's moves are ['deploy carp']"),
        ({"steps": [{"refuse": "a deploy carp"}]}, "should be refused"),
        ({"steps": ["c pass"]}, "does not begin with a seat"),
        ({"steps": [{"expct": {}}]}, "unknown field `expct`"),
        ({"steps": []}, "dice left over"),
        ({"dice": {}}, "step 4: a has no d10 left"),
        ({"decks": {"a": ["ghost"], "b": []}}, "'ghost'"),
        ({"game": "chess"}, "no game “chess”"),
    ],
)
def test_a_failure_names_its_file_step_and_difference(tmp_path, change, message):
    report = failure_of(tmp_path, json.dumps([LEAF_BEATS_WATER, LEAF_BEATS_WATER | change]))
    assert "case.json" in report
    assert message in report
    assert "1 passed, 1 failed" in report


def test_a_file_that_is_not_json_fails(tmp_path):
    assert "cannot be read" in failure_of(tmp_path, "{")
