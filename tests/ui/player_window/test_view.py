"""What the players see, drawn from a real battle screen."""

from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from battlemap.battle.game_master import Draw, overrule
from battlemap.battle.moment import Stroke
from battlemap.battle.overrides import Hide
from battlemap.rules import RULESETS
from battlemap.rules.actions import Need
from battlemap.ui.canvas import Canvas
from battlemap.ui.player_window.audience import Audience
from tests.battle.duels import duel
from tests.support import bot_decision
from tests.ui.player import Player

PEOPLE = {"Red": "human", "Blue": "human"}
SPY = {"id": "spy", "name": "Ghost", "type": "at-st", "at": [28, 30], "hidden": True}


def at_the_table(scenario, **settings):
    player = Player.at(scenario, PEOPLE)
    player.app.settings.change(**{f"player_{key}": value for key, value in settings.items()})
    return player, Audience(player.app.settings)


def look(player, audience, size=(1280, 720)):
    """Its picture, and every line of text in it."""
    surface = pygame.Surface(size)
    player.send()
    audience.update(player.app.showing, 0)
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        audience.draw(surface, 9, afresh=True)
    return pygame.image.tobytes(surface, "RGB"), [call.args[1] for call in text.call_args_list]


def offer_for_red(player, need):
    director = player.screen.director
    while True:
        player.wait()
        composer = director.composer
        if composer and composer.turn.vehicle == "red":
            for offer in (each for each in composer.offers if each.need in need and not each.refusal):
                return composer.pick(offer)
        director.decide(bot_decision(player.battle, "rookie"))


@pytest.mark.parametrize("conceals", [False, True])
@pytest.mark.parametrize("rules", RULESETS)
def test_the_picture_is_the_same_with_and_without_a_hidden_vehicle(rules, conceals):
    """It stands in the way of the move that is being plotted, between Red and its target."""
    player, _ = at_the_table(duel(rules), conceals=conceals)
    offer_for_red(player, [Need.PATH])
    battle, pictures, mains = player.battle, [], []
    spy = duel(rules, SPY).state.vehicles["spy"]
    for state in battle.state, battle.state.with_vehicle(spy), battle.state.with_vehicle(replace(spy, hidden=False)):
        battle.history[-1] = replace(battle.now, state=state)
        player.app.open_battle(battle)
        player.send()
        offer_for_red(player, [Need.PATH])
        player.point_at(player.on_screen((spy.at[0] * 1.05, spy.at[1])))
        pictures.append(look(player, Audience(player.app.settings)))
        mains.append(player.app.showing.focus)
    without, hidden, revealed = pictures
    assert mains[0] != mains[1]
    assert hidden[1] == without[1]
    assert hash(hidden[0]) == hash(without[0]) != hash(revealed[0])


@pytest.mark.parametrize("rules", RULESETS)
def test_neither_a_hidden_vehicle_nor_the_notes_are_named_at_any_point_of_a_battle(rules):
    scenario = duel(rules, SPY | {"at": [28, 36]}, notes="Ghost story", round_limit=2)
    player, audience = at_the_table(scenario, conceals=False)
    read, director = set(), player.screen.director
    while not player.battle.state.result:
        director.decide(bot_decision(player.battle, "rookie"))
        for seconds in 0.4, 60:
            director.update(seconds)
            read.update(look(player, audience, (640, 360))[1])
    assert {"Red One acts", "Blue One acts"} <= read
    assert not [line for line in read if "Ghost" in line]
    player.app.close_dialog()
    overrule(player.battle, Hide("spy", False))
    director.playback.jump(player.battle.history)
    assert "The game master reveals Ghost" in look(player, audience)[1]


def test_it_shows_the_odds_being_discussed_unless_they_are_concealed():
    player, audience = at_the_table(duel("saga"), conceals=False)
    offer_for_red(player, [Need.TARGET])
    assert [line for line in look(player, audience)[1] if "%" in line]
    player.app.settings.change(player_conceals=True)
    assert not [line for line in look(player, audience)[1] if "%" in line]


def test_it_says_what_to_pick_up_but_not_for_a_concealed_enemy():
    player = Player()
    audience = Audience(player.app.settings)
    assert "The battle will appear here" in look(player, audience)[1]
    for side, is_shown in ("Red", True), ("Blue", False):
        player.app.start_battle(duel("d6"), PEOPLE, real_dice=[side])
        assert any("one wild" in line for line in look(player, audience)[1]) == is_shown


def test_blanking_turning_pings_and_drawings_change_the_picture():
    player, audience = at_the_table(duel("d6"))
    pictures = [look(player, audience)[0]]
    assert not audience.draw(pygame.Surface((1280, 720)), 0)
    for change in lambda: audience.ping((1400, 1500)), lambda: overrule(player.battle, Draw(Stroke(((1300, 1450),)))):
        change()
        pictures.append(look(player, audience)[0])
    assert len(set(pictures)) == 3
    player.app.settings.change(player_quarter_turns=2)
    turned = pygame.image.frombytes(look(player, audience)[0], (1280, 720), "RGB")
    assert hash(pygame.image.tobytes(pygame.transform.flip(turned, True, True), "RGB")) == hash(pictures[-1])
    audience.toggle_blank()
    assert not any(look(player, audience)[0])


def test_with_every_vehicle_hidden_it_waits():
    player, audience = at_the_table(duel("d6"))
    for vehicle in "red", "blue":
        overrule(player.battle, Hide(vehicle))
    assert "The battle will appear here" in look(player, audience)[1]


def test_the_camera_mirrors_or_stays_locked():
    player, audience = at_the_table(duel("d6"), camera="mirror")
    for mode, moves in ("mirror", True), ("locked", False):
        player.app.settings.change(player_camera=mode)
        player.drag((300, 300), (380, 340))
        look(player, audience)
        assert (audience.lens.camera.centre == player.screen.map.view.camera.centre) == moves


def test_dragging_the_frame_locks_it_there_and_closing_the_main_window_quits():
    player = Player.at(duel("d6"), PEOPLE)
    window = player.app.player_window
    window.open()
    player.send()
    player.wait()
    before, (x, y) = window.lens.camera.centre, player.spot("players' frame").rect.center
    player.drag((x, y), (x + 40, y))
    assert player.app.settings.now.player_camera == "locked"
    assert window.lens.camera.centre[0] > before[0]
    pygame.event.clear()
    player.send(pygame.Event(pygame.WINDOWCLOSE, window=object()))
    player.send(*pygame.event.get())
    window.close()
    assert not player.app.running


def test_calibrating_makes_a_square_an_inch():
    player = Player.at(duel("saga"), PEOPLE)
    window = player.app.player_window
    player.press("f6")
    player.click("Open window")
    player.click("Calibrate")
    player.type("20")
    player.press("return")
    assert any("with its unit" in line for line in player.reads())
    player.type(".32 cm")
    player.press("return")
    window.close()
    assert player.app.settings.now.player_pixels_per_inch == pytest.approx(1280 / 4 / 8)
    for text_scale in 1, 2:
        player.app.settings.change(player_text_scale=text_scale)
        look(player, window)
        assert window.lens.camera.zoom * 1280 / window.lens.camera.view[2] == pytest.approx(40)
