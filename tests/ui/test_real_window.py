"""The game in a real window, under a virtual screen of the test's own."""

import ast
import os
import shutil
import subprocess
import sys
import time

import pytest

# The game, printing its size and where its buttons are whenever they change.
WATCHED = """
from battlemap.cli import main
from battlemap.ui.app import App

frame, last = App.frame, None
def watched(app, *given):
    global last
    frame(app, *given)
    spots = {s.name: [round(v * app.canvas.scale) for v in s.rect.center] for s in app.controls.hotspots if s.click}
    if (now := repr((app.canvas.surface.get_size(), spots))) != last:
        last = now
        print(now, flush=True)
App.frame = watched
main()
"""

needs_x = pytest.mark.skipif(
    not os.environ.get("CI") and not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        number = server.stdout.readline().decode().strip()
        yield {**os.environ, "DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        server.terminate()


@needs_x
def test_real_clicks_start_a_battle_and_quit(display, tmp_path):
    report = tmp_path / "frames.txt"
    with report.open("w") as out:
        game = subprocess.Popen([sys.executable, "-c", WATCHED, "--seed", "1"], env=display, stdout=out)

    def xdotool(*words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=display, capture_output=True, text=True, check=True
        ).stdout

    def wait_for(name, size=None):
        for _ in range(300):
            for line in report.read_text().split("\n")[-2:-1]:
                shown, spots = ast.literal_eval(line)
                if name in spots and size in (None, shown):
                    return spots[name]
            time.sleep(0.1)
        pytest.fail(f"'{name}' never appeared")

    def click(name, size=None):
        x, y = wait_for(name, size)
        xdotool("mousemove", "--window", window, x, y, "sleep", 0.1, "click", 1)

    try:
        wait_for("Start battle")
        window = xdotool("search", "--class", ".").split()[-1]
        xdotool("windowfocus", window, "windowsize", window, 1280, 720)
        click("Start battle", (1280, 720))
        click("Menu")
        click("Quit")
        assert game.wait(30) == 0
    finally:
        game.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_run_and_render():
    bare = {
        key: value
        for key, value in os.environ.items()
        if key not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    }
    done = subprocess.run([sys.executable, "-m", "battlemap"], env=bare, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "battlemap run" in done.stderr
    assert "battlemap render" in done.stderr
