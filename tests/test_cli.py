import json

import pygame
import pytest
from typer.testing import CliRunner

from battlemap.battle.battle import Battle
from battlemap.cli import parser
from battlemap.files.saves.writing import save_as
from battlemap.files.scenarios import load_scenario

EXAMPLE = """\
name: Example
rules: d6
map: {kind: bands, size: [1000, 500], ground: moderate}
sides:
  - name: "[red]Rebels"
    vehicles:
      - id: rhen
        at: [100, 250]
        heading: 90
        crew: [{name: Rhen, post: pilot, operation: 4D, gunnery: 3D}]
        type:
          name: Airspeeder
          move: 200
          maneuverability: 2D
          body: 3D
          weapons: [{name: Laser cannons, fire_control: 3D, range: 10-50/100/200/500, damage: 4D+2}]
  - name: Empire
    vehicles:
      - {id: near, type: speeder-bike, at: [250, 250], heading: 90}
      - {id: far, type: speeder-bike, at: [425, 250], heading: 90}
"""
ORDERS = """\
- dice: [9, 4]
- {action: declare, vehicle: rhen, options: {Rhen: 1}}
- {action: fire, target: near}
- {answer: none, dice: [11]}
"""


@pytest.fixture
def battlemap(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "example.yaml").write_text(EXAMPLE)
    return lambda line: CliRunner().invoke(parser(), line.split())


def test_list(battlemap):
    first = json.loads(battlemap("list --json").stdout)[0]
    assert (first["name"], first["rules"], first["map"]) == ("hoth-walkers", "d6", "bands")
    assert "endor-chase" in battlemap("list").stdout


def test_check_reports_every_file(battlemap):
    done = battlemap("check missing.yaml example.yaml hoth-walker")
    assert done.exit_code == 2
    assert "example.yaml: scenario 'Example' is fine" in done.stdout
    assert "missing.yaml: no such file" in done.stderr
    assert "did you mean 'hoth-walkers'?" in done.stderr


def test_run_as_json(battlemap):
    records = [json.loads(line) for line in battlemap("run example.yaml --seed 4 --json").stdout.splitlines()]
    assert records[0]["sides"] == ["[red]Rebels", "Empire"]
    assert {"move", "fire"} <= {record.get("action") for record in records}
    assert records[-1]["winner"] in ("[red]Rebels", "Empire", None)
    assert records[-1]["rounds"] >= 1


def test_one_seed_prints_one_battle(battlemap):
    first, again, other = (
        battlemap(f"run example.yaml --seed {seed} --bot empire=Random").stdout for seed in (1, 1, 2)
    )
    assert first == again != other
    assert "[red]Rebels" in first


def test_orders_play_before_the_bots(battlemap, tmp_path):
    (tmp_path / "orders.yaml").write_text(ORDERS)
    assert "rolls 11 against 12" in battlemap("run example.yaml --orders orders.yaml").stdout


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("target: near", "target: neer", "orders.yaml:3: unknown target 'neer'; did you mean 'near'?"),
        ("action: fire", "action: ram", "orders.yaml:3: needs two actions"),
        ("[11]", "[2]", "orders.yaml:4: 6D cannot roll 2"),
        ("[11]", "[11, 3, 3, 3]", "orders.yaml:4: the orders end before"),
    ],
)
def test_wrong_orders_name_their_line(battlemap, tmp_path, right, wrong, message):
    (tmp_path / "orders.yaml").write_text(ORDERS.replace(right, wrong))
    done = battlemap("run example.yaml --orders orders.yaml")
    assert done.exit_code == 2
    assert message in done.stderr


def test_preview(battlemap):
    shot = json.loads(battlemap("preview example.yaml rhen near --json").stdout)
    hit = json.loads(battlemap("odds 6D --vs 12 --json").stdout)["p"]
    assert shot == {
        "legal": True,
        "reason": None,
        "band": "medium",
        "roll": "6D",
        "target": 12,
        "hit": pytest.approx(hit),
    }
    assert "Fire control" in battlemap("preview example.yaml rhen near").stdout


