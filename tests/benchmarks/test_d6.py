"""D6's rules alone, beside the same battle with ten times the vehicles; and what random play reaches."""

import time

from battlemap.battle.battle import Battle
from battlemap.battle.dice import DiceCup
from battlemap.battle.moment import advance
from battlemap.bots import play_out
from battlemap.files.scenarios import load_scenario
from battlemap.rules.d6 import ruleset
from battlemap.rules.d6.attack import sighting
from battlemap.rules.events import Declared
from tests.support import bot_decision, scenario_of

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
    scenario, games, turns, played = squadrons(number), [], [], 0
    while played < DECISIONS:
        battle, decisions = Battle(scenario, len(games), dict.fromkeys(scenario.players, "rookie")), []
        while battle.deciding_side and played + len(decisions) < DECISIONS:
            turns += [] if battle.now.choice else [battle.state]
            decisions.append(bot_decision(battle, "rookie"))
            battle.decide(decisions[-1])
        games.append((battle.history[0], decisions))
        played += len(decisions)

    def replay():
        for seed, (moment, decisions) in enumerate(games):
            for decision in decisions:
                moment = advance(scenario.rules, moment, decision, DiceCup(seed))

    def timed(work):
        sighting._candidates.cache_clear()
        start = time.process_time()
        work()
        return time.process_time() - start

    offering = min(timed(lambda: list(map(scenario.rules.offers, turns))) for _ in range(3))
    return min(timed(replay) for _ in range(3)) / played, offering / len(turns)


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
