"""Small battles under any ruleset."""

from battlemap.battle.moment import ROLL_FOR_ME
from battlemap.dice import Wild
from tests.support import bot_decision, scenario_of

_MAPS = {"d6": ({"kind": "bands", "size": [3000, 3000]}, 50), "saga": ({"kind": "squares", "size": [60, 60]}, 1)}


def duel(rules, *more, **keys):
    """Red's speeder against Blue's walker, and any `more` of Blue's vehicles. Places are in sixtieths of the map."""
    board, unit = _MAPS[rules]
    red = [{"id": "red", "name": "Red One", "type": "snowspeeder", "at": [25, 30], "heading": 90}]
    blue = [{"id": "blue", "name": "Blue One", "type": "at-st", "at": [31, 30], "heading": 270}, *more]
    sides = [
        {"name": name, "vehicles": [each | {"at": [value * unit for value in each["at"]]} for each in force]}
        for name, force in (("Red", red), ("Blue", blue))
    ]
    return scenario_of({"name": "Duel", "rules": rules, "map": board, "round_limit": 8, "sides": sides} | keys)


def step(battle, level="rookie"):
    decision = ROLL_FOR_ME if battle.now.roll else bot_decision(battle, level)
    battle.decide(decision)
    return decision


def played(battle, steps=10_000, level="rookie"):
    battle.decisions = []
    while not battle.state.result and len(battle.decisions) < steps:
        battle.decisions.append(step(battle, level))
    return battle


def typed(rolled):
    """What someone at the table types for these dice."""
    numbers = [sum(rolled.faces)] * bool(rolled.faces) + list(rolled.wild_faces)
    if rolled.wild_faces == (1,) and rolled.dice.wild is Wild.REMOVES and rolled.faces:
        numbers.append(max(rolled.faces))
    return " ".join(map(str, numbers))
