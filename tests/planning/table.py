"""Small battles for the planner, the replay and the exports."""

from functools import cache

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Reply
from battlemap.rules.actions import IllegalActionError
from tests.support import bot_decision, scenario_of

KINDS = [(rules, kind) for rules in ("d6", "saga") for kind in ("bands", "squares")]


def skirmish(rules="d6", kind="bands", walls=(), enemies=((12, 10), (17, 4)), **first_enemy):
    """A snowspeeder with enemies ahead of it, laid out in twenty-fifths of the map's width."""
    unit = 1 if kind == "squares" else 40 if rules == "d6" else 1.5

    def at(x, y):
        return [x * unit, y * unit]

    ground = {"kind": kind, "size": at(25, 20), "walls": [[at(*point) for point in wall] for wall in walls]}
    ground |= {("d6", "squares"): {"square": 40}, ("saga", "bands"): {"square": 1.5}}.get((rules, kind), {})
    ground |= {"scale": "starship"} if rules == "saga" else {}
    own, theirs = ("snowspeeder", "at-st") if rules == "d6" else ("x-wing", "tie-fighter")
    rhen = {"id": "rhen", "name": "Rhen", "type": own, "at": at(4 if rules == "d6" else 8, 10), "heading": 90}
    foes = [
        {"id": f"foe-{number}", "name": f"Foe {number}", "type": theirs, "at": at(*place), "heading": 270}
        for number, place in enumerate(enemies, 1)
    ]
    foes[0] |= first_enemy
    sides = [
        {"name": "Rebels", "player": "human", "vehicles": [rhen | ({"speed": "cruising"} if rules == "d6" else {})]},
        {"name": "Empire", "player": "human", "vehicles": foes},
    ]
    return scenario_of({"name": "Test run", "rules": rules, "round_limit": 4, "map": ground, "sides": sides})


def rhens_turn(scenario):
    """With nothing done yet."""
    for seed in range(200):
        battle = Battle(scenario, seed)
        if battle.now.choice:
            battle.decide(Reply("first"))
        if battle.rules.turn(battle.state).vehicle == "rhen":
            return battle
    raise IllegalActionError("Rhen never goes first")


def play_out(battle, level="rookie"):
    while battle.deciding_side:
        battle.decide(bot_decision(battle, level))
    return battle


@cache
def fought(rules="d6", kind="bands"):
    """Of more than one round, with a hit in it. Shared, so not to be changed."""
    battles = (play_out(Battle(skirmish(rules, kind), seed)) for seed in range(20))
    return next(b for b in battles if b.state.round > 1 and any(getattr(event, "hit", False) for event, _ in b.log()))
