"""What every ruleset must do, shown by seeded random play of every bundled scenario and both kinds of map."""

from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from battlemap.battle.battle import Battle
from battlemap.bots import play_out
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.rules import RULESETS
from battlemap.rules.actions import IllegalActionError, Need, Purpose
from tests.support import bot_decision, scenario_of, story

MOST_DECISIONS = 20_000


def mixed(rules, kind, ours, theirs):
    """The same small battle under any rules and on any map."""
    square = 25
    unit = 1 if kind == "squares" else square

    def points(*pairs):
        return [[x * unit, y * unit] for x, y in pairs]

    def force(names, x, heading):
        spots = points(*((x, 3 + 9 * row) for row in range(len(names))))
        return [{"id": name, "type": name, "at": at, "heading": heading} for name, at in zip(names, spots)]

    board = {"kind": kind, "square": square, "size": points((32, 24))[0], "walls": [points((16, 0), (15, 6))]}
    board["obstacles"] = [{"at": points((16, 14))[0], "radius": 1.5 * unit}]
    board["zones"] = [{"terrain": "difficult", "outline": points((10, 16), (20, 16), (20, 22))}]
    sides = [{"name": "West", "vehicles": force(ours, 5, 90)}, {"name": "East", "vehicles": force(theirs, 22, 270)}]
    return scenario_of({"name": "Mixed", "rules": rules, "round_limit": 8, "map": board, "sides": sides})


FORCES = {"ground": (["snowspeeder", "speeder-bike"], ["at-st", "at-at"]), "space": (["x-wing"], ["tie-fighter"])}
SCENARIOS = {name: partial(load_scenario, name) for name in bundled()} | {
    f"{rules}-{kind}-{name}": partial(mixed, rules, kind, *forces)
    for rules, kind, (name, forces) in product(RULESETS, ("bands", "squares"), FORCES.items())
}


def bots(scenario, level):
    return dict.fromkeys(scenario.players, level)


def ask_everything(rules, state):
    """All that the screen asks at a turn."""
    offers = rules.offers(state)
    assert offers[-1].purpose is Purpose.PROCEED
    assert not offers[-1].refusal
    assert not state.vehicles[rules.turn(state).vehicle].out
    for offer in offers:
        if offer.refusal:
            continue
        rules.guides(state, offer.action)
        if offer.need is Need.NOTHING:
            check_preview(rules.plan(state, offer.action).preview())
        for target in offer.targets[:1]:
            check_preview(rules.plan(state, replace(offer.action, target=target)).preview())
    rules.order(state)
    rules.marks(state)
    for vehicle in state.vehicles:
        assert rules.card(state, vehicle).rows
        rules.status(state, vehicle)


def check_preview(preview):
    assert preview.chance is None or 0 <= preview.chance <= 1
    for spread in preview.spreads:
        assert sum(share.chance for share in spread.shares) == pytest.approx(1)


@pytest.mark.parametrize("name", SCENARIOS)
def test_random_battle_ends_and_undo_restores_every_step(name, seed=0):
    scenario = SCENARIOS[name]()
    battle = Battle(scenario, seed, bots(scenario, "random"))
    while battle.deciding_side:
        assert len(battle.history) < MOST_DECISIONS
        before, decision = battle.now, bot_decision(battle, "random")
        checked = len(battle.history) % 5 == 0
        if checked and not before.choice:
            ask_everything(battle.rules, before.state)
        snapshot = repr((before.state.vehicles, before.state.play)) if checked else None
        battle.decide(decision)
        if checked:
            after = battle.now
            battle.undo()
            assert repr((battle.state.vehicles, battle.state.play)) == snapshot
            battle.decide(decision)
            assert (battle.state, battle.now.rolls) == (after.state, after.rolls)
        assert all(battle.state.board.holds(vehicle.at) for vehicle in battle.state.fighting())
    assert 1 <= battle.state.round <= battle.state.round_limit
    assert not any(vehicle.out == "withdrawn" for vehicle in battle.state.vehicles.values())
    with pytest.raises(IllegalActionError, match="over"):
        battle.decide(decision)


@pytest.mark.parametrize("name", SCENARIOS)
def test_one_seed_gives_one_battle(name):
    def play():
        scenario = SCENARIOS[name]()
        battle = Battle(scenario, 7, bots(scenario, "rookie"))
        list(play_out(battle))
        return story(battle)

    assert play() == play()
