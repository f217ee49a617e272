import re
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlemap.data import ASSETS
from battlemap.dice import parse_code, parse_dice
from battlemap.files.importers import silhouettes
from battlemap.files.importers.statblock import MAX_CHARACTERS, read_block
from battlemap.rules.saga import figures
from tests.files.importers.blocks import ALL, CRUISER, FIGHTER, FRIGATE, TANK
from tests.support import scenario_of

LABEL = r"(?m)^([A-Z][A-Za-z ]{1,20}):"


def keys(data, names):
    return [data.get(name) for name in names.split()]


def changed(block, old, new):
    assert old in block
    return read_block(block.replace(old, new, 1))


def test_a_d6_vehicle():
    draft = read_block(TANK)
    lasers, grenades = draft.data["weapons"]
    assert keys(draft.data, "name rules art scale length") == [
        "Bulwark Tank",
        "d6",
        "repulsortank-heavy",
        "speeder",
        10.4,
    ]
    assert keys(draft.data, "move maneuverability body cover altitude") == [70, "1D+1", "4D+2", "3/4", "0-2"]
    assert keys(draft.data, "crew skeleton typical_crew") == [2, "1/+5", {"gunnery": "4D+1", "operation": "5D"}]
    assert keys(lasers, "name count scale post range") == [
        "Heavy Lasers",
        None,
        "walker",
        "copilot",
        "50-500/1000/2500",
    ]
    assert keys(grenades, "arcs skill fire_rate fire_control damage") == [
        ["left", "back"],
        "missiles",
        "1/2",
        "2D",
        "4D+1",
    ]
    assert not draft.notes


def test_a_d6_starship_spreads_its_guns_over_their_arcs():
    data = read_block(FRIGATE).data
    assert keys(data, "art space move shields crew") == ["corvette", 6, 330, "2D+1", 4810]
    assert [keys(each, "arcs count") for each in data["weapons"]] == [[["front"], 6], [["left"], 2], [["right"], 2]]
    assert keys(data["weapons"][2], "space_range range ion") == ["1-10/25/50", "2000-20000/50000/100000", True]


def test_a_saga_fighter():
    draft = read_block(FIGHTER)
    lasers, torpedoes = draft.data["weapons"]
    assert keys(draft.data, "name rules size category") == ["Kestrel Interceptor", "saga", "huge", "starfighter"]
    assert keys(draft.data, "reflex fortitude threshold hit_points shield_rating armor") == [15, 22, 32, 60, 15, 3]
    assert keys(draft.data, "speed starship_speed max_velocity space crew_quality") == [16, 5, 1200, [3, 3], "skilled"]
    assert keys(lasers, "family post attack damage autofire") == ["laser", "pilot", 6, "4d10x2", True]
    assert keys(torpedoes, "family ammunition splash") == ["missile", 6, 4]
    assert not draft.notes


def test_a_saga_cruiser_from_a_wiki():
    draft = read_block(CRUISER)
    assert keys(draft.data, "name art size hit_points") == ["Dominant-Class Cruiser", "star-destroyer", "cruiser", 2100]
    assert [keys(each, "family count battery attack size_penalty") for each in draft.data["weapons"]] == [
        ["point-defense", 8, 4, 13, False],
        ["turbolaser", 5, 6, 17, True],
        ["tractor", 2, None, 7, True],
    ]
    assert not draft.notes


