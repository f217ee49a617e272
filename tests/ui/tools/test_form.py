import pytest
from pygame import FRect

from battlemap.files.document import read
from battlemap.files.vehicles.library import bundled_vehicles
from battlemap.rules import RULESETS, ruleset
from battlemap.ui.tools.form import Mark, ModelForm
from tests.ui.tools.bench import choose, fill, player_with

SKIFF = {"name": "Skiff", "move": "70", "body": "2D"}
GUN = {"name": "Gun", "range": "3-50/100/200", "damage": "3D"}


def opened(data, marks=None, rules="d6"):
    form = ModelForm(ruleset(rules).vehicle_spec, data, marks)
    return form, player_with(lambda canvas: form.draw(canvas, FRect(20, 20, 440, 700)))


def test_a_bad_value_is_explained_at_its_field_until_it_is_mended():
    form, player = opened(SKIFF)
    fill(player, "body", "3X")
    assert list(form.problems) == [("body",)]
    assert any("'3X' is not a die code" in line for line in player.reads())
    fill(player, "body", "3D+1")
    assert (form.data, form.problems) == ({**SKIFF, "body": "3D+1"}, {})


def test_a_weapon_is_added_filled_in_and_removed():
    form, player = opened(SKIFF)
    choose(player, "weapons add")
    assert set(form.problems) >= {("weapons", 0, "name"), ("weapons", 0, "damage")}
    for key, text in GUN.items():
        fill(player, f"weapons 0 {key}", text)
    choose(player, "weapons 0 arcs choices", "weapons 0 arcs: Left")
    assert (form.data["weapons"], form.problems) == ([{**GUN, "arcs": ["front", "left"]}], {})
    choose(player, "weapons 0 remove")
    assert form.data["weapons"] == []


def test_choices_come_from_the_model():
    form, player = opened(SKIFF)
    choose(player, "scale choices", "scale: Walker")
    assert form.data["scale"] == "walker"


def test_a_mark_follows_its_item_and_goes_when_its_field_is_changed():
    form, player = opened(
        {**SKIFF, "weapons": [GUN, {**GUN, "name": "Other"}]}, {("weapons", 1, "damage"): Mark("guess")}
    )
    choose(player, "weapons 0 remove")
    assert list(form.marks) == [("weapons", 0, "damage")]
    assert "⚠ Guess" in player.reads()
    fill(player, "weapons 0 damage", "5D")
    assert "⚠ Guess" not in player.reads()


def test_a_key_spelt_another_way_is_edited_in_place_and_an_unknown_one_can_be_removed():
    form, player = opened({"Name": "Skiff", "MOVE": "70", "body": "2D", "colour": "red"})
    fill(player, "move", "80")
    choose(player, "colour: Remove")
    assert (form.data, form.problems) == ({**SKIFF, "move": "80"}, {})


def test_tab_scrolls_to_the_next_field():
    _, player = opened({**SKIFF, "weapons": [GUN] * 4}, {("weapons", i, "name"): Mark("look") for i in range(4)})
    player.click("name")
    for _ in range(40):
        player.press("tab")
        assert player.spot(player.app.controls.caret.name).rect.height > 25


def test_the_keyboard_reaches_buttons():
    form, player = opened(SKIFF)
    player.click("name")
    for _ in range(40):
        if player.app.controls.caret.name != "weapons add":
            player.press("tab")
    player.type(" ")
    assert form.data["weapons"] == [{}]


def test_a_click_in_a_paragraph_puts_the_caret_there():
    form, player = opened({**SKIFF, "notes": "Slow\nand open"})
    player.click_at(player.spot("notes").rect.move(-8, 12).topright)
    player.type("!")
    assert form.data["notes"] == "Slow!\nand open"


@pytest.mark.parametrize("rules", RULESETS)
def test_every_bundled_vehicle_passes_through_the_form_unchanged(rules):
    for path in bundled_vehicles(rules).values():
        form, _ = opened(read(path).data, rules=rules)
        assert (form.data, form.problems) == (read(path).data, {})
