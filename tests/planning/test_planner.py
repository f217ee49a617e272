import math
from dataclasses import replace

import pytest

from battlemap.battle.moment import Reply
from battlemap.board.arcs import Arc
from battlemap.board.board import Barrier
from battlemap.board.geometry import ahead, circle
from battlemap.planning.danger import chance_of_a_hit, survey
from battlemap.planning.planner import Planner, Refusal, actions_of
from battlemap.planning.summary import summary
from battlemap.rules.actions import IllegalActionError
from battlemap.rules.events import Contact, Moved, Shot
from battlemap.rules.lookout import ALL_ROUND
from battlemap.rules.words import spoken
from tests.planning.table import KINDS, fought, rhens_turn, skirmish

everywhere = pytest.mark.parametrize(("rules", "kind"), KINDS)


def place(battle, x, y):
    return battle.state.board.size[0] / 25 * (x + 0.5), battle.state.board.size[1] / 20 * (y + 0.5)


def planning(rules="d6", kind="bands", to=(10, 8), **layout):
    battle = rhens_turn(skirmish(rules, kind, **layout))
    planner = Planner(battle, "rhen")
    planner.add_waypoint(place(battle, *to))
    return battle, planner


def carry_out(run, battle):
    """Gives the preview that the battle screen had for each action as it was declared."""
    previews = []
    for action in actions_of(run, battle):
        previews.append(battle.rules.plan(battle.state, action).preview())
        battle.decide(action)
    return previews


@everywhere
def test_a_runs_figures_are_the_previews_when_it_is_carried_out(rules, kind):
    battle, planner = planning(rules, kind)
    run = planner.result
    assert 0 < run.shot.preview.chance < 1
    assert carry_out(run, battle)[-2:] == [run.move.preview, run.shot.preview]
    while battle.now.choice:
        battle.decide(Reply(battle.now.choice.suggested))
    shot = next(event for event, _ in battle.log() if isinstance(event, Shot))
    assert shot.start == pytest.approx(run.firing_point)


@everywhere
def test_incoming_fire_is_each_enemys_preview_once_it_is_there(rules, kind):
    battle, planner = planning(rules, kind)
    run = planner.result
    carry_out(replace(run, target=None), battle)
    if battle.state.vehicles["rhen"].at != run.end.at:
        battle.decide(battle.rules.offers(battle.state)[-1].action)
    assert battle.state.vehicles["rhen"].pose == run.end
    assert {shot.enemy.id for shot in run.incoming} >= {"foe-1"}
    for shot in run.incoming:
        assert (
            shot.chance
            == battle.rules.what_if(battle.state, shot.enemy.id, "rhen", shot.weapon, False).preview().chance
        )
    assert chance_of_a_hit(run.incoming) == pytest.approx(1 - math.prod(1 - shot.chance for shot in run.incoming))


@everywhere
def test_each_speed_of_a_ram_is_the_preview_of_that_ram(rules, kind):
    _, planner = planning(rules, kind)
    planner.pick_way("ram")
    assert len(planner.rams) == 2
    assert len({run.impact.dealt for run in planner.rams.values()}) == 2
    for run in planner.rams.values():
        impact, shown = run.impact, carry_out(run, planning(rules, kind)[0])[-1]
        assert shown == run.move.preview
        assert shown.spreads == (impact.outcomes, impact.dealt, impact.taken)
        assert "Foe 1" in impact.dealt.title and "Rhen" in impact.taken.title
        assert impact.outcomes.shares[0].chance == pytest.approx(shown.chance)


@everywhere
@pytest.mark.parametrize(("heading", "words"), [(270, "180° into its nose"), (0, "90° into its left side")])
def test_a_rams_hulls_touch_at_its_contact_point(rules, kind, heading, words):
    _, planner = planning(rules, kind, heading=heading)
    planner.pick_way("ram")
    impact = planner.result.impact
    ours, theirs = impact.outlines
    assert str(impact) == words
    assert max(x for x, _ in ours) == pytest.approx(min(x for x, _ in theirs), abs=0.01)
    assert impact.at[0] == pytest.approx(max(x for x, _ in ours), abs=0.01)
    assert isinstance(planner.result.ghost[-1].event, Contact)


@everywhere
def test_the_bands_along_a_path_are_those_of_a_shot_from_there(rules, kind):
    battle, planner = planning(rules, kind, to=(14, 7) if rules == "d6" else (12, 10), enemies=[(13, 11)])
    run = planner.result
    assert len(run.stretches) > 1
    for stretch in run.stretches:
        pose = run.path.pose_at((stretch.start + stretch.end) / 2)
        there = battle.state.with_vehicle(replace(run.vehicle, pose=pose))
        try:
            band = spoken(battle.rules.what_if(there, "rhen", "foe-1", run.attack.label, False).preview().band)
        except IllegalActionError:
            band = None
        assert band == (None if stretch.closeness is None else stretch.label)


