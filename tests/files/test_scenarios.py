import os
import re

import pytest
from PIL import Image

from battlemap.data import ASSETS
from battlemap.files.document import MAX_BYTES, FileError
from battlemap.files.scenarios import bundled, check_file, load_scenario
from battlemap.rules import RULESETS

CLEAN = """\
name: Canyon chase
rules: d6
map:
  kind: bands
  size: [3000, 1200]
  ground: very-difficult
  walls:
    - [[0, 300], [900, 340]]
sides:
  - name: Rebels
    vehicles:
      - id: rhen
        type: snowspeeder
        at: [200, 600]
        heading: 10
        speed: all-out
  - name: Empire
    vehicles:
      - id: scout
        at: [1000, 600]
        type:
          name: Patrol airspeeder
          move: 200
          body: 1D+2
          weapons:
            - name: Guns
              arcs: [back, left]
              fire_control: 3D
              range: 10-50/100/200/1500
              damage: 4D+2
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_scenario(str(path))

    return load


@pytest.mark.parametrize("path", [*bundled().values(), *ASSETS.glob("vehicles/*/*.yaml")], ids=lambda path: path.stem)
def test_every_bundled_file_is_valid_and_has_its_art(path):
    assert check_file(str(path)).startswith("scenario" if path.parent.name == "maps" else "vehicle")
    for art in re.findall(r"\bart: ([\w-]+)", path.read_text(encoding="utf-8")):
        assert (ASSETS / "art" / f"{art}.svg").is_file()


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("rules: d6", "Rules: D6"),
        ("very-difficult", "Very Difficult"),
        ("snowspeeder", "Snow Speeder"),
        ("all-out", "All Out"),
        ("fire_control", "Fire Control"),
        ("1D+2", "1d + 2"),
        ("heading: 10", "heading: 010"),
        ("heading: 10", "heading: 10°"),
        ("[back, left]", "Rear, Left"),
        ("10-50/100/200/1500", "10–50 / 100 / 200 / 1,500 m"),
        ("10-50/100/200/1500", "10-50/100/200/1.5 km"),
        ("name: Canyon", "# A title\n\n---\nname: Canyon"),
        ("name: Canyon", "\nFriday's battle\r\n=======\n\nname: Canyon"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        ("\n  ", "\n\u00a0\u00a0"),
        ("rules: ", "rules:\u00a0"),
        ("  walls:\n", "  zones:\n  walls:\n    -\n"),
        ("\n", "  \r\n\r\n"),
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(load, clean, typed):
    assert load(CLEAN.replace(clean, typed)).state == load(CLEAN).state


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_marks(load, encoding):
    assert load(CLEAN.encode(encoding)).state == load(CLEAN).state


@pytest.mark.parametrize("name", ["No", "1:30", "2027-13-45", "Équipe 赤"])
def test_a_name_stays_as_typed(load, name):
    assert load(CLEAN.replace("Rebels", name)).state.sides[0] == name


def test_the_first_side_is_human_unless_told_otherwise(load):
    assert load(CLEAN).players["Rebels"] == "human"
    assert load(CLEAN).players["Empire"] != "human"


def test_a_vehicle_can_be_a_file_beside_the_scenario(load, tmp_path):
    (tmp_path / "skiff.yaml").write_text("name: Skiff\nrules: d6\nmove: 70\nbody: 1D\n")
    assert load(CLEAN.replace("snowspeeder", "skiff.yaml")).state.vehicles["rhen"].design.name == "Skiff"
    (tmp_path / "skiff.yaml").write_text("name: Skiff\nrules: d6\nmove: fast\nbody: 1D\n")
    with pytest.raises(FileError, match=r"skiff\.yaml:3: move: expected a number"):
        load(CLEAN.replace("snowspeeder", "skiff.yaml"))


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("kind", ["bands", "squares"])
def test_only_the_required_keys(load, rules, kind):
    least = f"name: Least\nrules: {rules}\nmap: {{kind: {kind}, size: [90, 90], scale: character}}\nsides:\n"
    least += "  - vehicles: [{id: one, type: at-st, at: [20, 20]}]\n"
    assert load(least).state.sides == ("Side 1",)
    for at in "[91, 20]", "[20, -1]":
        with pytest.raises(FileError, match=r"yaml:5: 'one' is off the map"):
            load(least.replace("[20, 20]", at))
    with pytest.raises(FileError, match=r"yaml:5: 'one'.* inside a wall or an obstacle"):
        load(least.replace("scale: character", "obstacles: [{at: [21, 21], radius: 9}]"))


def test_a_reinforcement_may_be_due_where_another_starts(load):
    assert load(CLEAN.replace("[200, 600]", "[1000, 600]\n        round: 2")).state.reserves


def test_someone_elses_scenario_cannot_reach_the_users_files(load, tmp_path, home):
    Image.new("RGB", (4, 4)).save(home / "private.png")
    (tmp_path / "link.png").symlink_to(home / "private.png")
    for name in home / "private.png", os.path.relpath(home / "private.png", tmp_path), "link.png":
        for mark in "", "#0123456789abcdef":
            with pytest.raises(FileError, match="not in this file's folder"):
                load(CLEAN.replace("  kind:", f"  picture: {name}{mark}\n  kind:"))
        with pytest.raises(FileError, match="not in this file's folder"):
            load(CLEAN.replace("move: 200", f"move: 200\n          art: {name}"))
    for private in "rules: hunter2", "hunter2: 1\nhunter2: 2", "key: *hunter2":
        (home / "private.yaml").write_text(private)
        with pytest.raises(FileError, match="not a vehicle file") as refusal:
            load(CLEAN.replace("snowspeeder", str(home / "private.yaml")))
        assert "hunter2" not in str(refusal.value)


def test_anchors_and_merges(load):
    shared = CLEAN.replace("      - id: rhen", "      - &lead\n        id: rhen").replace(
        "  - name: Empire", "      - {<<: *lead, id: wing, at: [200, 700]}\n  - name: Empire"
    )
    assert load(shared).state.vehicles["wing"].pose == ((200, 700), 10)


@pytest.mark.parametrize(
    ("clean", "wrong", "message"),
    [
        ("snowspeeder", "snowspeder", "13: unknown D6 vehicle 'snowspeder'; did you mean 'snowspeeder'?"),
        ("heading", "haeding", "15: unknown key 'haeding'; did you mean 'heading'?"),
        ("all-out", "cruisng", "16: speed: unknown speed 'cruisng'; did you mean 'cruising'?"),
        ("back,", "bakc,", "27: arcs: unknown arc 'bakc'; did you mean 'back'?"),
        ("4D+2", "4D6", "30: damage: '4D6' is not a die code"),
        ("heading: 10", "heading: nan", "15: heading: expected a finite number"),
        ("heading: 10", "heading: 10\n        Heading: 20", "16: 'Heading' is given twice; the first is on line 15"),
        ("        at: [200, 600]\n", "", "12: 'at' is missing"),
        ("[200, 600]", "[200, 6000]", "14: 'rhen' is off the map"),
        ("[200, 600]", "[0, 300]", "14: 'rhen' starts inside a wall"),
        ("[200, 600]", "[1000, 600]", "20: 'scout' starts on top of 'rhen'"),
        ("[200, 600]", "[1,000]", "14: '1,000' reads as two numbers"),
        ("[3000, 1200]", "[3,500, 1,200]", "5: size: expected two numbers"),
        ("id: scout", "id: Rhen", "19: another vehicle is already called 'Rhen'"),
        ("10-50/100/200/1500", "50/20/10", "29: range: the ranges in '50/20/10' must rise"),
        ("  kind", "  picture: lost.png\n  kind", "4: the picture"),
        ("heading", '"\\e[2J"', "15: unknown key '\ufffd[2J'"),
        ("move: 200", "move: 200\n          art: xwig", "24: art: unknown art 'xwig'; did you mean 'x-wing'?"),
        ("  kind", "\tkind", "4: not valid YAML"),
        ("name: Canyon", "round_limit 5\nname: Canyon", "2: not valid YAML"),
        ("name: Rebels", 'name: "Red\\e[31m"', "10: name: expected text without control characters"),
    ],
)
def test_a_wrong_file_gets_its_line_and_cause(load, clean, wrong, message):
    with pytest.raises(FileError, match=re.escape(f"mine.yaml:{message}")):
        load(CLEAN.replace(clean, wrong))


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 60))
CROWD = CLEAN.replace("    vehicles:\n", "    vehicles:\n" + "      - {id: a, type: at-at, at: [1, 1]}\n" * 300)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("- a list", "expected keys"),
        (b"name: caf\xe9 au lait", "save it as UTF-8"),
        ("[" * 30 + "]" * 30, "nested deeper"),
        ("[" * 100_000, "nested deeper"),
        (ALIAS_BOMB, "counting what aliases repeat"),
        ("#" * (MAX_BYTES + 1), "larger than the limit"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]", "counting what aliases repeat"),
        (CLEAN.replace("  walls:", f"  zones: [{'x, ' * 1001}]\n  walls:"), "zones: more than the limit of 1,000"),
        (CROWD, "limit of 500 vehicles"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_what_is_no_scenario_or_past_a_limit_is_refused(load, content, cause):
    with pytest.raises(FileError, match=cause):
        load(content)
