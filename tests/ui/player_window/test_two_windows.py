"""Both windows for real, under a virtual screen of the test's own."""

import ast
import subprocess
import sys
import time

import pytest

from tests.ui.test_real_window import display, needs_x  # noqa: F401 (a fixture)

# The game, printing how things stand. With no window manager to ask a window to close, F12 does.
WATCHED = """
import pygame
from battlemap.cli import main
from battlemap.ui.app import App

frame = App.frame
def watched(app, events, seconds):
    for event in events:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F12:
            pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=event.window))
    frame(app, events, seconds)
    players = app.player_window.window
    lit = players and any(pygame.transform.average_color(players.get_surface())[:3])
    print({"steps": len(app.screen.battle.history), "size": players and players.size, "lit": lit}, flush=True)
App.frame = watched
main()
"""


@needs_x
def test_the_player_window_opens_resizes_blanks_and_closes_while_the_battle_goes_on(display, tmp_path):  # noqa: F811
    report = tmp_path / "frames.txt"
    with report.open("w") as out:
        words = [sys.executable, "-c", WATCHED, "hoth-walkers", "--seed", "2", "--player-window"]
        game = subprocess.Popen(words, env=display, stdout=out)

    def xdotool(*words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=display, text=True)

    def wait_for(**wanted):
        for _ in range(300):
            if any(wanted.items() <= ast.literal_eval(line).items() for line in report.read_text().split("\n")[-2:-1]):
                return
            time.sleep(0.1)
        pytest.fail(f"never saw {wanted}")

    def press(window, key):
        xdotool("windowfocus", "--sync", window, "sleep", 0.3, "key", key)

    try:
        wait_for(size=(1280, 720), lit=True, steps=1)
        main, players = sorted(xdotool("search", "--onlyvisible", "--class", ".").split(), key=int)
        xdotool("windowsize", players, 1000, 600)
        wait_for(size=(1000, 600), lit=True)
        press(main, "F9")
        wait_for(lit=False)
        press(players, "F9")
        wait_for(lit=True)
        press(players, "Return")
        wait_for(steps=2)
        press(players, "F12")
        wait_for(size=None)
        press(main, "Return")
        wait_for(steps=3)
    finally:
        game.kill()
        game.wait()
