"""Random play of D6 on a map of squares."""

import pytest

from battlemap.battle.battle import Battle
from tests.support import bot_decision, scenario_of
from tests.test_conformance import ask_everything


def force(column, heading, *types):
    return [
        {"id": f"{kind}-{column}", "type": kind, "at": [column, 5 + 4 * i], "heading": heading}
        for i, kind in enumerate(types)
    ]


SKIRMISH = {
    "name": "Skirmish",
    "rules": "d6",
    "round_limit": 10,
    "house_rules": {"weak_point": "on", "tow_cable": "on"},
    "map": {
        "kind": "squares",
        "size": [30, 20],
        "square": 40,
        "walls": [[[15, 0], [15, 6]]],
        "obstacles": [{"at": [14, 13], "radius": 2}],
        "zones": [{"at": [20, 8], "radius": 3, "terrain": "difficult"}],
    },
    "sides": [
        {"name": "Rebels", "vehicles": force(5, 90, "snowspeeder", "speeder-bike")},
        {"name": "Empire", "vehicles": force(24, 270, "at-st", "at-at", "speeder-bike")},
    ],
}


@pytest.mark.parametrize(("level", "seed"), [("random", 0), ("random", 1), ("random", 2), ("rookie", 0)])
def test_a_battle_on_squares_ends_and_every_vehicle_rests_in_a_square(level, seed):
    battle = Battle(scenario_of(SKIRMISH), seed, {"Rebels": level, "Empire": level})
    while battle.deciding_side:
        assert len(battle.history) < 2000
        if not battle.now.choice and len(battle.history) % 4 == 0:
            ask_everything(battle.rules, battle.state)
            for craft in battle.state.fighting():
                assert craft.under_way or (craft.at[0] % 40, craft.at[1] % 40, craft.pose.heading % 45) == (20, 20, 0)
        battle.decide(bot_decision(battle, level))
