"""Whole frames, from the input event to the finished picture. One frame at 60 Hz is 16.7 ms."""

import time
from dataclasses import replace
from random import Random
from statistics import median, quantiles

import pygame
import pytest

from battlemap.files.scenarios import bundled, load_scenario
from battlemap.rules.actions import Need
from tests.benchmarks import busy
from tests.support import bot_decision
from tests.ui.player import Player

pytestmark = pytest.mark.usefixtures("as_launched")

FULL_HD, UHD = (1920, 1080), (3840, 2160)


def plotting(name, size=FULL_HD):
    """A person about to plot a move."""
    scenario = busy.crowd() if name == "crowd" else busy.scenario() if name == "busy" else load_scenario(name)
    player = Player.at(scenario, dict.fromkeys(scenario.players, "human"), size=size)
    director = player.screen.director
    while not (moves := [o for o in getattr(director.composer, "offers", ()) if o.need is Need.PATH and not o.refusal]):
        director.decide(bot_decision(player.battle, "rookie"))
    director.composer.pick(moves[0])
    player.wait()
    return player


def milliseconds(work, *arguments):
    """Of the processor's time, so that other programs do not count."""
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def p95(times):
    return quantiles(times, n=20)[-1]


def summary(times):
    return f"median {median(times):.1f} ms, p95 {p95(times):.1f}, worst {max(times):.1f}"


@pytest.mark.parametrize("name", [*bundled(), "crowd"])
def test_pointer_move(note, name):
    player, rng = plotting(name), Random(1)
    x, y = player.on_screen(player.screen.director.composer.turn.vehicle)
    area = player.screen.map.rect.inflate(-120, -160)
    spots = [pygame.FRect(x + rng.uniform(-300, 300), y + rng.uniform(-300, 300), 0, 0).clamp(area) for _ in range(150)]
    times = [milliseconds(player.point_at, spot.center) for spot in spots]
    note(f"Pointer move with path and odds, {name}: {summary(times)}")


@pytest.mark.parametrize("name", ["hoth-walkers", "endor-chase", "crowd"])
def test_zoom(note, name):
    """A notch of the wheel shows the last picture stretched, and the first frame without one is sharp again."""
    player, rough, sharp = plotting(name), [], []
    player.point_at(player.on_screen(player.screen.director.composer.turn.vehicle))
    for notch in [1] * 12 + [-1] * 12:
        rough.append(milliseconds(player.app.frame, [pygame.Event(pygame.MOUSEWHEEL, y=notch)], 0))
        sharp.append(milliseconds(player.app.frame, [], 0))
    note(f"Zoom, {name}: at once, {summary(rough)}; sharp again, {summary(sharp)}")


@pytest.mark.parametrize("closer", [1, 30])
@pytest.mark.parametrize("name", ["hoth-walkers", "destroyer-assault"])
def test_animation(note, name, closer):
    """The camera is held on whichever vehicle something is happening to."""
    scenario, times = load_scenario(name), []
    player = Player.at(scenario, dict.fromkeys(scenario.players, "rookie"), size=FULL_HD)
    view, playback = player.screen.map.view, player.screen.director.playback
    player.screen.map.tools.follow = lambda *_: None
    zoom = min(view.camera.zoom * closer, view.camera.closest(scenario.state.board))
    for _ in range(400):
        if closer > 1 and playback.current and (subject := playback.state.vehicles.get(playback.current.event.vehicle)):
            view.camera = replace(view.camera, zoom=zoom, centre=subject.at)
        times.append(milliseconds(player.app.frame, [], 0.12))
    note(f"Animation, {name}, zoomed in {closer} times: {summary(times)}")


def busy_battle(size):
    """With the panels on, zoomed in a little so that there is something to pan to."""
    player = plotting("busy", size)
    director, arcs = player.screen.director, busy.arcs(player.battle.state)
    director.composer.guides = lambda: arcs
    player.screen.map.tools.zoom(None, 2)
    player.send()
    director.playback.cues += busy.explosions(director.playback)
    player.point_at(player.screen.map.rect.center)
    return player


def panning(player):
    """A drag in a circle, at 12 pixels a frame."""
    centre = pygame.Vector2(player.pixel(player.screen.map.rect.center))
    player.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=centre, button=pygame.BUTTON_LEFT))
    radius = pygame.Vector2(140 * player.app.canvas.scale, 0)
    return [pygame.Event(pygame.MOUSEMOTION, pos=centre + radius.rotate(step * 4)) for step in range(200)]


def zooming(_):
    """A notch of the wheel in every frame: eight in, then eight out."""
    return [pygame.Event(pygame.MOUSEWHEEL, y=1 if step % 16 < 8 else -1) for step in range(200)]


@pytest.mark.parametrize(("size", "gesture"), [(FULL_HD, panning), (FULL_HD, zooming), (UHD, panning)])
def test_busy_scene(note, size, gesture):
    player, plain, ours, theirs, cameras = busy_battle(size), busy.PlainPygame(size), [], [], []
    # The two take turns, so that a busy spell on the machine slows both.
    for step, event in enumerate(gesture(player), 1):
        ours.append(milliseconds(player.app.frame, [event], 0))
        cameras.append(player.screen.map.view.camera)
        if step % 50 == 0:
            theirs += [milliseconds(plain.draw, camera, player.app.canvas.scale) for camera in cameras[-16:]]
    settling = milliseconds(player.app.frame, [], 0)
    assert len(set(cameras)) > 7
    slow, plain_slow = p95(ours), p95(theirs)
    note(
        f"Busy scene, {size[1]}p, {gesture.__name__}: p95 {slow:.1f} ms (median {median(ours):.1f}, "
        f"the frame after {settling:.1f}); plain pygame {plain_slow:.1f} ms; {plain_slow / slow:.1f} times as fast"
    )
