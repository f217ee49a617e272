"""The chance previewed is the chance that the resolver rolls, on both kinds of map."""

import math
from random import Random

import numpy as np
import pytest

from battlemap.dice import roll
from battlemap.rules.questions import Roll
from battlemap.rules.scene import Scene
from tests.rules.saga.table import FIRE, d20, duel, square

TRIALS = 500


@pytest.fixture(params=[{}, {"kind": "bands", "square": 1}], ids=["squares", "bands"])
def board(request):
    return request.param


def trials(t, plan):
    """The scene after each of many plays of one plan, with nobody reacting."""
    rng = Random(1)
    for _ in range(TRIALS):
        scene, reply = Scene(t.state), None
        steps = plan.play(scene)
        try:
            while True:
                question = steps.send(reply)
                is_roll = isinstance(question, Roll)
                reply = roll(question.dice, lambda sides: rng.randint(1, sides)) if is_roll else "no"
        except StopIteration:
            yield scene


def told(scene, *words):
    return any(word in entry.event.text for entry in scene.entries for word in words)


def assert_frequency(outcomes, chance):
    error = math.sqrt(chance * (1 - chance) / len(outcomes))
    assert sum(outcomes) / len(outcomes) == pytest.approx(chance, abs=3.5 * error + 1e-3)


def outcome(before, scene):
    after = scene[before.id]
    if after.out:
        return after.out.capitalize()
    if after.hp < before.hp:
        return "Condition drops" if after.step > before.step else "Damaged"
    return "No damage" if told(scene, "no damage") else "Miss"


def assert_spread(t, scenes, spread):
    for share in spread.shares:
        assert_frequency([outcome(t["b"], scene) == share.label for scene in scenes], share.chance)


@pytest.mark.parametrize(
    ("table", "action", "more"),
    [
        ({"east": 2}, FIRE, {}),
        ({"east": 5}, "attack-run", {}),
        ({"a": "star-destroyer", "b": "corvette", "east": 6}, FIRE, {"weapon": "Turbolasers", "guns": "one"}),
        ({"a": "y-wing", "east": 2}, FIRE, {"weapon": "Ion cannons"}),
        ({"b": "at-st", "east": 12, "scale": "character"}, FIRE, {"mode": "autofire"}),
    ],
    ids=["shot", "run", "battery", "ion", "area"],
)
def test_attacks_and_their_damage(board, table, action, more):
    t = duel(**table, **board)
    plan = t.plan(action, "b", **more)
    scenes, shown = list(trials(t, plan)), plan.preview()
    assert_frequency([told(scene, " hits ", "critical") for scene in scenes], shown.chance)
    assert_spread(t, scenes, shown.spreads[0])


def test_rams(board):
    t = duel({"type": "x-wing", "crew": [{"pilot": 14}]}, east=3, **board)
    plan = t.plan("ram", "b")
    scenes, shown = list(trials(t, plan)), plan.preview()
    assert_frequency([told(scene, " rams ") for scene in scenes], shown.chance)
    assert_spread(t, scenes, shown.spreads[1])


@pytest.mark.parametrize("rival", ["tie-fighter", "x-wing", "y-wing"])
def test_dogfight_shots(board, rival):
    t = duel(b=rival, **board).set("a", dogfight=("b",)).set("b", dogfight=("a",))
    plan = t.plan("dogfight", "b")
    assert_frequency([told(scene, " hits ", "critical") for scene in trials(t, plan)], plan.preview().chance)


def test_checks_under_a_ruling(board):
    t = duel(**board).rule(modifier=3, difficulty=17)
    for action, word in ("increase-vehicle-speed", "pushes"), ("dogfight", "a draws"):
        plan = t.plan(action, "b")
        assert_frequency([told(scene, word) for scene in trials(t, plan)], plan.preview().chance)


@pytest.mark.parametrize("east", [3, 7, 11])
@pytest.mark.parametrize(("a", "b"), [("y-wing", "tie-fighter"), ("star-destroyer", "corvette")])
def test_the_lookout_agrees_with_real_attacks(board, a, b, east):
    t = duel(a, b, east, **board)
    distance = t.rules.lookout.ranges(t.state, t["a"], np.array([t["a"].at]), t["b"])[0]
    guns = t.rules.lookout.guns(t.state, t["a"], t["b"])
    assert sum(gun.number for gun in guns) == len(t["a"].weapons)
    for gun in guns:
        if band := next((band for band in gun.bands if distance <= band.outer), None):
            plan = t.plan(FIRE, "b", gun.name, guns="one")
            assert (band.chance, band.harm) == pytest.approx((plan.preview().chance, plan.worth().gain))
        else:
            assert "out of range" in t.refusal(FIRE, "b", gun.name)


def test_the_lookout_tells_the_ship_that_has_a_hold_from_its_twin():
    t = duel("star-destroyer", "x-wing", 5).do(FIRE, "b", "Tractor beams", guns="one", dice=d20(20, 1, 20))
    holder, twin = ({gun.name for gun in t.rules.lookout.guns(t.state, t["a"].but(id=id), t["b"])} for id in "ac")
    assert twin - holder == {"Tractor beams"}


def test_support_is_worth_what_it_changes():
    near, far = duel(b="tie-interceptor", east=3), duel(east=50)
    assert near.plan("fight-defensively").worth().gain > far.plan("fight-defensively").worth().gain == 0
    assert near.plan("full-stop").worth().risk > far.plan("full-stop").worth().risk == 0
    for useless in "raise-or-lower-shields", "increase-vehicle-speed", "crew-routine":
        assert far.plan(useless).worth().risk > far.plan("end-turn").worth().risk
    assert near.plan("aid-another", "b", kind="suppress").worth().gain > 0


def test_a_volley_is_worth_one_kill_at_most():
    assert 0.9 < duel("star-destroyer", east=2).plan(FIRE, "b", "all").worth().gain <= 1


@pytest.mark.parametrize(("pilot", "answer"), [(25, "yes"), (-5, "no")])
def test_only_the_better_pilot_is_advised_to_pounce(pilot, answer):
    t = duel(b={"type": "x-wing", "crew": [{"pilot": pilot}]}, east=2, south=1).do("move", path=[square(4)])
    assert t.asked[0].suggested == answer
