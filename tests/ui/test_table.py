"""Playing round a table: real dice, the game master, saves and settings."""

import pygame
import pytest

from battlemap.files.saves.shelf import shelf
from battlemap.files.scenarios import load_scenario
from battlemap.rules.state import Ruling
from tests.support import story
from tests.ui.player import Player
from tests.ui.test_play import duel, move_and_fire
from tests.ui.test_solo import says


def with_real_dice():
    player = Player()
    player.click("Rebels: real dice")
    player.click("Start battle")
    return player


def test_a_roll_is_typed_with_no_click():
    player = with_real_dice()
    assert says(player, "4 dice, one wild")
    player.type("19 2")
    player.press("return")
    assert says(player, "can only be 3 to 18")
    player.press(*["backspace"] * 4)
    for number in "11", "6", "3":
        player.type(number)
        player.press("return")
    player.wait()
    assert player.screen.director.playback.rolls[0].rolled.total == 20


@pytest.mark.parametrize("buttons", [["9", "Space", "4", "Enter"], ["Roll it for me · Ctrl+R"]])
def test_a_roll_needs_no_keyboard(buttons):
    player = with_real_dice()
    for name in buttons:
        player.click(name)
    assert not player.battle.now.roll


def test_the_game_master_drags_hides_and_undoes():
    player = duel()
    before = player.battle.state
    player.click("GM")
    player.drag(player.on_screen("walker"), player.on_screen((900, 600)))
    player.click("Hide")
    walker = player.battle.state.vehicles["walker"]
    assert (walker.at, walker.hidden) == (pytest.approx((900, 600), abs=10), True)
    player.press("z", "z")
    assert player.battle.state == before


def test_the_game_master_adds_a_vehicle_and_draws():
    player = duel()
    for name in "GM", "Add", "library: at-st":
        player.click(name)
    player.click_map((700, 200))
    assert "adds AT-ST to Empire" in story(player.battle)
    player.click("Draw")
    player.drag(player.on_screen((100, 300)), player.on_screen((400, 700)))
    assert len(player.battle.now.drawings) == 1


def test_a_named_modifier_is_used_up_by_the_next_check():
    player = duel()
    for name in "GM", "Ruling", "modifier's name":
        player.click(name)
    player.type("Glare")
    for name in "modifier −", "modifier −", "Rule so":
        player.click(name)
    assert player.battle.state.ruling == Ruling("Glare", -2)
    move_and_fire(player)
    player.press("return")  # the walker's answer, if it is asked for one
    assert story(player.battle).lower().count("glare −2") == 2, story(player.battle)
    assert not player.battle.state.ruling


def test_continue_reopens_the_battle_with_its_undo():
    player = duel()
    move_and_fire(player)
    later = Player()
    later.press("c")
    assert later.battle.now == player.battle.now
    assert later.can_click("Undo")


def test_a_named_save_replaces_another_only_when_asked_to():
    player = duel()

    def save():
        player.press("ctrl+s", "ctrl+a")
        player.type("Mine")
        player.press("return")
        return next(each.path for each in shelf() if not each.is_autosave)

    first = save().read_bytes()
    player.press("escape")
    player.click("Declare")
    path = save()
    assert path.read_bytes() == first
    player.click("Replace it")
    assert path.read_bytes() != first
    player.press("escape", "escape", "l")
    player.click(f"save {path.stem}")
    assert player.screen.director.composer.offer.label == "Move"


def test_a_failed_save_shows_and_stops_a_quit(home):
    (home / "autosaves").write_text("in the way")
    player = duel()
    assert says(player, "Not saved.")
    player.send(pygame.Event(pygame.QUIT))
    assert player.app.running
    player.click("Stay")
    (home / "autosaves").unlink()
    player.click("Try again")
    assert [each.name for each in shelf()] == ["Duel"]


def test_a_damaged_save_offers_its_last_good_state():
    player = duel()
    move_and_fire(player)
    path = shelf()[0].path
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:-2], b"scribble\n", lines[-1]]))
    later = Player()
    later.drop(path)
    later.click("Open that")
    assert later.battle.history == player.battle.history[:-2]


def test_settings_are_remembered():
    player = Player()
    for name in "Settings", "animation_speed: 2×", "reduced_motion: Reduced":
        player.click(name)
    director = Player.at(load_scenario("first-flight")).screen.director
    assert (director.speed, director.playback.reduced_motion) == (2, True)


def test_at_the_largest_text_the_window_scrolls_to_the_buttons():
    player = Player()
    player.click("Settings")
    player.click("text_scale: 300%")
    player.press("escape")
    x, y = player.pixel(player.spot("Start battle").rect.center)
    assert y > 720
    for _ in range(30):
        player.press("ctrl+down", "ctrl+right")
    whole = player.app.canvas.surface
    at = x - whole.width + 1260, y - whole.height + 700
    player.send(*(pygame.Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
    assert player.battle.scenario.name == "First flight"
