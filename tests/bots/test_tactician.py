"""What the veteran and the ace do, one habit at a time."""

import subprocess
import sys
from dataclasses import replace

import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Reply
from battlemap.board.arcs import Arc, arc_of
from battlemap.board.geometry import Pose
from battlemap.bots import concluded, play_out, think
from battlemap.bots.situation import Situation
from battlemap.bots.style import STYLES
from battlemap.files.scenarios import load_scenario
from battlemap.rules.events import Declared, Reasoned
from tests.rules.saga import table as saga
from tests.support import scenario_of, story

LEVELS = pytest.mark.parametrize("level", ["veteran", "ace"])
GROUNDS = {  # a vehicle, a map, and the length of a twentieth of it
    "d6": ("speeder-bike", {"kind": "bands", "size": [1200, 1200]}, 60),
    "saga": ("tie-fighter", {"kind": "squares", "scale": "starship", "size": [20, 20]}, 1),
}
EACH_RULESET = pytest.mark.parametrize("rules", GROUNDS)


def battle_of(rules, level, *forces, objectives=(), walls=(), places=(), seed=1):
    """The first force is the bot's. Each vehicle is its id, where it is in twentieths of the map, and other keys."""
    kind, board, unit = GROUNDS[rules]

    def at(point):
        return [value * unit for value in point]

    sides = [
        {
            "name": "ABC"[index],
            "vehicles": [{"id": id_, "type": kind, "at": at(spot), "heading": 90} | keys for id_, spot, keys in force],
        }
        for index, force in enumerate(forces)
    ]
    sides[0]["objectives"] = list(objectives)
    board = board | {
        "walls": [[at(point) for point in wall] for wall in walls],
        "places": [{"name": name, "at": at(spot), "radius": 2 * unit} for name, spot in places],
    }
    scenario = scenario_of({"name": "Test", "rules": rules, "round_limit": 14, "map": board, "sides": sides})
    return Battle(scenario, seed, dict.fromkeys(scenario.players, "human") | {"A": level})


def with_changes(battle, vehicle, **changes):
    start = battle.scenario.state
    changed = start.with_vehicle(start.vehicles[vehicle].but(**changes))
    return Battle(replace(battle.scenario, state=changed), 1, battle.players)


def against_idlers(battle, rounds=14):
    """Whoever is not a bot takes the last offer and the last option."""
    while not battle.state.result and battle.state.round <= rounds:
        if not battle.waits_for_human:
            battle.decide(*concluded(think(battle, battle.deciding_player)))
        elif choice := battle.now.choice:
            battle.decide(Reply(choice.options[-1].key))
        else:
            battle.decide(battle.rules.offers(battle.state)[-1].action)
    return battle


def deeds(battle, vehicle="a"):
    return [event.action for event, _ in battle.log() if isinstance(event, Declared) and event.vehicle == vehicle]


def idler(**keys):
    return {"speed": "stopped"} | keys


@EACH_RULESET
@LEVELS
def test_it_finds_the_way_round_a_wall_to_its_enemy(rules, level):
    cup = [[(6, 5), (10, 5), (10, 15), (6, 15)]]
    battle = battle_of(rules, level, [("a", (8, 10), idler())], [("b", (13, 10), idler())], walls=cup)
    against_idlers(battle, 8)
    assert any(action.target == "b" for action in deeds(battle))
    assert "obstacle" not in story(battle)


@EACH_RULESET
@pytest.mark.parametrize("level", ["veteran", "ace", "rookie"])
@pytest.mark.parametrize("objective", [{"reach": "Pad"}, {"escape": "Pad"}, {"hold": 2, "place": "Pad"}], ids=str)
def test_it_carries_out_its_mission_with_no_enemy_on_the_map_yet(rules, level, objective):
    late = [("b", (1, 1), {"round": 14})]
    battle = battle_of(rules, level, [("a", (3, 16), {})], late, objectives=[objective], places=[("Pad", (15, 6))])
    assert against_idlers(battle).state.result.reason.startswith("Mission complete")


