import pytest

from battlemap.rules.d6 import lookout
from battlemap.rules.d6.tables import Damage
from tests.rules.d6.table import X, Y, armed, duel

WALKER = {"type": "at-at", "heading": 90}


def test_a_gun_has_the_odds_of_a_real_shot_after_a_move():
    table = duel(400, {"type": "snowspeeder"}, WALKER)
    laser = table.rules.lookout.guns(table.state, table["a"], table["b"])[0]
    medium = next(band for band in laser.bands if band.outer >= 400)
    plan = table.declare(2).plan("fire", "b")
    assert (medium.chance, medium.harm) == pytest.approx((plan.preview().chance, plan.worth().gain))


def test_the_weak_point_is_a_gun_that_needs_the_flanks():
    table = duel(400, {"type": "snowspeeder"}, WALKER, house={"weak_point": "on"})
    hull, weak, _ = table.rules.lookout.guns(table.state, table["a"], table["b"])
    assert (weak.exposed, weak.bands[-1].outer) == (((45, 315),), 300)
    assert weak.bands[-1].harm > hull.bands[1].harm


def test_damage_changes_the_answer():
    table = duel()
    before = table.rules.lookout.guns(table.state, table["a"], table["b"])
    table.set("a", ionized=(9,))
    assert (
        table.rules.lookout.guns(table.state, table["a"], table["b"])[0].bands[-1].chance < before[0].bands[-1].chance
    )


@pytest.mark.parametrize("vehicle", ["a", "b"])
@pytest.mark.parametrize("weapon", [{}, {"ion": True}, {"tractor": True}, {"harpoon": True}])
def test_the_answer_does_not_depend_on_what_was_asked_before(weapon, vehicle):
    def guns(**changes):
        table = duel(150, {"type": armed(weapon) | {"crew": 3, "skeleton": "1/+10"}}, {"type": "at-st"})
        return table.rules.lookout.guns(table.set(vehicle, **changes).state, table["a"], table["b"])

    hurts = {"damage": Damage.HEAVY, "lost_maneuver": 1, "lost_moves": 4, "ionized": (9,), "frozen_until": 9}
    for name, value in (hurts | {"absent": 1, "blind": True, "head": 90.0, "weapons_down": True}).items():
        lookout._known.clear()
        first = guns(**{name: value})
        lookout._known.clear()
        guns()
        assert guns(**{name: value}) == first, name


def test_an_unarmed_structure_takes_no_turn_and_can_be_shot():
    table = duel(enemies=[{"id": "power", "type": "generator", "at": [X + 90, Y + 30]}])
    assert "power" not in dict(table.rules.order(table.state).vehicles)
    assert table.until("a", round=2).declare(1).preview("fire", "power").chance > 0.9
