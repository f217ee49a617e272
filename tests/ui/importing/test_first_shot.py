from battlemap.rules.events import Shot
from tests.files.importers.blocks import TANK
from tests.files.importers.test_maps import PICTURE
from tests.support import story
from tests.ui.editor.author import Author
from tests.ui.importing.test_importing import drop, mark, paste


def test_from_a_pasted_block_and_a_dropped_picture_to_the_first_shot(tmp_path):
    (tmp_path / "dunes.png").write_bytes(PICTURE)
    master = Author()
    master.click("Menu")
    paste(master, TANK)
    master.click("Save and place it")
    drop(master, tmp_path / "dunes.png")
    master.click("scale by: A distance")
    mark(master, (20, 80), (220, 80))
    master.type("800")
    master.press("return")
    master.wait()
    master.place("Gold", "bulwark-tank", (200, 320))
    master.place("Blue", "at-st", (700, 320))
    master.click("Test play")
    assert master.battle.scenario.picture == PICTURE
    master.wait()
    master.click("Go first")
    master.wait()
    master.press("return")
    master.wait()
    master.press("f", "return")
    master.wait()
    shots = [event for event, _ in master.battle.log() if isinstance(event, Shot)]
    assert shots and "Heavy Lasers" in story(master.battle)
