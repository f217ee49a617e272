import pytest

from battlemap.files.document import FileError
from tests.rules.d6.table import X, Y, armed, duel, east

GUN = {"name": "Laser", "fire_control": "1D+2", "space_range": "1-3/12/25", "damage": "5D"}
SHIP = {"name": "Ship", "scale": "starfighter", "space": 6, "maneuverability": "2D", "body": "4D", "weapons": [GUN]}
SHIELDED = SHIP | {"shields": "2D", "typical_crew": {"shields": "5D"}}
ACE = [{"name": "Ace", "operation": "4D", "gunnery": "5D"}]


def space(a=None, b=None, weapon=None, distance=8, **rest):
    first = {"type": SHIP | {"weapons": [GUN | (weapon or {})]}, "crew": ACE} | (a or {})
    return duel(distance, first, {"type": SHIP, "crew": []} | (b or {}), look="space", **rest)


def test_18_a_shot_at_8_units_is_medium():
    t = space().declare(1)
    assert t.rows("fire", "b")["Medium, 8 units"] == "12"
    assert (t.do("fire", "b", dice=[17]).hit, t.rolls[0]) == (True, "6D+2")


@pytest.mark.parametrize(("answer", "dodge", "needed"), [("dodge", 20, 20), ("full-dodge", 15, 30)])
def test_19_20_starships_dodge(answer, dodge, needed):
    t = space(house={"difficulties": {"moderate": 15}}).declare(1)
    assert f"against {needed}:" in t.do("fire", "b", dice=[dodge, 12], answers=[answer]).story


@pytest.mark.parametrize(
    ("rating", "speed", "least", "most"),
    [(9, "cautious", 2.25, 5), (3, "cautious", 0.75, 2), (3, "high", 3, 6), (3, "all-out", 6, 12), (6, "high", 6, 12)],
)
def test_46_47_distances_in_space(rating, speed, least, most):
    t = space({"type": SHIP | {"space": rating}, "speed": speed}, distance=20).declare(1)
    refusals = [t.refusal("move", path=east(d), speed=speed) for d in (least - 0.1, least, most, most + 0.1)]
    assert list(map(bool, refusals)) == [True, False, False, True]


def test_48_a_tie_passes():
    t = space({"speed": "cruising"}, ground="difficult", house={"difficulties": {"difficult": 19}}).declare(1)
    assert not t.do("move", path=east(5), dice=[19])["a"].slips


def test_the_worst_failure_in_empty_space_is_a_spin():
    t = space({"speed": "high"}, distance=-8, house={"difficulties": {"very easy": 30}}).declare(1)
    assert "fails its move: spin" in t.do("move", path=east(10), dice=[6]).story


@pytest.mark.parametrize(
    ("arcs", "needed", "by_heading"),
    [("back", 8, {90: "6D", 270: "4D"}), ("front-back", 12, {90: "5D", 270: "5D", 0: "4D"})],
)
def test_51_52_shields_are_shared_among_arcs(arcs, needed, by_heading):
    for heading, hull in by_heading.items():
        t = space(b={"type": SHIELDED, "heading": heading, "shields": "left"}, first="Empire").declare(1)
        assert t.preview("angle-shields", arcs=arcs).rows[-3].value == str(needed)
        t.do("angle-shields", arcs=arcs, dice=[needed])
        assert t.what_if().rows[-2].value == f"5D against {hull}"


def test_a_failed_roll_leaves_the_shields_and_the_default_faces_the_enemy():
    t = space(b={"type": SHIELDED}, first="Empire").declare(1)
    assert t.offer("angle-shields").action.options == {"arcs": "back", "share": "evenly"}
    assert t.plan("angle-shields").worth().gain > 0 > t.plan("angle-shields", arcs="left").worth().gain - 1e-9
    assert t.do("angle-shields", dice=[7])["b"].shield_arcs == ("front",)


def test_53_ion_ignores_shields():
    t = space(b={"type": SHIELDED, "shields": "back"}, weapon={"ion": True}).declare(1)
    assert t.rows("fire", "b")["Damage"] == "5D against 4D"


def test_shields_may_be_angled_as_a_reaction_once_a_round():
    t = space(b={"type": SHIELDED}).declare(2).do("fire", "b", dice=[8, 17, 10, 20], answers=["none", "angle"])
    assert t.rolls == ["3D", "5D+2", "5D", "6D"]
    assert [choice.topic for choice in t.until("a").do("fire", "b", dice=[7]).asked] == ["dodge"]


def test_a_graze_blows_shields_before_it_ionizes():
    t = space(b={"type": SHIELDED | {"shields": "1D"}, "shields": "back"}).declare(2)
    assert (t.do("fire", "b", dice=[17, 15, 15])["b"].lost_shields, t["b"].ionized) == (1, ())
    assert len(t.until("a").do("fire", "b", dice=[17, 15, 15])["b"].ionized) == 1


