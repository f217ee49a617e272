"""A map with no panels, and a clock that the test moves."""

from dataclasses import replace

import pygame

from battlemap.board.geometry import Pose
from battlemap.board.path import Path
from battlemap.rules.events import Contact, Damaged, Moved
from battlemap.rules.scene import Entry
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.follower import Follower
from battlemap.ui.map.view import Focus, MapView, opening_camera
from tests.support import scenario_of


def duel(**map_keys):
    """A speeder faces a tank, 400 m to its east."""
    sides = [
        {"name": "Rebels", "vehicles": [{"id": "a", "type": "snowspeeder", "at": [300, 300], "heading": 90}]},
        {"name": "Empire", "vehicles": [{"id": "b", "type": "at-st", "at": [700, 300]}]},
    ]
    board = {"kind": "bands", "size": [1000, 600], **map_keys}
    return scenario_of({"name": "Duel", "rules": "d6", "map": board, "sides": sides})


def changed(state, vehicle, **changes):
    return state.with_vehicle(replace(state.vehicles[vehicle], **changes))


def move(state, vehicle, *waypoints, **manner):
    path = Path.through(state.vehicles[vehicle].pose, waypoints)
    return Entry(Moved(vehicle=vehicle, path=path, **manner), changed(state, vehicle, pose=Pose(*path.end)))


def ram(state):
    run = move(state, "a", (695, 300))
    crash = Contact(vehicle="a", other="b", at=(697, 300), heading=90)
    return [run, Entry(crash, run.state), Entry(Damaged(vehicle="b", severity=0.4), run.state)]


class Studio:
    def __init__(self, scenario, entries=(), *, state=None, size=(500, 300), follows=False, **comfort):
        self.canvas, self.playback = (
            Canvas(pygame.Surface(size, depth=32), 1),
            Playback(state or scenario.state, **comfort),
        )
        self.view = MapView(scenario.rules, opening_camera(self.canvas.rect, scenario.state), picture=scenario.picture)
        self.follower = follows and Follower(self.view.camera, scenario.state.board)
        self.playback.play(entries)

    def frame(self, seconds=0.0, **focus):
        self.playback.advance(seconds)
        if self.follower:
            self.view.camera = self.follower.follow(self.view.camera, self.playback, None)
        with self.view.drawing(self.canvas, self.playback, Focus(**focus)):
            pass

    def pixels(self, seconds=0.0, **focus):
        self.frame(seconds, **focus)
        return pygame.surfarray.array3d(self.canvas.surface).astype(int)

    def frames(self, seconds):
        """Draws each until all is still."""
        while self.playback.is_moving:
            self.frame(seconds)
            yield

    def token(self, vehicle):
        return next(token for token in self.view.tokens if token.vehicle.id == vehicle)
