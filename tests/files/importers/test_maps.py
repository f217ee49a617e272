import base64
import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from battlemap.cli import parser
from battlemap.files.document import FileError, read
from battlemap.files.importers.maps import Grid, cropped, guess_squares
from battlemap.files.importers.uvtt import read_uvtt
from battlemap.files.pictures import as_png, header
from battlemap.files.scenarios import load_scenario
from tests.files.importers.blocks import ALL, TANK

PICTURE = as_png(Image.new("RGB", (240, 160), "tan"))


def points(*pairs):
    return [{"x": x + 2, "y": y + 10} for x, y in pairs]


def hangar(folder, **changes):
    data = {
        "format": "0.3",
        "resolution": {"map_origin": {"x": 2, "y": 10}, "map_size": {"x": 12, "y": 8}, "pixels_per_grid": 20},
        "line_of_sight": [points((1, 1), (1, 1), (4, 1)), points((4, 1), (4, -3), (9, -3)), points((-1, 7), (13, 7))],
        "objects_line_of_sight": [points((5, 4), (6, 4), (6, 5), (5, 5)), points((9, 1), (10, 1))],
        "portals": [
            {"bounds": points((7, 1), (8, 1)), "closed": True},
            {"bounds": points((7, 2), (8, 2)), "closed": False},
        ],
        "image": base64.encodebytes(PICTURE).decode(),
    }
    (path := folder / "old_hangar.dd2vtt").write_text(json.dumps(data | changes))
    return path


def run(*words):
    return CliRunner().invoke(parser(), [str(word) for word in words])


def test_a_vtt_map_is_moved_to_its_origin_clipped_and_summed_up(tmp_path):
    imported = read_uvtt(hangar(tmp_path))
    assert (imported.name, imported.picture, imported.map["size"]) == ("Old hangar", PICTURE, (12, 8))
    assert imported.map["obstacles"] == [{"outline": [(5, 4), (6, 4), (6, 5), (5, 5)]}]
    assert imported.map["walls"] == [
        [(1, 1), (4, 1), (4, 0)],
        [(0, 7), (12, 7)],
        [(9, 1), (10, 1)],
        [(7, 1), (8, 1)],
        {"points": [(7, 2), (8, 2)], "window": True},
    ]
    assert "wall segments: 3, 2 of them clipped at the edge; 1 more lay outside the map" in imported.summary


def test_a_room_among_the_objects_stays_hollow(tmp_path):
    room = [(0, 0), (12, 0), (12, 8), (0, 8), (0, 0)]
    imported = read_uvtt(hangar(tmp_path, line_of_sight=None, portals=[], objects_line_of_sight=[points(*room)]))
    assert imported.map == {"kind": "squares", "size": (12, 8), "walls": [room]}


@pytest.mark.parametrize(("image", "why"), [("", "in the file"), ("map.png", "only names one"), ("AAAA", "not a PNG")])
def test_walls_are_kept_without_a_picture_and_a_path_is_not_followed(tmp_path, image, why):
    (tmp_path / "map.png").write_bytes(PICTURE)
    imported = read_uvtt(hangar(tmp_path, image=image))
    assert not imported.picture and imported.map["walls"] and why in imported.summary[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"resolution": {', ":2: not a Universal VTT map, or cut short"),
        ("[]", "'resolution' is missing"),
        ('{"resolution": {"map_size": {"x": NaN, "y": 4}}}', "'resolution.map_size.x' is wrong"),
        ('{"resolution": {"map_size": {"x": 0, "y": 4}}}', "a side is 1 to 1,000 squares"),
        ('"x"' * 40_001, "limit of 40,000 points"),
    ],
    ids=["cut", "list", "nan", "flat", "huge"],
)
def test_a_bad_vtt_file_names_the_cause(tmp_path, text, cause):
    (path := tmp_path / "bad.uvtt").write_text(text)
    with pytest.raises(FileError, match=cause):
        read_uvtt(path)


def test_a_picture_is_cut_to_its_whole_squares():
    box = Grid.between((30, 25), (190, 105), 8).whole_squares((240, 160))
    assert box == (10, 5, 230, 145)
    assert header(cropped(PICTURE, box)).size == (220, 140)
    assert cropped(PICTURE, Grid.between((20.6, 19.5), (220.4, 20), 10).whole_squares((240, 160))) is PICTURE


def test_a_files_name_may_give_its_squares_but_not_its_pixels(tmp_path):
    assert guess_squares(tmp_path / "dock [24x16].png", (4800, 3200))[0] == (24, 16)
    assert guess_squares(tmp_path / "dock 980x700.png", (980, 700))[0] == (14, 10)


@pytest.mark.parametrize("rules", ["saga", "d6"])
def test_an_imported_map_has_its_picture_beside_it_and_plays_to_the_end(tmp_path, rules):
    out = tmp_path / "maps" / "hangar.yaml"
    result = run("import", hangar(tmp_path), "-o", out, *["--rules", "D6"] * (rules == "d6"))
    assert (result.exit_code, result.stdout) == (0, "") and "open portals, as windows: 1" in result.stderr
    scenario = load_scenario(str(out))
    assert (scenario.rules.name, scenario.picture) == (rules, PICTURE)
    assert "winner" in run("run", out, "--seed", 1, "--json").stdout.splitlines()[-1]


def test_a_picture_printed_as_yaml_is_found_from_anywhere(tmp_path, home):
    (tmp_path / "dunes.png").write_bytes(PICTURE)
    (out := home / "dunes.yaml").write_text(run("import", tmp_path / "dunes.png", "--across", 30).stdout)
    assert read(out).data["map"]["size"] == ["30", "20"]
    assert load_scenario(str(out)).picture == PICTURE


def test_nothing_is_overwritten_unasked(tmp_path):
    out, picture = tmp_path / "mine.yaml", tmp_path / "mine.png"
    for path in out, picture:
        path.write_text("mine")
    refused = run("import", hangar(tmp_path), "-o", out)
    assert (refused.exit_code, out.read_text()) == (2, "mine") and "--overwrite" in refused.stderr
    assert run("import", hangar(tmp_path), "-o", out, "--overwrite").exit_code == 0
    assert (picture.read_text(), read(out).data["map"]["picture"]) == ("mine", "mine-2.png")


@pytest.mark.parametrize(("block", "encoding"), list(zip(ALL, ["utf-8", "utf-8-sig", "utf-16", "utf-8"])))
def test_an_imported_stat_block_passes_the_check(tmp_path, block, encoding):
    (tmp_path / "block.txt").write_text(ALL[block], encoding)
    (tmp_path / "out.yaml").write_text(run("import", tmp_path / "block.txt").stdout)
    assert "vehicle" in run("check", tmp_path / "out.yaml").stdout


def test_an_incomplete_weapon_is_a_comment_and_an_incomplete_vehicle_is_refused(tmp_path):
    (block := tmp_path / "tank.txt").write_text(TANK.replace("Damage: 5D", ""))
    result = run("import", block, "-o", out := tmp_path / "tank.yaml")
    assert "missing: Heavy Lasers: damage" in result.stderr and "name: Heavy Lasers" in out.read_text()
    assert [weapon["name"] for weapon in read(out).data["weapons"]] == ["Grenade Launcher"]
    block.write_text(TANK.replace("4D+2", "lots"))
    result = run("import", block)
    assert (
        result.exit_code == 2 and "tank.txt:13: the stat block is not complete. Body: could not read" in result.stderr
    )
