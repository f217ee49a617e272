"""Between them, the bundled scenarios show every action."""

from battlemap.battle.battle import Battle
from battlemap.bots import play_out
from battlemap.files.scenarios import load_scenario
from battlemap.rules.events import Declared

ACTIONS = {
    *("aid-another", "attack-with-melee-weapon", "attack-with-ranged-weapon", "attack-with-vehicle-weapon"),
    *("attack-run", "dogfight", "fight-defensively", "move", "aim", "full-stop", "increase-vehicle-speed"),
    *("raise-or-lower-shields", "recharge-shields", "reroute-power", "all-out-movement", "full-attack", "ram"),
    "avoid-collision",
}


def test_random_play_reaches_all_eighteen_actions():
    missing = set(ACTIONS)
    assert len(missing) == 18
    scenarios = [
        load_scenario(name) for name in ("asteroid-dogfight", "destroyer-assault", "echo-ridge", "forest-riders")
    ]
    for seed in range(10):
        for scenario in scenarios:
            battle = Battle(scenario, seed, dict.fromkeys(scenario.players, "random"))
            list(play_out(battle))
            missing -= {event.action.name for event, _ in battle.log() if isinstance(event, Declared)}
            if not missing:
                return
    assert not missing
