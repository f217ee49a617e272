import json
import os
import resource
import shutil
from contextlib import contextmanager
from random import Random

import pytest

from battlemap.battle.battle import Battle
from battlemap.files.document import FileError
from battlemap.files.saves import shelf
from battlemap.files.saves.autosave import Autosave
from battlemap.files.saves.lines import MAX_BYTES, sealed
from battlemap.files.saves.opening import open_file
from battlemap.files.saves.reading import load_save
from battlemap.files.saves.writing import TakenError, save_as
from tests.battle.duels import duel, played, step
from tests.files.saves.killing import killed_and_reopened


@pytest.fixture
def battle():
    return played(Battle(duel("d6"), 1), 6)


@pytest.fixture
def path(battle, tmp_path):
    return save_as(battle, tmp_path / "a.battle").path


def rewrite(path, edit):
    """Change the records, and put their checksums right."""
    records = [json.loads(line) for line in path.read_bytes().splitlines()]
    edit(records)
    lines, checksum = [], 0
    for record in records:
        line, checksum = sealed({key: value for key, value in record.items() if key != "sum"}, checksum)
        lines.append(line)
    path.write_bytes(b"".join(lines))


@contextmanager
def disk_full_at(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_killed_battle_reopens_at_most_one_action_behind():
    assert max(killed_and_reopened(seed) for seed in range(2)) <= 1


def test_a_save_cut_anywhere_opens_at_its_last_whole_step(battle, path):
    raw = path.read_bytes()
    opening = len(b"".join(raw.splitlines(keepends=True)[:4]))
    for length in Random(1).sample(range(opening, len(raw)), 12):
        path.write_bytes(raw[:length])
        assert load_save(path).battle.history == battle.history[: raw[: length + 1].count(b"\n") - 3]


@pytest.mark.parametrize("spoil", [lambda line: b"", lambda line: line.replace(b"1", b"2", 1), lambda line: b"\0" * 99])
def test_damage_is_found_with_its_line_and_the_state_before_it_offered(battle, path, spoil):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:6], spoil(lines[6]), *lines[7:]]))
    saved = load_save(path)
    assert saved.warning.startswith(f"{path}:7: ")
    assert saved.battle.history == battle.history[:3]


def test_a_save_survives_an_editor_and_a_new_name(battle, path):
    other = path.with_name("mailed.txt")
    other.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    saved = open_file(str(other))
    assert (saved.damage, saved.battle.history) == (None, battle.history)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"battlemap":"save","format":2}', ":1: a newer battlemap"),
        (b"name: Not a save", ":1: this is not the first line"),
        (b"[" * 100_000, ":1: this line is nested too deeply"),
        (b"", "ends before"),
    ],
    ids=range(4),
)
def test_what_cannot_be_opened_says_why(path, content, words):
    path.write_bytes(content)
    with pytest.raises(FileError, match=words):
        open_file(str(path))


def test_a_huge_file_is_refused_unread(path):
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(FileError, match="limit of 200 MB"):
        load_save(path)


@pytest.mark.parametrize("name", ["Popen", "os.system", "Battle", "Hull"])
def test_a_save_builds_only_what_belongs_in_each_place(path, name):
    rewrite(path, lambda records: records[-1]["events"][0][0].update({"$": name}))
    assert f"expected Event, not '{name}'" in load_save(path).warning


def test_a_saves_text_cannot_steer_a_terminal(path):
    rewrite(path, lambda records: records[1]["scenario"].update(name="A\x1b[2J\ud800"))
    assert load_save(path).battle.scenario.name == "A\ufffd[2J\ufffd"


def test_any_wrong_value_gives_a_battle_or_a_message(path):
    raw, rng, complaints = path.read_bytes(), Random(1), 0

    def spoil(node):
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if node[key] and isinstance(node[key], dict | list) and rng.random() < 0.85:
            return spoil(node[key])
        node[key] = rng.choice([None, -1, 10**30, 0.5, "x", "inf", [], [[]], {}, {"#": 10**9}, {"$": "Pose"}])
        return None

    for _ in range(60):
        path.write_bytes(raw)
        rewrite(path, lambda records: spoil(rng.choice(records)))
        try:
            complaints += bool(load_save(path).damage)
        except FileError:
            complaints += 1
    assert complaints > 20


def test_a_file_is_overwritten_only_when_asked(battle, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(TakenError):
        save_as(battle, tmp_path / "notes")
    with disk_full_at(100), pytest.raises(FileError, match="cannot be written"):
        save_as(battle, tmp_path / "notes", overwrite=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]
    save_as(battle, tmp_path / "notes", overwrite=True)
    assert load_save(tmp_path / "notes").battle.now == battle.now


def test_a_full_disk_is_reported_loses_nothing_and_is_caught_up_with(battle):
    autosave = Autosave(battle)
    step(battle)
    safe = battle.now
    with disk_full_at(autosave.path.stat().st_size + 40):
        played(battle, 3)
    assert "cannot be written" in str(autosave.problem)
    assert load_save(autosave.path).battle.now == safe
    step(battle)
    saved = load_save(autosave.path)
    assert (autosave.problem, saved.damage, saved.battle.history) == (None, None, battle.history)


def test_an_autosave_waits_for_its_folder_and_outlives_it(battle, home):
    (home / "autosaves").touch()
    autosave = Autosave(battle)
    step(battle)
    assert autosave.problem
    (home / "autosaves").unlink()
    assert autosave.sync()
    shutil.rmtree(home / "autosaves")
    step(battle)
    assert load_save(shelf.to_continue().path).battle.history == battle.history


@pytest.mark.parametrize("order", [(0, 1, 0, 1), (1, 0, 1, 0)])
def test_two_programs_that_carry_on_one_autosave_each_keep_their_own(battle, order):
    first = Autosave(battle)
    step(battle)
    saved = load_save(first.path)
    both = first, Autosave(saved.battle, saved)
    for who in order:
        step(both[who].battle, ("rookie", "random")[who])
    for each in both:
        assert load_save(each.path).battle.history == each.battle.history


def test_continuing_keeps_an_autosaves_name_and_mends_a_torn_end(battle):
    Autosave(battle)
    played(battle, 2)
    path = shelf.to_continue().path
    os.truncate(path, path.stat().st_size - 9)
    saved = load_save(path)
    Autosave(saved.battle, saved)
    step(saved.battle)
    assert [each.path for each in shelf.shelf()] == [path]
    assert load_save(path).battle.history == battle.history


def test_playing_on_from_a_named_save_leaves_it_alone(battle):
    path = save_as(battle, shelf.named_save("../Friday: part 1")).path
    before, saved = path.read_bytes(), load_save(path)
    autosave = Autosave(saved.battle, saved)
    step(saved.battle)
    assert (path.parent, path.read_bytes()) == (shelf.saves_folder(), before)
    assert load_save(autosave.path).battle.history == saved.battle.history


def test_the_shelf_keeps_the_newest_autosaves_and_every_named_save(battle, monkeypatch):
    monkeypatch.setattr(shelf, "KEPT", 2)
    paths = [save_as(battle, shelf.autosaves_folder() / "mine.battle").path]
    for age, steps in enumerate((1000, 1, 1, 1)):
        os.utime(paths[-1], (age, age))
        autosave = Autosave(battle.branch(3))
        played(autosave.battle, steps)
        paths.append(autosave.path)
    assert [each.path for each in shelf.shelf()] == [paths[4], paths[3], paths[1], paths[0]]
    assert shelf.to_continue()[:5] == (paths[4], "Duel", "d6", 1, False)
