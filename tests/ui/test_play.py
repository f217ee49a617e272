"""The game as a person plays it."""

import math
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from battlemap.board.geometry import ahead, bearing
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.rules import ruleset
from battlemap.rules.actions import Need
from battlemap.rules.events import Moved, Shot
from battlemap.ui import theme
from battlemap.ui.map import labels
from battlemap.ui.map.view import MapView
from battlemap.ui.screens.menu import StartMenu
from tests.planning.table import rhens_turn
from tests.support import scenario_of, story
from tests.ui.player import Player


def duel(**window):
    """A snowspeeder, with the move, 600 m from a walker. One person plays both."""
    sides = [
        {"name": "Rebels", "vehicles": [{"id": "rogue", "type": "snowspeeder", "at": [300, 400], "heading": 90}]},
        {"name": "Empire", "vehicles": [{"id": "walker", "type": "at-at", "at": [900, 400], "heading": 270}]},
    ]
    scenario = scenario_of(
        {"name": "Duel", "rules": "d6", "map": {"kind": "bands", "size": [1400, 800]}, "sides": sides}
    )
    player = Player.at(scenario, {"Rebels": "human", "Empire": "human"}, **window)
    player.click("Go first" if player.battle.deciding_side == "Rebels" else "Go last")
    player.wait()
    player.clicks = 0
    return player


def plotting():
    player = duel()
    player.click("Declare")
    return player


def move_and_fire(player):
    player.click("Declare")
    player.click_map((600, 400))
    player.click_map((600, 400))
    player.click_map("walker")


def take_turn(player):
    """Whatever is preselected: head for the nearest enemy, or take the shot on offer."""
    composer, state = player.screen.director.composer, player.battle.state
    before = len(player.battle.history)
    if not composer:
        player.press("return")
        return
    me = state.vehicles[composer.turn.vehicle]
    enemy = min(state.enemies_of(me), key=lambda other: math.dist(me.at, other.at))
    for turn in (0, 40, -40, 100, -100, 180) if composer.offer.need is Need.PATH else ():
        player.click_map(ahead(me.at, bearing(me.at, enemy.at) + turn, composer.offer.reach * 0.3))
        if len(player.battle.history) > before or player.can_click("Go"):
            break
        player.press("backspace")
    if len(player.battle.history) == before and player.can_click("Go"):
        player.click("Go")
    while len(player.battle.history) == before:
        player.press("space")


def test_a_battle_from_the_start_menu_to_the_result_and_back():
    player = Player()
    player.click("hoth-walkers")
    player.click("Start battle")
    while player.battle.deciding_side:
        player.press("s")
        if player.battle.waits_for_human:
            take_turn(player)
    player.wait()
    assert "Rogue 1 moves" in story(player.battle)
    player.click("Start menu")
    assert isinstance(player.screen, StartMenu)


def test_moving_and_firing_takes_at_most_six_clicks():
    player = duel()
    move_and_fire(player)
    assert player.clicks <= 6
    assert "rogue moves 300 m" in story(player.battle)
    assert player.battle.now.choice.topic == "dodge"


def test_moving_and_firing_by_keys_alone():
    player = duel()
    player.press("space", *["right"] * 10, "return", "return")
    assert "rogue moves" in story(player.battle)
    assert player.battle.now.choice.topic == "dodge"


def test_pointing_previews_without_deciding():
    player = plotting()
    before = player.battle.now
    player.point_at(player.on_screen((900, 200)))
    assert any(line.startswith("Move 6") and line.endswith("high speed") for line in player.reads())
    assert player.battle.now is before


def test_a_waypoint_can_be_taken_back_with_either_button():
    player = plotting()
    for point in (400, 400), (500, 300), (600, 300):
        player.click_map(point)
    player.click("Step back")
    player.click_at(player.on_screen((100, 100)), pygame.BUTTON_RIGHT)
    assert len(player.screen.director.composer.draft.path) == 1


def test_undo_and_redo_cross_a_prompt_and_an_animation():
    player = duel()
    start = player.battle.now
    move_and_fire(player)
    player.click("No dodge")
    end = player.battle.now
    player.press(*"zzzz")
    assert player.battle.now is start
    assert player.screen.director.playback.state is start.state
    player.press(*"yyyy")
    assert player.battle.now is end


def test_never_is_remembered_until_the_card_takes_it_back():
    player = duel()
    move_and_fire(player)
    player.click("Never")
    player.wait()
    assert "never" in player.battle.now.habits.values()
    player.point_at(player.spot("Menu").rect.center)
    player.click("link Dodge")
    assert "never" not in player.battle.now.habits.values()


def test_an_unavailable_action_stays_visible():
    player = duel()
    assert player.spot("Move")
    assert not player.can_click("Move")
    assert "declare first" in player.reads()