def test_preview_of_a_ram(battlemap):
    ram = json.loads(battlemap("preview example.yaml rhen far --ram --json").stdout)
    assert (ram["legal"], ram["roll"], ram["target"]) == (True, "5D", 22)


def test_preview_of_what_is_not_possible(battlemap):
    shot = json.loads(battlemap("preview example.yaml near rhen --json").stdout)
    assert (shot["legal"], shot["reason"], shot["hit"]) == (False, "not in the front arc", 0)


def test_preview_of_a_reinforcement(battlemap, tmp_path):
    before = battlemap("preview example.yaml rhen near --json").stdout
    (tmp_path / "example.yaml").write_text(EXAMPLE.replace("id: near,", "id: near, round: 3,"))
    assert battlemap("preview example.yaml rhen near --json").stdout == before


def test_a_save_stands_in_for_a_scenario(battlemap, tmp_path):
    opening = Battle(load_scenario("example.yaml"), 1, dice=(9, 4))
    save_as(opening, tmp_path / "kept.battle")
    assert battlemap("preview kept.battle rhen near").stdout == battlemap("preview example.yaml rhen near").stdout
    (tmp_path / "orders.yaml").write_text(ORDERS.replace("- dice: [9, 4]\n", "").replace("[11]", "11"))
    assert "rolls 11 against 12" in battlemap("run kept.battle --orders orders.yaml").stdout
    ending = json.loads(battlemap("run kept.battle --save over.battle --json").stdout.splitlines()[-1])
    tally = json.loads(battlemap("simulate over.battle -n 2 --cores 1 --json").stdout)
    assert tally["wins"].get(ending["winner"], tally["draws"]) == 2


def test_orders_as_people_type_them(battlemap, tmp_path):
    (tmp_path / "clean.yaml").write_text(ORDERS)
    (tmp_path / "typed.yaml").write_text(ORDERS.upper().replace("[9, 4]", "09, 4"), "utf-16", newline="\r\n")
    clean, typed = (battlemap(f"run example.yaml --seed 1 --orders {name}.yaml").stdout for name in ("clean", "typed"))
    assert clean == typed != ""


def test_a_maps_picture_is_never_replaced_nor_used_when_damaged(battlemap, tmp_path):
    assert battlemap("render example.yaml -o map.png --size 64x64").exit_code == 0
    (tmp_path / "example.yaml").write_text(EXAMPLE.replace("ground: moderate", "picture: map.png"))
    assert "the map's own picture" in battlemap("render example.yaml -o map.png").stderr
    (tmp_path / "map.png").write_bytes((tmp_path / "map.png").read_bytes()[:200])
    assert "example.yaml:3: the map's picture is damaged" in battlemap("check example.yaml").stderr
    assert "is damaged" in battlemap("render example.yaml -o other.png").stderr


def test_render(battlemap):
    assert battlemap("render example.yaml -o map.png --size 640x360").exit_code == 0
    picture = pygame.image.load("map.png")
    assert picture.get_size() == (640, 360)
    assert len({tuple(picture.get_at((x, 180))) for x in range(640)}) > 20


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("odds 7Q --vs 3", "'7Q' is not a number or a roll"),
        ("run example.yaml --bot Empyre=rookie", "did you mean 'Empire'?"),
        ("run example.yaml --bot rookie", "SIDE=LEVEL"),
        ("preview example.yaml rhen nera", "did you mean 'near'?"),
        ("preview example.yaml rhen near --weapon laser", "did you mean 'Laser cannons'?"),
        ("render example.yaml -o map.png --size huge", "--size"),
        ("render example.yaml -o nowhere/map.png", "cannot be written"),
        ("render example.yaml -o example.yaml", ".png"),
        ("import example.yaml", "needs no importing"),
        ("run .", "a folder, not a file"),
        ("preview example.yaml \x1b]0;rhen near", "'\ufffd]0;rhen'"),
    ],
)
def test_bad_input_exits_2_with_a_message(battlemap, line, message):
    done = battlemap(line)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr
