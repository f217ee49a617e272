from random import Random

import pygame
import pytest

from battlemap.battle.secrets import Viewpoint
from battlemap.planning.danger import chance_of_a_hit
from battlemap.rules.display import percent
from battlemap.rules.events import Declared
from battlemap.ui.planner.screen import PlannerScreen
from battlemap.ui.player_window.public import Censor
from tests.planning.table import KINDS, rhens_turn, skirmish
from tests.ui.player import Player


def planning(rules="d6", kind="bands", size=(1280, 720), **layout):
    player, battle = Player(size), rhens_turn(skirmish(rules, kind, **layout))

    def commit(actions):
        for action in actions:
            battle.decide(action)

    player.show(PlannerScreen(player.app, battle, player.app.canvas.rect, player.app.open_menu, commit))
    return player


def declared(player):
    return [event.action.name for event, _ in player.battle.log() if isinstance(event, Declared)]


@pytest.mark.parametrize(("rules", "kind"), KINDS)
def test_a_run_is_sketched_dragged_and_committed(rules, kind):
    player = planning(rules, kind)
    (x, y), (foe_x, _) = player.on_screen("rhen"), player.on_screen("foe-1")
    player.click_at(((x + foe_x) / 2, y - 110))
    first = player.screen.planner.result
    player.drag(player.spot("waypoint 0").rect.center, ((x + foe_x) / 2, y + 110))
    run = player.screen.planner.result
    assert first.end.at[1] < run.vehicle.at[1] < run.end.at[1]
    assert {f"Fire here · {percent(run.shot.preview.chance)}", "Hit where it ends"} <= set(player.reads())
    assert not declared(player)
    player.click("Commit")
    assert f"move {run.shot.action.name}" in " ".join(declared(player))


@pytest.mark.parametrize("rules", ["d6", "saga"])
def test_a_ram_shows_both_damage_charts_for_each_speed_and_commits_the_chosen_one(rules):
    player = planning(rules)
    player.click("Ram")
    _, fast = player.screen.planner.rams
    assert player.reads().count("Damage to Foe 1") == player.reads().count("Damage to Rhen") == 2
    player.click(f"Ram: {fast}")
    wanted = player.screen.planner.rams[fast].move.action
    player.press("return")
    assert wanted in [event.action for event, _ in player.battle.log() if isinstance(event, Declared)]


def test_another_vehicles_plan_says_why_it_cannot_be_committed():
    player = planning()
    player.press("v")
    assert "Cannot commit: it is Rhen's turn" in player.reads() and not player.can_click("Commit")
    assert player.screen.planner.target.id == "rhen"


def test_two_pinned_plans_stand_side_by_side_and_go_to_the_player_window():
    player = planning()
    player.press("up", "p")
    run = player.screen.planner.result
    player.click("Ram")
    player.click("Pin")
    assert [each.title for each in player.app.showing.pinned] == ["A · Rhen → Foe 1", "B · Rhen rams Foe 1"]
    assert Censor(Viewpoint()).public(player.app.showing).pinned == player.app.showing.pinned
    assert player.spot("Plan A").rect.right < player.spot("Plan B").rect.left
    player.click("Open A")
    assert player.screen.planner.result is run
    player.click("Unpin A")
    assert len(player.app.showing.pinned) == 1


@pytest.mark.parametrize("rules", ["d6", "saga"])
def test_a_ghost_flies_the_plan_and_changes_nothing(rules):
    player = planning(rules)
    player.click("Ram")
    state, camera = player.battle.state, player.screen.map.view.camera
    player.click("Ghost")
    player.send(seconds=0.3)
    assert player.app.showing.playback.poses()["rhen"] != state.vehicles["rhen"].pose
    player.wait()
    assert player.battle.state is state and player.screen.map.view.camera == camera
    assert player.app.showing.playback.state.vehicles["rhen"].pose == state.vehicles["rhen"].pose


def test_the_threat_overlay_reddens_what_the_guns_cover():
    def redness():
        x, y = player.on_screen("foe-1")
        red, _, blue, _ = pygame.transform.average_color(
            player.app.canvas.surface, (player.pixel((x - 150, y + 40)), (20, 20))
        )
        return red - blue

    player = planning()
    before = redness()
    player.click("Threat")
    assert redness() > before + 20


@pytest.mark.parametrize(("rules", "kind"), KINDS)
def test_it_survives_random_input(rules, kind):
    player, rng = planning(rules, kind), Random(1)
    keys = [*"1234tgpabvo[].", "tab", "backspace", "up", "left", "right", "down"]
    for _ in range(45):
        if rng.random() < 0.3:
            player.click_at((rng.uniform(0, 1000), rng.uniform(110, 760)))
        else:
            player.press(rng.choice(keys))
    assert not declared(player) and "Planner" in player.reads()


def test_in_a_crowd_incoming_fire_catches_up_while_a_waypoint_is_held():
    player = planning(enemies=[(x, y) for x in (13, 15) for y in (4, 7, 10, 13, 16)])
    x, y = player.spot("waypoint 0").rect.center
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel((x, y)), button=pygame.BUTTON_LEFT))
    before = player.screen.map.fire.shots
    player.point_at((x - 120, y - 90))
    player.wait()
    assert before != player.screen.map.fire.shots == player.screen.planner.result.incoming


def test_the_player_window_is_told_nothing_of_a_hidden_enemys_fire():
    player = planning("saga", "squares", enemies=[(14, 9), (13, 11)], hidden=True)
    player.press("p")
    shots = player.screen.planner.result.incoming
    assert any(shot.enemy.hidden for shot in shots)
    seen = percent(chance_of_a_hit(shot for shot in shots if shot.enemy.id == "foe-2"))
    assert player.app.showing.pinned[0].rows[-1].value == seen != percent(chance_of_a_hit(shots))


def shown_to_players(player):
    showing = player.app.showing
    return showing.focus, showing.pinned, showing.playback.cues


@pytest.mark.parametrize(("rules", "kind"), KINDS)
def test_the_players_see_the_same_plans_wherever_a_hidden_vehicle_is(rules, kind):
    true, seen = [], []
    for lurker in (10, 10), (22, 18):
        player = planning(rules, kind, enemies=[lurker, (15, 10)], hidden=True)
        player.press("p", "g")
        true.append(player.screen.pins.previews)
        seen.append(shown_to_players(player))
    assert true[0] != true[1] and seen[0] == seen[1] and seen[0][1]


def test_the_players_are_told_nothing_of_fire_from_the_fog():
    player = planning("saga", "squares", walls=[[(9, 11), (9, 19)], [(9, 11), (11, 11)]], enemies=[(10, 13), (20, 10)])
    player.app.settings.change(player_fog=True)
    player.press("tab")
    player.click_map((12.5, 10.5))
    assert any(shot.enemy.id == "foe-1" for shot in player.screen.planner.run.incoming)
    seen = chance_of_a_hit(shot for shot in player.screen.planner.run.incoming if shot.enemy.id == "foe-2")
    assert player.app.showing.focus.preview.rows[-1].value == percent(seen)