def test_dragging_pans_and_plots_nothing():
    player = plotting()
    x, y = player.on_screen("rogue")
    player.drag((600, 300), (650, 320))
    assert player.on_screen("rogue") == pytest.approx((x + 50, y + 20), abs=2)
    assert not player.screen.director.composer.draft.path


def test_the_wheel_zooms_about_the_pointer():
    player = duel()
    at, gap = player.on_screen("rogue"), math.dist(player.on_screen("rogue"), player.on_screen("walker"))
    player.point_at(at)
    player.send(pygame.Event(pygame.MOUSEWHEEL, y=2))
    assert player.on_screen("rogue") == pytest.approx(at, abs=1)
    assert math.dist(at, player.on_screen("walker")) > gap * 1.5


def test_the_ruler_measures_between_vehicles():
    player = plotting()
    player.click("Ruler")
    player.click_map("rogue")
    player.click_map("walker")
    assert "600 m" in player.reads()
    assert not player.screen.director.composer.draft.path


def test_a_dialog_takes_all_input():
    player = duel()
    before = player.battle.now
    player.press("h", "space", "z", "escape")
    assert player.battle.now is before
    assert player.can_click("Declare")


def test_the_window_rests_while_a_person_thinks():
    player = plotting()
    player.wait()
    assert not player.app.is_busy


def test_the_start_menu_sets_players_and_house_rules():
    player = Player()
    player.click("Empire: Human")
    player.click("House rules")
    setting, before = ruleset("d6").house_rules(load_scenario("hoth-walkers").state)[0]
    other = next(value for value in setting.values if value.key != before)
    player.click(
        f"{setting.key}: {other.label}" if player.spot(f"{setting.key}: {other.label}") else f"{setting.key} +"
    )
    player.press("escape", "return")
    assert player.battle.players == {"Rebels": "human", "Empire": "human"}
    assert player.battle.rules.house_rules(player.battle.state)[0][1] != before


def test_a_wrong_file_dropped_on_the_menu_shows_its_line(tmp_path):
    player = Player()
    (tmp_path / "mine.yaml").write_text("name: Mine\nrules: d7\nmap: {kind: bands}\n")
    player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "mine.yaml")))
    assert "mine.yaml:2:unknownruleset'd7'" in "".join(player.reads()).replace(" ", "")


@pytest.mark.parametrize("name", bundled())
def test_every_vehicle_is_labelled_and_no_label_covers_another(name, monkeypatch):
    placed = []
    monkeypatch.setattr("battlemap.ui.map.view.draw_labels", lambda *given: placed.append(labels.draw_labels(*given)))
    player = Player.at(load_scenario(name))
    assert len(placed[-1]) >= sum(bool(token.vehicle.side) for token in player.screen.map.view.tokens)
    assert not any(a.colliderect(b) for a, b in combinations(placed[-1], 2))


def test_a_panned_map_looks_like_one_drawn_afresh():
    player = Player.at(load_scenario("hoth-walkers"))
    player.drag((600, 300), (530, 345))
    view, canvas = player.screen.map.view, player.app.canvas
    pictures = []
    for each in view, MapView(view.rules, view.camera):
        with canvas.clipped(player.screen.map.rect):
            each.draw_backdrop(each.painter(canvas, player.battle.state, theme.ACCENT), ())
        pictures.append(pygame.surfarray.array3d(canvas.surface).astype(int))
    assert (abs(pictures[0] - pictures[1]).max(axis=2) > 12).mean() < 0.002


@pytest.mark.parametrize(("rules", "craft", "foe"), [("d6", "x-wing", "tie-fighter"), ("saga", "snowspeeder", "at-st")])
def test_moving_and_firing_other_craft_takes_at_most_six_clicks(rules, craft, foe):
    sides = [
        {"name": "Rebels", "vehicles": [{"id": "rhen", "type": craft, "at": [10, 15], "heading": 90}]},
        {"name": "Empire", "vehicles": [{"id": "foe", "type": foe, "at": [26, 15], "heading": 270}]},
    ]
    ground = {"kind": "bands", "look": "space"} if rules == "d6" else {"kind": "squares"}
    scenario = scenario_of({"name": "Duel", "rules": rules, "map": ground | {"size": [40, 30]}, "sides": sides})
    player = Player()
    player.app.open_battle(rhens_turn(replace(scenario, players={"Rebels": "human", "Empire": "human"})))
    player.wait()
    player.send()
    if player.can_click("Declare"):
        player.click("Declare")
    for place in (17, 15), (17, 15), "foe":
        player.click_map(place)
        player.wait()
    kinds = {type(event) for event, _ in player.battle.log()}
    # D6 asks the target whether it dodges before the shot is rolled.
    assert player.clicks <= 6 and Moved in kinds and (Shot in kinds or "dodge" in player.battle.now.choice.prompt)
