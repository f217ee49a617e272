"""The chance previewed is the chance that the resolver rolls."""

import math
from collections import Counter
from random import Random

import pytest

from battlemap.dice import roll
from battlemap.rules.events import Contact, Damaged, Shot
from battlemap.rules.questions import Roll
from battlemap.rules.scene import Scene
from tests.rules.d6.table import duel

TRIALS = 1000
MAPS = {"bands": (1, {}), "squares": (50, {"kind": "squares", "size": [40, 40], "square": 50})}


@pytest.fixture(params=MAPS)
def facing(request):
    """Sets up a duel at 300 m on either kind of map."""
    unit, board = MAPS[request.param]

    def set_up(a=None, b=None, **rest):
        a = {"at": [500 // unit, 500 // unit], "speed": "cruising"} | (a or {})
        return duel(a=a, b={"at": [800 // unit, 500 // unit]} | (b or {}), **board, **rest)

    return set_up


def trials(t, plan, answer="none"):
    """The events of many plays of one plan."""
    rng = Random(1)
    for _ in range(TRIALS):
        scene, reply = Scene(t.state), None
        steps = plan.play(scene)
        try:
            while True:
                question = steps.send(reply)
                if isinstance(question, Roll):
                    reply = roll(question.dice, lambda sides: rng.randint(1, sides))
                else:
                    reply = answer if question.topic == "dodge" else question.options[-1].key
        except StopIteration:
            yield [entry.event for entry in scene.entries]


def first(kind, events):
    return next((event for event in events if isinstance(event, kind)), None)


def assert_frequency(outcomes, chance):
    error = math.sqrt(chance * (1 - chance) / len(outcomes))
    assert sum(outcomes) / len(outcomes) == pytest.approx(chance, abs=3.5 * error + 1e-3)


@pytest.mark.parametrize("answer", ["none", "dodge", "full-dodge"])
@pytest.mark.parametrize("attacker", [{}, {"type": "at-st"}])
def test_shots_and_dodges(facing, attacker, answer):
    t = facing(attacker).declare(2)
    hits = [first(Shot, events).hit for events in trials(t, t.plan("fire", "b"), answer)]
    options = {option.key: option for option in t.do("fire", "b").asked[0].options}
    assert_frequency(hits, options[answer].preview.chance)


@pytest.mark.parametrize("attack", ["fire", "ram"])
def test_an_attacks_worth_allows_for_the_usual_dodge(facing, attack):
    t = facing({"crew": [{"operation": "5D", "gunnery": "4D"}]}).declare(2)
    share = t.plan(attack, "b").worth().undodged
    usual, *_, undodged = (option.preview.chance for option in t.do(attack, "b").asked[0].options)
    assert share == pytest.approx(usual / undodged)
    assert share < 1


def test_a_shot_at_the_weak_point(facing):
    t = facing({"type": "snowspeeder"}, {"type": "at-at"}, house={"weak_point": {"difficulty": "5D"}}).declare(2)
    plan = t.plan("fire", "b", aim="weak-point")
    assert_frequency([first(Shot, events).hit for events in trials(t, plan)], plan.preview().chance)


@pytest.mark.parametrize(("ground", "rolled"), [("difficult", "off"), ("easy", "on")])
def test_moves(facing, ground, rolled):
    t = facing(ground=ground, house={"rolled difficulty": rolled}).declare(1)
    x, y = t["a"].at
    plan = t.plan("move", path=[(x + 200, y + 200)])
    told = [next(event.text for event in events if event.text) for events in trials(t, plan)]
    for share, word in zip(plan.preview().spreads[0].shares, ("moves", "slip", "spin", "collision")):
        assert_frequency([word in text for text in told], share.chance)


@pytest.mark.parametrize("answer", ["none", "dodge", "full-dodge"])
@pytest.mark.parametrize("rolled", ["off", "on"])
def test_rams(facing, answer, rolled):
    t = facing({"crew": [{"operation": "7D"}]}, house={"rolled difficulty": rolled}).declare(2)
    hits = [
        any(isinstance(e, Contact) and "rams" in e.text for e in each) for each in trials(t, t.plan("ram", "b"), answer)
    ]
    options = {option.key: option for option in t.do("ram", "b").asked[0].options}
    assert_frequency(hits, options[answer].preview.chance)


def test_damage(facing):
    t = facing().declare(1)
    plan = t.plan("fire", "b")
    results = [damaged for events in trials(t, plan) if (damaged := first(Damaged, events))]
    levels = Counter("Severe" if "Table 6: destroyed" in each.detail else each.caption for each in results)
    counts = [levels["No effect"], levels["Ionized"], levels["Light"], levels["Heavy"] + levels["Severe"]]
    for count, share in zip([*counts, levels["Destroyed"]], plan.preview().spreads[0].shares):
        assert_frequency([True] * count + [False] * (len(results) - count), share.chance)
