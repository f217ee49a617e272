"""A screen with nothing on it but the tool under test."""

from types import SimpleNamespace

import pygame

from tests.ui.player import Player


def player_with(draw):
    player = Player()
    player.show(SimpleNamespace(is_busy=False, update=lambda seconds: None, draw=draw))
    return player


def scroll_to(player, name, pane="form"):
    """Turn the wheel over a pane until all of something is in view."""
    player.point_at(player.spot(pane).rect.center)
    for notches in [0, 99, *[-4] * 30]:
        if (spot := player.spot(name)) and spot.rect.height > 25:
            return
        player.send(pygame.Event(pygame.MOUSEWHEEL, y=notches))


def fill(player, name, text):
    scroll_to(player, name)
    player.click(name)
    player.press("ctrl+a", "backspace")
    player.type(text)


def choose(player, *names):
    for name in names:
        scroll_to(player, name)
        player.click(name)