@pytest.mark.parametrize(
    ("by", "face", "words"),
    [
        (4, 1, "maneuverability −1D"),
        (4, 2, "Laser destroyed"),
        (4, 3, "Laser disabled"),
        (4, 4, "hyperdrive slow to plot"),
        (4, 5, "controls ionized: −1D"),
        (4, 6, "loses 1 Move"),
        (9, 2, "Laser disabled"),
        (9, 3, "Laser destroyed"),
        (9, 4, "astrogation +10"),
        (9, 5, "controls frozen"),
        (13, 1, "drives dead"),
        (13, 2, "generator overload"),
        (13, 3, "hyperdrive disabled"),
        (13, 4, "all weapons"),
        (13, 5, "breaks up"),
    ],
)
def test_the_starship_tables(by, face, words):
    assert words in space().declare(1).do("fire", "b", dice=[17, 10 + by, 10, face]).story


def tractor(**rest):
    return space(weapon={"tractor": True, "scale": "capital", "damage": "6D"}, **rest).declare(1)


def test_54_a_tractor_beam_pulls_a_resisting_ship_and_strains_its_drive():
    t = tractor().do("fire", "b", dice=[17, 35, 11], answers=["none", "resist"])
    assert (t.rolls[1:3], t["b"].at, t["b"].lost_moves) == (["12D", "4D"], pytest.approx((X + 4, Y)), 4)


def test_a_ship_that_gives_in_is_pulled_5_units_a_round_until_captured():
    t = tractor().do("fire", "b", dice=[17], answers=["none", "yield"])
    assert (t["b"].at, t.rules.status(t.state, "b").value) == (pytest.approx((X + 3, Y)), "held")
    while not t.state.result:
        action = t.rules.offers(t.state)[-1].action
        t.do(action.name, **action.options)
    assert (t["b"].out, t.state.round) == ("captured", 2)


def test_a_stronger_hull_breaks_free():
    assert not tractor().do("fire", "b", dice=[17, 14, 15], answers=["none", "resist"])["b"].held


def test_in_atmosphere_a_starship_uses_its_move_and_metres_but_its_own_tables():
    t = duel(1000, {"type": "x-wing", "speed": "cruising"}, {"type": "tie-fighter"}).declare(2, 0)
    assert (t.offer("move").reach, t.preview("fire", "b").band) == (730, "medium")
    assert "hyperdrive" in t.do("fire", "b", dice=[17, 14, 10, 4]).story


def test_a_craft_cannot_be_where_it_has_no_speed():
    with pytest.raises(FileError, match="cannot enter atmosphere"):
        duel(a={"type": SHIP})
    with pytest.raises(FileError, match="cannot fly in space"):
        space({"type": "snowspeeder"})


def test_an_x_wing_moves_and_fires_in_three_decisions_each_preselected():
    t = space({"type": "x-wing", "speed": "cruising"}, distance=14)
    for name, parts in ("declare", {}), ("move", {"path": east(6)}), ("fire", {"target": "b"}):
        offer = next(offer for offer in t.rules.offers(t.state) if offer.suggested and not offer.refusal)
        assert (t.acting, offer.action.name) == ("a", name)
        t.do(name, **parts, **offer.action.options)
    assert t.acting == "b"


def test_shields_may_be_shared_unevenly_and_lose_their_last_pips_first():
    t = space(b={"type": SHIELDED}, first="Empire").declare(1)
    rows = t.rows("angle-shields", arcs="back", share="front-2")
    assert (rows["2 arcs"], rows["Then"]) == ("12", "0D+2 front, 1D+1 back")
    assert t.do("angle-shields", arcs="back", share="front-2", dice=[12]).what_if().rows[-2].value == "5D against 5D+1"
    assert t.set("b", lost_shields=1).what_if().rows[-2].value == "5D against 4D+1"


def test_by_a_house_rule_launching_a_missile_costs_2d_of_hull_for_the_round():
    t = space(b={"heading": 270}, weapon={"missile": True}, house={"particle shields": "on"}).declare(1)
    t.do("fire", "b", dice=[7])
    assert [row.value for row in t.what_if("b", "a").rows if "amage" in row.label] == ["5D against 2D"]
    assert [row.value for row in t.until("a", round=2).what_if("b", "a").rows if "amage" in row.label] == [
        "5D against 4D"
    ]


def test_a_starships_guns_fall_under_mechanical():
    rows = space({"crew": [{"name": "Ace", "mechanical": "3D"}]}).declare(1).rows("fire", "b")
    assert rows["Mechanical (untrained)"] == "3D"
    assert (
        space({"crew": [{"name": "Ace", "dexterity": "3D"}]}).declare(1).rows("fire", "b")["Starship gunnery"] == "4D"
    )


def test_a_beam_in_atmosphere_says_its_pull_in_metres():
    beam = {"type": armed({"tractor": True})}
    assert duel(a=beam).declare(1).do("fire", "b", dice=[17]).asked[-1].options[-1].note == "pulled 500 m"