@EACH_RULESET
@LEVELS
def test_it_attacks_what_its_mission_names_before_a_nearer_enemy(rules, level):
    enemies = [("near", (6, 9), idler()), ("wanted", (7, 11), idler())]
    battle = battle_of(rules, level, [("a", (4, 10), {})], enemies, objectives=[{"destroy": "wanted"}])
    assert next(action.target for action in deeds(against_idlers(battle, 2)) if action.target) == "wanted"


@EACH_RULESET
@LEVELS
def test_a_hidden_enemy_does_not_sway_it(rules, level):
    def first_deeds(spot):
        enemies = [("b", (18, 10), idler()), ("lurker", spot, idler(hidden=True))]
        return deeds(against_idlers(battle_of(rules, level, [("a", (2, 10), {})], enemies), 1))

    assert first_deeds((1, 8)) == first_deeds((1, 13))


@LEVELS
@pytest.mark.parametrize("hurt", [{}, {"powerless": True}], ids=["on the way", "standing"])
def test_it_declares_more_shots_at_an_easy_target(level, hurt):
    gunner = {"type": "snowspeeder", "speed": "stopped" if hurt else "cautious", "crew": [{"gunnery": "7D"}]}
    enemies = [("b", (7, 10), {"type": "generator"}), ("c", (19, 1), {"round": 9})]
    battle = battle_of("d6", level, [("a", (5, 10), gunner)], enemies, objectives=[{"destroy": "b"}])
    battle = with_changes(battle, "a", **hurt)
    assert sum(action.name == "fire" for action in deeds(against_idlers(battle, 1))) >= 3


@LEVELS
def test_it_ends_its_pass_out_of_a_walkers_arc(level):
    tank = idler(type="at-st", heading=270)
    battle = battle_of("d6", level, [("a", (7, 10), {"type": "snowspeeder"})], [("b", (10, 10), tank)])
    a, b = against_idlers(battle, 1).state.vehicles.values()
    assert any(action.target == "b" for action in deeds(battle))
    assert arc_of(b.pose, a.at) is not Arc.FRONT


@LEVELS
def test_an_unarmed_survivor_withdraws(level):
    battle = battle_of("d6", level, [("a", (2, 10), {"type": "x-34"}), ("z", (2, 2), {})], [("b", (18, 10), {})])
    assert against_idlers(with_changes(battle, "z", out="destroyed"), 3).state.vehicles["a"].out == "withdrawn"


def test_a_veteran_moves_as_it_meant_to_whether_or_not_it_remembers():
    battle = battle_of("d6", "veteran", [("a", (6, 10), {})], [("b", (10, 10), idler())])
    while not deeds(battle):
        battle.decide(*concluded(think(battle, "veteran" if battle.deciding_side == "A" else "rookie")))
    remembered = concluded(think(battle, "veteran"))
    against_idlers(battle_of("d6", "veteran", [("a", (2, 2), {})], [("b", (5, 5), idler())]), 1)
    assert remembered.decision.path
    assert concluded(think(battle, "veteran")) == remembered


@LEVELS
@pytest.mark.parametrize(("spot", "heading"), [((19.8, 10), 90), ((19.8, 0.2), 45), ((9.8, 10), 90)])
def test_at_speed_and_nose_to_an_edge_or_a_wall_it_turns_away(level, spot, heading):
    racer = {"speed": "high", "heading": heading, "crew": [{"operation": "12D"}]}
    cup = [[(8, 9.7), (10, 9.7), (10, 10.3), (8, 10.3)]]
    battle = battle_of("d6", level, [("a", spot, racer)], [("b", (1, 1), {"round": 9})], walls=cup)
    told = story(against_idlers(battle, 3))
    assert "edge of the map" not in told
    assert "obstacle" not in told


