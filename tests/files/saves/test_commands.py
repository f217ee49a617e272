import json

import pytest
from typer.testing import CliRunner

from battlemap.cli import parser
from battlemap.files.saves.reading import load_save
from tests.files.saves.samples import FOLDER

BOTS = ("--bot", "Rebels=random", "--bot", "Empire=rookie")


def call(*words):
    return CliRunner().invoke(parser(), [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def whole(tmp_path):
    """What a battle prints. Its save is then cut off in the middle of a line."""
    printed = call("run", "hoth-walkers", "--seed", 3, *BOTS, "--json", "--save", tmp_path / "a").stdout
    assert "save of '" in call("check", tmp_path / "a").stdout
    lines = (tmp_path / "a").read_bytes().splitlines(keepends=True)
    (tmp_path / "a").write_bytes(b"".join(lines[:20])[:-30])
    return printed


def test_run_carries_a_save_on_with_the_same_dice_and_bots(whole, tmp_path):
    before, checked = (tmp_path / "a").read_bytes(), call("check", tmp_path / "a")
    assert (checked.exit_code, "a:20: this line is cut short" in checked.stderr) == (2, True)
    again = call("run", tmp_path / "a", "--json")
    assert (again.stdout, (tmp_path / "a").read_bytes()) == (whole, before)
    assert "last good state" in again.stderr
    assert call("run", tmp_path / "a", "--json", "--save", tmp_path / "a").stdout == whole
    assert load_save(tmp_path / "a").battle.state.result


def test_run_overwrites_only_when_asked(tmp_path):
    (tmp_path / "a").write_text("mine")
    words = "run", FOLDER / "format-1-d6.battle", "--save", tmp_path / "a"
    refused = call(*words)
    assert (refused.exit_code, refused.stdout, (tmp_path / "a").read_text()) == (2, "", "mine")
    assert "--overwrite" in refused.stderr
    assert call(*words, "--overwrite").exit_code == 0
    assert call(*words[:-1], tmp_path, "--overwrite").exit_code == 2


def test_run_takes_over_from_people_and_their_dice():
    lines = call("run", FOLDER / "format-1-saga.battle", "--json").stdout.splitlines()
    assert "winner" in json.loads(lines[-1])
