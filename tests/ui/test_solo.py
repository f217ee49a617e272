"""Playing alone: the guided battle, hints, handing over, skirmishes and the forecast."""

import pytest

from battlemap.bots import concluded, think
from battlemap.files.scenarios import load_scenario
from battlemap.rules.events import Declared
from tests.ui.player import Player


def says(player, words):
    return words in " ".join(player.reads())


def test_only_the_first_battle_is_the_guided_one():
    player = Player()
    player.click("Start battle")
    player.wait()
    assert player.battle.scenario.guide
    assert says(player, "Destroy Scout 1 and Scout 2")
    assert any(says(player, tip[:30]) for tip in player.battle.scenario.guide.values())
    player = Player()
    player.click("Start battle")
    assert player.battle.scenario.name == "Hoth walkers"


@pytest.mark.parametrize("name", ["first-flight", "asteroid-dogfight"])
def test_following_a_hint_plays_the_aces_choice(name):
    player = Player.at(load_scenario(name))
    for _ in range(6):
        player.press("s")
        player.wait()
        battle, before = player.battle, len(player.battle.history)
        advice = concluded(think(battle, "ace"))
        player.click("Hint")
        player.wait()
        assert says(player, advice.reason[:25])
        player.press("return")
        if not battle.history[before - 1].choice:
            played = next(event for event, _ in battle.history[before].entries if isinstance(event, Declared))
            assert played.action == advice.decision


def test_one_vehicle_passes_to_the_computer_and_back():
    player = Player.at(load_scenario("hoth-walkers"))
    player.click("chip rogue-2")
    player.click("link Played by")
    player.click("this vehicle: Ace")
    assert [player.battle.player_of("Rebels", each) for each in ("rogue-1", "rogue-2")] == ["human", "ace"]
    player.click("Rebels: Human")
    assert player.battle.player_of("Rebels", "rogue-2") == "human"


def test_a_side_passes_to_the_computer_which_gives_its_reasons_and_a_rematch():
    player = Player.at(load_scenario("first-flight"))
    player.press("escape", "w")
    player.click("Rebels: Veteran")
    player.press("return", "s")
    player.wait()
    assert says(player, "shots hit")
    player.click("Rematch")
    assert not player.battle.state.result


@pytest.mark.parametrize("rules", ["D6", "Saga Edition"])
def test_a_skirmish_is_four_clicks_away(rules):
    player = Player()
    for name in "Skirmish", f"rules: {rules}", "Roll a fair fight", "Start battle":
        player.click(name)
    assert player.battle.rules.title == rules
    assert list(player.battle.players.values()) == ["human", "veteran"]


def test_the_forecast_charts_its_battles(monkeypatch):
    monkeypatch.setattr("battlemap.ui.dialogs.forecast.GAMES", 4)
    player = Player()
    player.click("How hard is this?")
    player.wait()
    assert says(player, "4 of 4 battles played")
    assert says(player, "Length: typically")
