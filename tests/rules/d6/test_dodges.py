import pytest

from tests.rules.d6.table import BIKE, RHEN, X, Y, armed, duel, east

GUNS = armed(
    {"name": "Near", "range": "200/400/600"},
    {"name": "Middle", "range": "100/200/600"},
    {"name": "Far", "range": "50/100/600"},
)
GUNNER = {"type": GUNS, "crew": [RHEN | {"gunnery": "6D"}]}


def needed(t):
    return [t.preview("fire", "b", weapon).target for weapon in ("Near", "Middle", "Far")]


def test_one_dodge_meets_every_attack_of_the_round():
    t = duel(a=GUNNER).declare(2).do("fire", "b", answers=["dodge"], dice=[15, 12])
    assert not t.hit
    t.until("a").do("fire", "b", dice=[14])
    assert (t.hit, t.asked) == (False, [])


def test_a_dodge_replaces_the_difficulty_even_when_lower():
    t = duel(a=GUNNER).declare(2)
    assert needed(t) == [8, 12, 17]
    assert needed(t.do("fire", "b", answers=["dodge"], dice=[14, 9]).until("a")) == [14, 14, 14]


def test_a_full_dodge_adds_to_each_difficulty():
    t = duel(a=GUNNER, first="Empire", house={"difficulties": {"moderate": 13, "difficult": 13}})
    assert needed(t.do("full-dodge", dice=[27]).declare(1)) == [35, 40, 40]


def test_a_dodge_ends_with_the_round():
    t = duel(a=GUNNER).declare(1).do("fire", "b", answers=["dodge"], dice=[25, 9])
    assert needed(t.until("a", 2).declare(1)) == [8, 12, 17]


def exchange():
    """Rhen, with 6D in both skills and no help from her craft, has taken the first of two shots."""
    a = {"type": armed({"fire_control": "0D"}, maneuverability="0D"), "crew": [{"operation": "6D", "gunnery": "6D"}]}
    t = duel(a=a, b={"type": armed(), "heading": 270}).declare(2).do("fire", "b", dice=[6])
    assert t.rolls == ["5D"]
    return t.declare(1)


def test_an_extra_dodge_raises_the_penalty_from_then_on():
    t = exchange().do("fire", "a", answers=["dodge"], dice=[20, 6])
    assert t.rolls[0] == "4D"
    assert t.until("a").do("fire", "b", dice=[6]).rolls == ["4D"]


def test_a_dodge_may_use_up_a_declared_action():
    t = exchange().do("fire", "a", answers=["dodge-instead"], dice=[20, 6])
    assert (t.rolls[0], t["a"].pilot.left) == ("5D", 0)


def test_a_full_dodge_must_be_the_only_action():
    assert duel().declare(1).refusal("full-dodge") == "must be only action"


def test_gunners_still_fire_during_a_full_dodge():
    t = duel(a={"type": armed({"crew": 1})}).do("full-dodge", dice=[20]).declare(1)
    assert t.do("fire", "b", dice=[6]).rolls == ["7D"]


def test_nobody_dodges_at_all_out_speed():
    t = duel(b={"speed": "all-out", "at": [X + 150, Y]}).declare(1).do("fire", "b", dice=[6])
    assert t.asked == []


@pytest.mark.parametrize(("target", "answer"), [(BIKE, "dodge"), ("at-at", "none")])
def test_a_dodge_is_suggested_only_against_a_shot_that_could_hurt(target, answer):
    t = duel(b={"type": target}).declare(1).do("fire", "b", dice=[6])
    assert t.asked[0].suggested == answer


@pytest.mark.parametrize(
    ("answer", "dodge", "roll", "rams"),
    [("dodge", 25, 24, False), ("dodge", 25, 25, True), ("dodge", 6, 17, False), ("full-dodge", 6, 23, False)],
)
def test_a_ram_must_beat_both_its_own_difficulty_and_the_dodge(answer, dodge, roll, rams):
    t = duel(a={"speed": "cruising"}).declare(2).do("ram", "b", answers=[answer], dice=[dodge, roll])
    assert ("a rams b" in t.story, t["a"].at < east(150)[0]) == (rams, rams)


def test_a_full_dodge_is_worth_the_harm_that_it_saves_from_enemies_yet_to_act():
    assert duel(first="Empire").plan("full-dodge").worth().gain > 0.05
    assert duel().declare(0).until("b").plan("full-dodge").worth().gain == 0


def test_too_few_crew_cannot_dodge():
    t = duel(b={"type": "at-at", "crew_aboard": 2}).declare(1)
    assert not t.do("fire", "b", dice=[9]).asked


def test_surprise_covers_a_first_action_but_not_a_shot_after_the_move():
    t = duel(400, {"speed": "cruising"}, scenario={"ambush": "Rebels"}).declare(2)
    assert "Surprise" in t.rows("fire", "b")
    assert t.do("move", path=[(2200, 2000)]).do("fire", "b").asked[0].topic == "dodge"


def test_a_ram_against_a_rolled_difficulty_needs_10_more_and_the_dodge_alone():
    def ram(roll):
        t = duel(a={"speed": "cruising"}, ground="moderate", house={"rolled difficulty": "on"}).declare(2)
        return t.do("ram", "b", dice=[25, 9, roll], answers=["dodge"]).story

    assert "ram misses" in ram(24)
    assert "25 hits" in ram(25) and "ram misses" not in ram(25)
