"""Saga Edition by mouse."""

from battlemap.rules.events import Declared, Moved, Shot
from tests.rules.saga.table import duel, square
from tests.ui.player import Player


def seated(table):
    player = Player.at(table.battle.scenario, {"Rebels": "human", "Empire": "human"})
    player.wait()
    return player


def happened(player, kind):
    return [event for event, _ in player.battle.log() if isinstance(event, kind)]


def test_an_x_wing_moves_and_fires_in_three_clicks():
    player = seated(duel(east=2, b="yt-1300", size=[30, 26]))
    for _ in range(2):
        player.click_map(square(2, -1))
    player.wait()
    player.click_map("b")
    assert [len(happened(player, kind)) for kind in (Moved, Shot)] == [1, 1]
    assert player.clicks == 3


def test_a_star_destroyer_fires_twenty_batteries_in_two_clicks():
    player = seated(duel("star-destroyer", "star-destroyer", 4, size=[30, 26]))
    player.click("Fire all")
    player.click("Go")
    assert happened(player, Declared)[0].action.weapon == "all"
    assert len(happened(player, Shot)) == 20
