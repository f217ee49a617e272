from pygame import FRect

from battlemap.files.vehicles.library import own_folder
from battlemap.rules import ruleset
from battlemap.ui.tools.library_picker import LibraryPicker
from tests.ui.tools.bench import player_with


def opened():
    picked = []
    picker = LibraryPicker(ruleset("d6"), lambda key, vehicle: picked.append((key, vehicle.name)))
    return picked, player_with(lambda canvas: picker.draw(canvas, FRect(20, 20, 400, 300)))


def test_typing_and_enter_pick_a_vehicle():
    picked, player = opened()
    player.type("at st")
    player.press("return")
    assert picked == [("at-st", "AT-ST")]


def test_the_left_button_alone_reaches_the_end_of_the_list():
    picked, player = opened()
    for _ in range(20):
        if not player.spot("library: speeder-bike"):
            player.click_at(player.spot("library down").rect.move(0, -2).midbottom)
    player.click("library: speeder-bike")
    assert [key for key, _ in picked] == ["speeder-bike"]


def test_a_broken_file_says_why_and_cannot_be_picked():
    own_folder("d6").mkdir(parents=True)
    (own_folder("d6") / "junk.yaml").write_text("name: Junk\nrules: d6\nmove: 10\n")
    picked, player = opened()
    player.click("library: junk")
    assert not picked
    assert "⚠ junk.yaml: 'body' is missing" in player.reads()