LAYOUTS = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
    "one line": lambda text: text.replace("\n", " ").replace("feared. ", "feared.\n"),
    "dashes": lambda text: re.sub(r"(?<=[\d ])-", "–", text).replace("x2", "×2").replace(" ", "\xa0"),
    "values below": lambda text: text.replace(": ", ":\n"),
    "colons below": lambda text: re.sub(LABEL, r"\1\n:", text),
    "no colons": lambda text: re.sub(LABEL, r"\1", text),
    "table": lambda text: re.sub(LABEL + "(.*)", r"| \1 |\2 |", text),
    "bbcode": lambda text: "[quote]" + re.sub(LABEL, r"[*][b]\1[/b]:", text),
    "markdown": lambda text: "## " + re.sub(LABEL, r"- **\1:**", text),
    "html": lambda text: re.sub(LABEL, r"<b>\1</b>:&nbsp;", text).replace("\n", "<br />"),
    "wiki": lambda text: re.sub(LABEL, r"* '''[[Rules|\1]]''':", text),
    "page numbers": lambda text: re.sub(r"(Damage: 5D|Dmg 4d10x2|Hull: 5D|Damage: 2d10x2)\n", r"\1\n117\n", text),
    "prose after": lambda text: f"{text}Capsule: It has a long range: 3 days. Damage to the hull is rare.\n",
    "two blocks": lambda text: text + text.replace("5", "3"),
    **{
        f"wrapped at {width}": lambda text, width=width: "\n".join(
            textwrap.fill(line, width) for line in text.split("\n")
        )
        for width in (28, 40)
    },
}


@pytest.mark.parametrize("block", ALL)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_layout_makes_no_difference(block, layout):
    assert read_block(LAYOUTS[layout](ALL[block])).data == read_block(ALL[block]).data


@pytest.mark.parametrize(
    ("block", "old", "new"),
    [
        ("tank", "Maneuverability", "Manuevrability"),
        ("tank", "Maneuverability", "Maneuver-\nability"),
        ("tank", "Fire Control", "FIRE CONTORL"),
        ("tank", "Front\nCrew", "FrontCrew"),
        ("tank", "1D+1", "ID + l"),
        ("tank", "1D+1", "1d6+1"),
        ("tank", "70; 200", "7O, 200"),
        ("tank", "10.4", "10,4"),
        ("tank", "3/4", "¾"),
        ("tank", "50-500/1/2.5 km", "50 - 500m / 1,000 m /\n2,5 kilometres"),
        ("tank", "level-2", "level to 2"),
        ("frigate", "Space Range", "Spcae Rnage"),
        ("frigate", "Atmosphere Range", "Atmosphere"),
        ("frigate", "Hull", "Hu11"),
        ("frigate", "Shields:", "Shilds"),
        ("frigate", "1D\nWeapons:\nTen", "1D Weapons Ten"),
        ("tank", "5D\nGrenade Launcher", "5D Grenade\nLauncher"),
        ("fighter", "(25,000 used)\nLaser cannons (pilot)", "(25,000 used) Laser\ncannons\n(pilot)"),
        ("fighter", "splash", "splash\nTactics: Attack +2 is granted, and damage is halved."),
        ("fighter", "Kestrel Interceptor CL 8\nHuge", "Name: Kestrel Interceptor\nSize: Huge"),
        ("cruiser", "Speed: Fly 3 Squares (Starship Scale)", "Speed (Starship Scale): 3"),
        ("cruiser", "Speed: Fly 3 Squares (Starship Scale)", "Starship Speed: 3 squares"),
        ("frigate", "4,810", "4 810"),
        ("frigate", "6 front, 2 left, 2 right", "forward (6), port (2),\nstarboard (2)"),
        ("fighter", "Threshold", "Treshold"),
        ("fighter", "Huge starfighter", "Huge starfigter"),
        ("fighter", "Int 14", "lnt l4"),
        ("fighter", "4d10x2", "4dlO × 2"),
        ("fighter", "1,200", "1.200"),
        ("fighter", "32\nSpeed", "32Speed"),
        ("fighter", "+3 armor", "Armour +3"),
        ("cruiser", "Fortitude Defense", "Fortitdue Defence"),
        ("cruiser", "2,100", "2 100"),
    ],
)
def test_a_slip_reads_as_what_was_meant(block, old, new):
    assert changed(ALL[block], old, new).data == read_block(ALL[block]).data


