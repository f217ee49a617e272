"""Every screen fits the smallest window, with usual text and at 200%."""

from unittest.mock import patch

import pytest

from battlemap.files.scenarios import load_scenario
from battlemap.ui import text
from battlemap.ui.editor.screen import EditorScreen
from tests.ui.player import Player
from tests.ui.test_play import plotting

# Each begins where the one before it ended.
FROM_THE_MENU = ["", "h", "escape t", "escape l", "escape s", "1", "escape i", "escape e", "f2"]
IN_A_BATTLE = ["", "h", "escape escape", "w", "escape f6", "escape f5 tab", "3", "escape f3 p", "e", "escape escape f4"]


def cut_short(player):
    with patch.object(text, "shortened", side_effect=(shortened := text.shortened)) as spy:
        player.send()
    return [call.args[0] for call in spy.call_args_list if shortened(*call.args) != call.args[0]]


def tour(player, steps):
    for keys in steps:
        player.press(*keys.split())
        window = player.app.canvas.rect.inflate(4, 4)
        assert player.app.canvas.surface is player.app.surface, f"it scrolls after '{keys}'"
        assert not [each.name for each in player.app.controls.hotspots if not window.contains(each.rect)], keys
        assert not cut_short(player), keys


@pytest.mark.parametrize("scale", [1.0, 2.0])
def test_the_menus_and_the_editor_fit(scale):
    player = Player()
    player.app.settings.change(text_scale=scale)
    player.send()
    tour(player, FROM_THE_MENU)


@pytest.mark.parametrize("scale", [1.0, 2.0])
def test_a_battle_and_what_it_leads_to_fit(scale):
    player = plotting()
    player.app.settings.change(text_scale=scale)
    player.send()
    tour(player, IN_A_BATTLE)


def test_long_names_in_the_turn_bar_are_whole():
    player = Player.at(load_scenario("blockade-run"))
    assert player.spot("chip freighter") and not cut_short(player)


def test_a_setting_with_long_values_opens_a_list():
    player = plotting()
    assert player.spot("setting stunt").rect.top == player.spot("setting speed").rect.top
    player.click("stunt list")
    player.click("stunt: Loop +20")
    assert "Loop +20 ▲" in player.reads() and not player.spot("stunt: Loop +20")


def test_the_start_menu_leads_back_to_unsaved_work():
    player = Player()
    assert not player.spot("Unsaved work")
    player.press("e", "n", "delete")
    work = player.screen.bench.data
    player = Player()
    player.click("Unsaved work")
    assert isinstance(player.screen, EditorScreen) and player.screen.bench.data == work
