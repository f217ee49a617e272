"""Attack Pattern Delta and the Bantha Decoy."""

import pytest

from tests.rules.d6.table import X, Y, duel, east

DELTA, DECOY = "attack-pattern-delta", "bantha-decoy"


def speeder(id, x, y=0):
    return {"id": id, "type": "snowspeeder", "at": [X + x, Y + y], "speed": "cruising"}


def squadron(*wingmen, distance=2000, heading=270, **rest):
    allies = wingmen or [speeder("two", -60), speeder("three", -120)]
    return duel(distance, speeder("a", 0), {"type": "at-at", "heading": heading}, allies=allies, **rest)


def formed():
    return squadron().do(DELTA, dice=[8, 8, 8])


def guard(table, target):
    return {row.label: row.value for row in table.what_if("b", target).rows}.get("Attack Pattern Delta")


def test_delta_is_offered_only_to_a_single_file_heading_at_a_walker():
    assert squadron().offer(DELTA)
    assert not squadron(speeder("two", -60, 60)).offer(DELTA)
    assert not squadron(distance=-1000).offer(DELTA)


def test_each_pilot_makes_an_extra_easy_roll_and_only_followers_gain():
    t = squadron().do(DELTA, dice=[8, 7, 8])
    assert t.rolls == ["6D"] * 3
    assert [guard(t, each) for each in ("a", "two", "three")] == [None, None, "+1D"]
    assert t.offer(DELTA).refusal == "tried this round"


def test_the_bonus_is_only_against_attackers_straight_ahead():
    t = formed()
    assert guard(t.set("b", pose=t["b"].pose._replace(at=(X, Y + 500), heading=0)), "two") is None


def test_one_path_moves_the_whole_file():
    t = formed().until("a")
    t = t.declare(0) if t.offer("declare") else t
    assert "two follows" in t.rows("move", path=[(X + 200, Y), (X + 300, Y + 50)])
    t.do("move", path=[(X + 200, Y), (X + 300, Y + 50)])
    assert t.acting == "b"
    assert t["three"].at == pytest.approx((X + 191.8, Y), abs=0.1)
    assert guard(t.until("a", round=2), "three") == "+1D"


def test_the_file_ends_visibly_when_it_breaks():
    t = squadron(speeder("two", -60)).do(DELTA, dice=[8, 8])
    assert t.rules.marks(t.state)
    t.do("move", path=east(300), file="alone").until("two").do("move", path=east(150, south=200))
    assert "Attack Pattern Delta ends" in t.story
    assert not t.rules.marks(t.state)


def test_a_slot_is_shown_and_a_click_near_it_joins_the_file():
    t = squadron(speeder("two", -120, 120)).declare(1).do("move", path=east(300)).until("two").declare(1)
    assert (X + 180, Y) in [pytest.approx(m.at) for m in t.rules.guides(t.state, t.action("move")) if hasattr(m, "at")]
    path = t.rules.fit(t.state, t.action("move", path=east(190, south=10))).path
    assert t.do("move", path=path).until("a", round=2).offer(DELTA)


def run_past(trailer=(-150, 40), end=450):
    t = squadron(speeder("two", *trailer), distance=300, heading=90, house={"weak_point": "on"}).declare(2, 0)
    return t.do("move", path=east(end, south=-150), dice=[20] * (end > 316))


def fooled(lead=7, commander=7):
    return run_past().do(DECOY, "b", dice=[20, 5, 30, commander, lead], answers=["none"])


def test_the_decoy_needs_a_run_past_from_behind_and_a_wingman_behind():
    assert run_past().offer(DECOY).suggested
    assert not run_past(trailer=(300, 400)).offer(DECOY)
    assert not run_past(end=100).offer(DECOY)


def test_a_miss_fools_nobody_and_the_commander_may_see_through_it():
    assert len(run_past().do(DECOY, "b", dice=[7]).rolls) == 1
    assert not fooled(lead=6).state.play.decoys


def test_a_fooled_walker_follows_the_lead_and_opens_itself_to_the_trailer():
    t = fooled().until("two").declare(2, 0)
    assert t["b"].head == pytest.approx(-45)
    t.do("move", path=east(150, south=40))
    rows = t.rows("fire", "b", aim="weak-point")
    assert (rows["Bantha Decoy"], rows["To reach"]) == ("+1D+2", "8")
    t.do("fire", "b", dice=[20, 5, 30])
    assert "Bantha Decoy" not in [row.label for row in t.what_if("two", "b").rows]


def test_its_gunners_are_5_worse_against_the_trailer_until_the_next_round_ends():
    t = fooled()
    t.set("two", pose=t["two"].pose._replace(at=(X + 700, Y - 400)))
    assert {row.label: row.value for row in t.what_if("b", "two").rows}["Bantha Decoy"] == "+5"
    assert t.until("a", round=2).state.play.decoys
    assert not t.until("a", round=3).state.play.decoys


def test_the_trailer_keeps_its_bonus_if_the_lead_is_shot_down():
    t = fooled().set("a", out="destroyed").until("two").declare(2, 0)
    assert t.rows("fire", "b")["Bantha Decoy"] == "+1D+2"