@pytest.mark.parametrize(
    ("block", "old", "new", "note"),
    [
        ("tank", "4D+2", "4B", "unreadable: Body: could not read '4B'"),
        ("tank", "1D+1", "ID", "assumed: Maneuverability: read 'ID' as 1D"),
        ("tank", "Maneuverability: 1D+1", "", "assumed: Maneuverability: not given; taken as 0D"),
        ("tank", "10-50/100/200", "10-50/20/5", "unreadable: Grenade Launcher: range: could not read '10-50/20/5'"),
        ("tank", "Damage: 5D", "Damage: 5D, 7D (charged)", "note: Heavy Lasers: damage: took 5D, not 7D"),
        ("tank", "Arc: Front", "Arc: Ventral", "assumed: Heavy Lasers: arcs: the rules have no 'ventral' arc"),
        ("tank", "Damage: 5D", "Damage: 500D", "unreadable: Heavy Lasers: damage: could not use '500D'"),
        ("frigate", "Space: 6", "Space: 6 (cruising); 8 (boosted)", "note: Space: took 6, not 8"),
        ("frigate", "Shields", "Deflectors", "unreadable: Vehicle: did not know the label in 'Deflectors: 2D+1'"),
        ("fighter", "Threshold 32", "Threshold 42", "note: Threshold: kept the printed 42; the formula gives 32"),
        ("fighter", "SR 15", "SR ??", "unreadable: Shield rating: could not read '??'"),
        ("fighter", "hp 60; ", "", "missing: Hit points: not given"),
        ("fighter", "skilled", "Regular", "assumed: Crew quality: the rules have no 'Regular' crew; taken as normal"),
        ("fighter", "Str 34, ", "", "assumed: Strength: not given; taken as 34"),
    ],
)
def test_each_doubt_is_reported_by_its_field(block, old, new, note):
    assert any(line.startswith(note) for line in changed(ALL[block], old, new).report())


@pytest.mark.parametrize(("printed", "notes"), [(6, 0), (4, 1)])
def test_printed_totals_reach_the_battle_and_the_pilots_bonus_is_not_added(printed, notes):
    draft = changed(FIGHTER.replace("Ref 15", "Ref 19"), "Atk +6 (", f"Atk +{printed} (")
    sides = [
        {"name": name, "vehicles": [{"id": name, "type": draft.data, "at": [x, 1]}]} for x, name in enumerate("ab")
    ]
    data = {"name": "Test", "rules": "saga", "map": {"kind": "squares", "size": [9, 9]}, "sides": sides}
    craft = scenario_of(data).state.vehicles["a"]
    assert figures.total(figures.attack_bonus(craft, craft.weapons[0])) == printed
    assert figures.total(figures.reflex(craft)) == 19
    assert sum("with the pilot's +2" in line for line in draft.report()) == notes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "no text"),
        ("Trooper\nMove: 10", "Missing are D6's Scale, Maneuverability, Body Strength or Hull; or Saga's Reflex"),
        ("Medium Human\nRef 16, Fort 12, Will 10\nhp 10; Threshold 12", "a character's stat block"),
        ("x" * (MAX_CHARACTERS + 1), "longer than the limit"),
    ],
    ids=["empty", "prose", "character", "long"],
)
def test_what_is_no_stat_block_says_why(text, message):
    with pytest.raises(ValueError, match=message):
        read_block(text)


def test_every_silhouette_that_may_be_chosen_is_drawn():
    chosen = {art for choices in silhouettes._DRAWINGS.values() for _, art in choices}
    assert chosen <= {path.stem for path in (ASSETS / "art").glob("*.svg")}


SCRAPS = st.text(max_size=6) | st.sampled_from([*":\n(/-+,", "9" * 12, "Damage: ", "Atk +1", "hp 0", "Weapons:"])


@given(st.sampled_from(list(ALL.values())), st.lists(st.tuples(st.integers(0, 900), st.integers(0, 40), SCRAPS)))
def test_a_mangled_block_is_refused_or_has_a_note_for_whatever_is_wrong(text, edits):
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    try:
        draft = read_block(text)
    except ValueError as error:
        assert "stat block" in str(error) or "no text" in str(error)
    else:
        assert not draft.faults() or draft.report()[0].startswith(("unreadable", "missing"))


@given(st.text("0123456789dD+-x×() ", max_size=12) | st.text(max_size=12), st.sampled_from([parse_code, parse_dice]))
def test_a_die_code_is_refused_or_reads_back_the_same(text, parse):
    dice = None
    with suppress(ValueError):
        dice = parse(text)
    assert dice is None or str(parse(str(dice))) == str(dice)
