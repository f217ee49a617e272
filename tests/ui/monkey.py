"""Seeded random input, over whichever screen is showing."""

import pygame

from battlemap.ui.screens.battle import BattleScreen

SIZES = (1280, 720), (1366, 768), (1300, 1000), (1900, 730)
TYPED = "7", "12 3", "at", "<b>[red]", "漢", " ", "-1", "2D+1", "../x", "1e9"
# These start worker processes or seconds of work, and have tests of their own.
SLOW = "How hard is this?", "f"


def poke(player, rng):
    app, kind = player.app, rng.random()
    anywhere = rng.uniform(0, app.canvas.rect.width), rng.uniform(0, app.canvas.rect.height)
    is_fighting = isinstance(app.screen, BattleScreen)
    if kind < 0.35:
        spots = [spot for spot in app.controls.hotspots if spot.click and spot.name not in SLOW]
        player.click_at(rng.choice(spots).rect.center if spots else anywhere)
    elif kind < 0.55:
        for _ in range(rng.randint(1, 2)):
            player.click_at(anywhere, rng.choice([pygame.BUTTON_LEFT] * 9 + [pygame.BUTTON_RIGHT]))
    elif kind < 0.76:
        keys = [key for key in app.controls.keys if is_fighting or key not in SLOW]
        player.press(rng.choice([*keys, "return", "return", "space", "tab", "backspace"]))
    elif kind < 0.8:
        player.type(rng.choice(TYPED) if app.controls.caret else "")
    elif kind < 0.85:
        player.point_at(anywhere)
        player.send(pygame.Event(pygame.MOUSEWHEEL, y=rng.randint(-6, 8)))
    elif kind < 0.9:
        start = rng.choice(app.controls.hotspots).rect.center if app.controls.hotspots else anywhere
        player.drag(rng.choice([start, anywhere]), (rng.uniform(-50, 1500), rng.uniform(-50, 900)))
    elif kind < 0.91:
        app.resize(pygame.Surface(rng.choice(SIZES)))
        player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    elif kind < 0.915:
        player.send(pygame.Event(pygame.WINDOWCLOSE, window=app.player_window.window))
    else:
        player.send(seconds=rng.choice([0.05, 0.3, 3]))
    assert app.controls.keys or app.is_busy, "a dead end"
    if isinstance(app.screen, BattleScreen) and not app.dialog and not app.screen.director.playback.current:
        assert app.screen.director.playback.state.vehicles == app.screen.battle.state.vehicles