@LEVELS
def test_hard_against_a_wall_it_backs_out_by_a_sharp_turn(level):
    tank = {"type": "repulsortank", "speed": "cruising"}
    battle = battle_of("d6", level, [("a", (9, 10), tank)], [("b", (1, 1), {"round": 9})], walls=[[(10, 5), (10, 15)]])
    stuck = with_changes(battle, "a", pose=Pose((595, 600), 90))  # as the middle of a square may leave it
    assert "obstacle" not in story(against_idlers(stuck, 1))


@LEVELS
def test_an_entangled_walker_stops_rather_than_trip(level):
    table = saga.ground("snowspeeder", "at-st", east=4)
    table.do(saga.FIRE, "b", weapon="Harpoon", dice=saga.d20(19, 20, 1))
    table.do("move", path=[saga.square(0, 5)])
    table.battle.players |= {"Empire": level}
    assert "full-stop" in [action.name for action in deeds(against_idlers(table.battle, 1), "b")]


def test_an_ace_expects_the_fire_to_fall_on_the_weaker_of_two():
    battle = battle_of("saga", "ace", [("a", (8, 9), {}), ("z", (8, 11), {"type": "y-wing"})], [("b", (10, 10), {})])
    tie, bomber = (Situation(battle, each, STYLES["ace"]).attention for each in "az")
    assert bomber < 0.5 < 1 < tie


@EACH_RULESET
def test_three_sides_fight_it_out_and_every_move_has_a_reason(rules):
    forces = [("a", (3, 3), {})], [("b", (16, 4), {})], [("c", (9, 16), {})]
    battle = battle_of(rules, "ace", *forces)
    battle.players |= {"B": "veteran", "C": "rookie"}
    list(play_out(battle))
    assert battle.state.result.winner
    assert any(vehicle.out for vehicle in battle.state.vehicles.values())
    for moment in battle.history:
        if any(isinstance(event, Declared) and event.action.path for event, _ in moment.entries):
            assert isinstance(moment.entries[0].event, Reasoned)


@EACH_RULESET
def test_a_hint_is_legal_has_a_reason_and_ignores_the_dice_to_come(rules):
    battle = battle_of(rules, "human", [("a", (6, 10), {})], [("b", (10, 10), {"heading": 270})])
    while not battle.state.result and len(battle.history) < 14:
        other_dice = Battle(battle.scenario, 99, battle.players, history=list(battle.history))
        hint = concluded(think(battle, "ace"))
        assert hint.reason
        assert hint == concluded(think(other_dice, "ace"))
        battle.decide(*hint)


def test_one_seed_gives_one_battle_in_any_process():
    script = "from tests.bots.test_tactician import *; print(both_stories())"
    env = {"PYTHONHASHSEED": "7", "PYTHONPATH": ":".join(sys.path), "PYTHONUTF8": "1"}
    told = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", env=env, check=True)
    assert told.stdout.strip() == both_stories().strip()


def both_stories():
    forces = [("a", (6, 8), {}), ("z", (6, 12), {})], [("b", (12, 9), {"heading": 270}), ("y", (12, 12), {})]
    battles = [battle_of(rules, "ace", *forces) for rules in GROUNDS]
    for battle in battles:
        battle.players["B"] = "veteran"
    return "\n".join(story(against_idlers(battle, 2)) for battle in battles)


@LEVELS
@pytest.mark.parametrize(
    ("scenario", "deed"), [("pattern-delta", "delta"), ("bantha-decoy", "decoy"), ("bantha-decoy", "circle")]
)
def test_it_flies_the_complex_maneuvers(level, scenario, deed):
    def deeds_in(seed):
        battle = Battle(load_scenario(scenario), seed, {"Rebels": level, "Empire": "human"})
        return [event.action.name for event, _ in against_idlers(battle, 2).log() if isinstance(event, Declared)]

    assert any(deed in name for seed in range(4) for name in deeds_in(seed))
