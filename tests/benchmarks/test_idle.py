"""What waiting for a player costs, in a real window, beside a bare pygame window that waits for an event."""

import pytest

from tests.benchmarks.processes import python
from tests.ui.test_real_window import display, needs_x  # noqa: F401 (a fixture)

# Prints the share of a core that all threads use in the first three seconds without an event.
WATCH = """
import os, sys, threading, time, pygame
def report(cpu, wall):
    print((time.process_time() - cpu) / (time.perf_counter() - wall), flush=True)
    os._exit(0)
from battlemap.ui import window
def wait(real=window.wait_for_input):
    (timer := threading.Timer(3, report, (time.process_time(), time.perf_counter()))).start()
    events = real()
    timer.cancel()
    return events
window.wait_for_input = wait
"""
BARE = """
pygame.display.set_mode((1280, 720))
while True:
    wait(pygame.event.wait)
"""
MENU = """
from battlemap.cli import main
main()
"""
# It is a person's turn, just after a vehicle has blown up.
BATTLE = """
from tests.support import bot_decision
from battlemap.files.scenarios import load_scenario
from battlemap.rules.state import DESTROYED
def begin(app):
    app.settings.change(volume=float(sys.argv[1]), animation_speed=4)
    scenario = load_scenario("asteroid-dogfight")
    app.start_battle(scenario, dict.fromkeys(scenario.players, "human"))
    battle = app.screen.battle
    while not any(vehicle.out == DESTROYED for vehicle in battle.state.vehicles.values()):
        app.screen.director.decide(bot_decision(battle, "rookie"))
window.run_window(1, begin)
"""
WAITS = {
    "in a bare pygame window": (BARE,),
    "at the start menu": (MENU,),
    "in a battle, muted": (BATTLE, "0"),
    "in a battle, with sound": (BATTLE, "0.6"),
}


@needs_x
@pytest.mark.parametrize("where", WAITS)
def test_waiting(note, display, where):  # noqa: F811
    script, *arguments = WAITS[where]
    note(f"Waiting {where}: {float(python('-c', WATCH + script, *arguments, env=display)):.1%} of a core")
