"""Every craft of the library, in seeded random battles under every option."""

from random import Random

import pytest

from battlemap.battle.battle import Battle
from battlemap.data import ASSETS
from tests.support import bot_decision, scenario_of
from tests.test_conformance import ask_everything

CRAFT = sorted(path.stem for path in (ASSETS / "vehicles" / "d6").glob("*.yaml"))
SWITCHES = "weak_point", "tow_cable", "scatter", "occupant_damage", "scale_without_dodge", "from_behind"
HERO = {"name": "Hero", "character_points": 3, "force_points": 1}


def melee(seed):
    rng = Random(seed)
    unit = rng.choice([1, 25])  # metres, or squares

    def at(x, y):
        return [x // unit, y // unit]

    def side(name, x, heading, types):
        crews = [[HERO], [], [], []]
        placed = [{"id": f"{name}-{t}", "type": t, "at": at(x, 150 + 100 * i)} for i, t in enumerate(types)]
        return {"name": name, "vehicles": [v | {"heading": heading, "crew": c} for v, c in zip(placed, crews)]}

    types = (CRAFT * 2)[seed * 6 % len(CRAFT) :][:6]
    board = {
        "kind": "bands" if unit == 1 else "squares",
        "size": at(700, 500),
        "light": rng.choice(["day", "poor"]),
        "obstacles": [{"at": at(350, 100), "radius": 50 // unit, "height": 6}],
        "zones": [{"at": at(450, 300), "radius": 100 // unit, "smoke": "light", "cover": rng.choice(["1/2", "full"])}],
    }
    house = {key: rng.choice(["on", "off"]) for key in SWITCHES}
    sides = [side("a", 200, 90, types[:3]), side("b", 500, 270, types[3:])]
    return scenario_of(
        {"name": "Melee", "rules": "d6", "round_limit": 5, "map": board, "house_rules": house, "sides": sides}
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_melee_plays_to_its_end(seed, level="random"):
    scenario = melee(seed)
    battle = Battle(scenario, seed, dict.fromkeys(scenario.players, level))
    while battle.deciding_side:
        assert len(battle.history) < 2000
        if not battle.now.choice:
            ask_everything(battle.rules, battle.state)
        battle.decide(bot_decision(battle, level))
    assert battle.state.result
