from functools import partial
from threading import Event
from unittest.mock import patch

import pytest
from PIL import Image, ImageDraw

from battlemap.files.vehicles.library import own_folder
from battlemap.files.vehicles.loading import find_vehicle
from battlemap.rules import ruleset
from battlemap.ui import importing
from battlemap.ui.importing.start import StartScreen
from battlemap.ui.importing.waiting import WaitingScreen
from tests.files.importers.blocks import TANK
from tests.files.importers.test_maps import PICTURE, hangar
from tests.ui.player import Player
from tests.ui.tools.bench import fill


@pytest.fixture
def player():
    player = Player()
    importing.open_importer(player.app)
    player.send()
    return player


@pytest.fixture
def dunes(tmp_path):
    (tmp_path / "dunes.png").write_bytes(PICTURE)
    return tmp_path / "dunes.png"


def paste(player, text):
    with patch("pygame.scrap.get_text", return_value=text):
        player.press("ctrl+v")


def drop(player, path):
    player.drop(path)
    player.wait()


def mark(player, *pixels):
    for pixel in pixels:
        player.click_at(player.screen.pane.camera.to_screen(pixel))


def on_screen(player):
    return " ".join(player.reads())


def test_what_is_unreadable_is_marked_and_must_be_put_right_before_saving(player):
    paste(player, TANK.replace("4D+2", "lots"))
    assert "Body: could not read 'lots'" in on_screen(player) and not player.can_click("Just save it")
    fill(player, "body", "5D")
    assert "could not read" not in on_screen(player)
    player.click("Just save it")
    assert str(find_vehicle("bulwark-tank", ruleset("d6"), own_folder("d6")).body) == "5D"


def test_text_that_is_no_stat_block_says_what_is_missing(player):
    paste(player, "Shopping list")
    assert "Missing are D6's Scale" in on_screen(player)


def test_leaving_a_changed_card_asks_first(player):
    paste(player, TANK)
    player.click("silhouette swoop")
    player.press("escape", "return")
    assert player.screen.form.data["art"] == "swoop"
    player.press("escape", "d")
    assert isinstance(player.screen, StartScreen) and not own_folder("d6").exists()


def test_a_dropped_token_is_turned_nose_up_and_its_outline_is_the_hull(player, tmp_path):
    picture = Image.new("RGB", (220, 120), "white")
    ImageDraw.Draw(picture).polygon([(10, 60), (210, 10), (210, 110)], "grey")
    picture.save(tmp_path / "dart.png")
    paste(player, TANK)
    drop(player, tmp_path / "dart.png")
    player.click_at(player.spot("token").rect.move(20, 5).midleft)
    player.click("Just save it")
    assert sorted(path.name for path in own_folder("d6").iterdir()) == ["bulwark-tank.png", "bulwark-tank.yaml"]
    corners = {(round(x * 4), round(y * 4)) for x, y in find_vehicle("bulwark-tank", ruleset("d6"), tmp_path).outline}
    assert corners == {(0, -2), (1, 2), (-1, 2)}


def test_two_grid_corners_and_a_count_set_the_squares(player, dunes):
    drop(player, dunes)
    mark(player, (30, 25), (190, 105))
    player.type("8")
    player.press("return")
    player.wait()
    assert [int(side) for side in player.screen.bench.data["map"]["size"]] == [11, 7]


def test_two_points_and_a_distance_set_the_metres(player, dunes):
    drop(player, dunes)
    player.click("scale by: A distance")
    mark(player, (40, 30), (160, 120))
    assert "Type the distance" in on_screen(player) and not player.can_click("Open in the editor")
    player.type("1,5 km")
    player.click("Open in the editor")
    player.wait()
    assert [float(side) for side in player.screen.bench.data["map"]["size"]] == pytest.approx([2400, 1600], rel=0.01)


def test_a_vtt_map_is_summed_up_and_its_walls_reach_the_editor(player, tmp_path):
    drop(player, hangar(tmp_path))
    assert "2 of them clipped" in on_screen(player)
    player.press("return")
    assert len(player.screen.bench.sketch.state.board.barriers) == 6


@pytest.mark.parametrize("name", ["cut.png", "cut.dd2vtt", "cut.txt"])
def test_a_damaged_file_is_named_and_nothing_opens(player, tmp_path, name):
    (tmp_path / name).write_bytes(PICTURE[:100])
    drop(player, tmp_path / name)
    assert isinstance(player.screen, StartScreen) and name in on_screen(player)


def test_slow_work_shows_progress_and_can_be_cancelled(player):
    over, back = Event(), partial(player.app.show, player.screen)
    player.show(WaitingScreen(player.app, "Opening dunes.png", over.wait, pytest.fail, back))
    assert "Opening dunes.png" in player.reads()
    player.press("escape")
    over.set()
    assert isinstance(player.screen, StartScreen)