def test_a_walkers_turned_head_is_counted_once():
    battle = rhens_turn(skirmish(type="at-at"))
    walker = battle.state.vehicles["foe-1"]
    battle.push(replace(battle.now, state=battle.state.with_vehicle(replace(walker, head=90.0))))
    planner = Planner(battle, "foe-1")
    planner.add_waypoint(ahead(walker.at, 270, 10))
    run = planner.result
    assert {stretch.label for stretch in run.stretches} == {spoken(run.shot.preview.band)}


def test_incoming_fire_counts_a_shot_that_only_one_side_is_open_to():
    battle = rhens_turn(skirmish(type="x-wing"))
    x_wing = battle.state.vehicles["foe-1"]
    battle.push(replace(battle.now, state=battle.state.with_vehicle(replace(x_wing, shield_arcs=(Arc.BACK,)))))
    run = Planner(battle, "foe-1").result
    guns = battle.rules.lookout.guns(run.final_state, battle.state.vehicles["rhen"], run.vehicle)
    assert all(gun.exposed != ALL_ROUND for gun in guns if gun.name == "Laser cannons")
    assert ("rhen", "Laser cannons") in [(shot.enemy.id, shot.weapon) for shot in run.incoming]


def test_a_wall_shows_on_the_path_and_shelters_its_end():
    _, planner = planning(to=(10, 10), walls=[[(11.5, 0), (11.5, 20)]])
    run = planner.result
    assert [stretch.label for stretch in run.stretches] == ["Out of sight"]
    assert (run.shot, run.attack.refusal, run.incoming) == (None, "no line of sight", ())


@everywhere
def test_the_threat_falls_with_range_and_stops_at_a_wall(rules, kind):
    battle = rhens_turn(skirmish(rules, kind, walls=[[(0, 13), (25, 13)]], enemies=[(20, 10)]))
    cell, harm = survey(battle.rules, battle.state, battle.state.vehicles["rhen"])
    near, far, behind = (
        harm[tuple(int(at / cell) for at in place(battle, *spot))] for spot in ((18, 10), (11, 10), (15, 14))
    )
    assert near > far > behind == 0


def test_a_flier_is_not_sheltered_by_what_it_flies_over():
    def behind_the_rock(altitude):
        rock = Barrier(circle((600, 400), 30), closed=True, height=10)
        state = replace(battle.state, board=replace(battle.state.board, barriers=(rock,)))
        cell, harm = survey(battle.rules, state, replace(state.vehicles["rhen"], altitude=altitude))
        return harm[int(400 / cell), int(400 / cell)]

    battle = rhens_turn(skirmish(enemies=[(20, 10)]))
    assert behind_the_rock(60) > behind_the_rock(0) == 0


@everywhere
def test_any_vehicle_can_be_planned_at_any_moment_and_nothing_changes(rules, kind):
    whole, runs = fought(rules, kind), 0
    for moments in range(1, len(whole.history) + 1, 7):
        battle = whole.branch(moments)
        for vehicle in battle.state.fighting():
            planner = Planner(battle, vehicle.id)
            for way in planner.outset.ways:
                planner.pick_way(way)
                if not isinstance(run := planner.result, Refusal):
                    runs += 1
                    assert summary(run, run.incoming).rows and all(
                        isinstance(e, Moved | Shot | Contact) for e, _ in run.ghost
                    )
        assert battle.history == whole.history[:moments]
    assert runs > 10


@everywhere
def test_only_the_acting_vehicles_plan_can_be_committed(rules, kind):
    battle = rhens_turn(skirmish(rules, kind))
    assert Planner(battle, "rhen").why_not_now is None
    assert Planner(battle, "foe-1").why_not_now == "it is Rhen's turn"
    battle.hand_over("rookie", "Rebels")
    assert Planner(battle, "rhen").why_not_now == "the computer plays it"


def test_a_shot_whose_odds_the_move_has_changed_is_left_to_the_player():
    battle, planner = planning()
    run, played = planner.result, []
    for action in actions_of(run, battle):
        played.append(action.name)
        battle.decide(action)
        if action.name == "move":
            foe = battle.state.vehicles["foe-1"]
            moved = replace(foe, pose=foe.pose._replace(at=ahead(foe.at, 90, 400)))
            battle.push(replace(battle.now, state=battle.state.with_vehicle(moved), entries=()))
    assert played == ["declare", "move"]


def test_a_saga_attack_run_is_a_way_of_its_own():
    battle, planner = planning("saga", "squares")
    planner.pick_way("attack-run")
    run = planner.result
    assert run.firing_point == run.end.at and run.stretches
    assert carry_out(run, battle) == [run.move.preview]


def test_a_declaration_changes_the_odds():
    _, planner = planning()
    usual = planner.result.shot.preview.chance
    planner.set_option(planner.outset.vehicle.crew[0].name, "3")
    assert planner.result.shot.preview.chance < usual
