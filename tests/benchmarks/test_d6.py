"""D6's rules alone, beside the same battle with ten times the vehicles; and what random play reaches."""

from battlemap.battle.battle import Battle
from battlemap.bots import play_out
from battlemap.files.scenarios import load_scenario
from battlemap.rules.d6 import ruleset
from battlemap.rules.d6.attack import sighting
from battlemap.rules.events import Declared
from tests.benchmarks.replays import recorded, replay, seconds_cold
from tests.support import scenario_of

DECISIONS = 1000


def squadrons(number):
    """Each lot of six against six has as much room as the first."""

    def side(name, x, heading, types):
        places = enumerate(types * (number // len(types)))
        vehicles = [{"id": f"{name}-{i}", "type": t, "at": [x, 200 + 150 * i], "heading": heading} for i, t in places]
        return {"name": name, "vehicles": vehicles}

    sides = [side("Rebels", 800, 90, ["snowspeeder"]), side("Empire", 2000, 270, ["at-st", "speeder-bike", "at-at"])]
    board = {"kind": "bands", "size": [3000, 400 + 150 * number]}
    return scenario_of({"name": "Benchmark", "rules": "d6", "map": board, "sides": sides})


def costs(number):
    """Seconds of CPU to replay one of the rookies' decisions, and to list the offers once, with no path remembered."""
    scenario = squadrons(number)
    games, start = recorded(scenario, DECISIONS), scenario.state
    turns = [moment.state for battle, _ in games for moment in battle.history[:-1] if not moment.choice]
    forgetters = sighting._stops.cache_clear, lambda: sighting._sighted(start.board, start.play.conditions).clear()
    offering = seconds_cold(lambda: list(map(scenario.rules.offers, turns)), *forgetters)
    return seconds_cold(lambda: replay(games), *forgetters) / DECISIONS, offering / len(turns)


def test_rules_alone(note):
    (small, offers), (large, more_offers) = costs(6), costs(60)
    note(f"D6 rules, 6 against 6: {1 / small:,.0f} actions a second; 60 against 60: {large / small:.1f}x the cost")
    note(f"D6 offers, 6 against 6: {offers * 1000:.2f} ms; 60 against 60: {more_offers / offers:.1f}x the cost")
    assert large < 3 * small


def test_random_play_reaches_every_action(note):
    missing = {*ruleset._PLANS, "dodge", "character-point", "force-point"} - {"withdraw"}
    scenarios = list(map(load_scenario, ["pattern-delta", "bantha-decoy", "canyon-race", "blockade-run"]))
    games = 0
    while missing and games < 400:
        scenario = scenarios[games % len(scenarios)]
        battle = Battle(scenario, games, dict.fromkeys(scenario.players, "random"))
        list(play_out(battle))
        events = (entry.event for moment in battle.history for entry in moment.entries)
        missing -= {event.action.name for event in events if isinstance(event, Declared)}
        games += 1
    assert not missing
    note(f"Random play reaches every D6 action within {games} battles")
