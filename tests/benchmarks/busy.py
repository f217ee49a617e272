"""The busy scene: an 8192 px picture, 200 vehicles, 12 arcs, 2,000 walls and 2,000 particles."""

import io
import math
from dataclasses import replace
from functools import cache
from random import Random

import pygame
from PIL import Image

from battlemap.rules.display import Fan, Ring
from battlemap.rules.events import Damaged
from battlemap.ui.animation import particles
from battlemap.ui.animation.cues import Cue
from battlemap.ui.map import sprites
from tests.support import scenario_of

SIDE = 8192
ARCS, PARTICLES = 12, 2000
REACH = 1500  # of each arc, in metres
EXPLOSION = sum(kind.number for kind in (particles.SMOKE, particles.FIREBALL, particles.EMBERS, particles.SPARKS))


def crowd():
    """200 vehicles and 2,000 walls."""
    rng = Random(1)
    spots = rng.sample([(x, y) for x in range(100, 8000, 100) for y in range(100, 5000, 100)], 2200)
    walls = [[[x - 20, y + rng.randint(-20, 20)], [x + 20, y]] for x, y in spots[200:]]
    vehicles = [
        {"id": f"v{i}", "type": "snowspeeder", "at": list(spot), "heading": rng.randrange(360)}
        for i, spot in enumerate(spots[:200])
    ]
    sides = [{"name": "Rebels", "vehicles": vehicles[:100]}, {"name": "Empire", "vehicles": vehicles[100:]}]
    return scenario_of(
        {"name": "Crowd", "rules": "d6", "map": {"kind": "bands", "size": [8000, 5000], "walls": walls}, "sides": sides}
    )


@cache
def picture():
    noise = Image.frombytes("RGB", (128, 128), bytes(60 + value // 3 for value in Random(1).randbytes(128 * 128 * 3)))
    noise.resize((SIDE, SIDE), Image.Resampling.BILINEAR).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def scenario():
    return replace(crowd(), picture=picture())


def central(state, number):
    return sorted(state.vehicles.values(), key=lambda vehicle: math.dist(vehicle.at, (4000, 2500)))[: number * 3 : 3]


def arcs(state):
    rings = tuple(Ring(REACH * i / 3, REACH * (i + 1) / 3, name) for i, name in enumerate(("Short", "Medium", "Long")))
    return tuple(Fan(v.at, ((v.pose.heading - 45, v.pose.heading + 45),), rings) for v in central(state, ARCS))


def explosions(playback):
    """Each at the moment when all of its particles are in the air."""
    state = playback.state
    return [
        Cue(Damaged(vehicle=vehicle.id, severity=0.5), state, state, playback.clock - 0.25, 0.7)
        for vehicle in central(state, PARTICLES // EXPLOSION)
    ]


class PlainPygame:
    """The same map drawn the obvious way, with no panels, labels or lines of sight."""

    def __init__(self, size):
        self.window, self.state = pygame.Surface(size), crowd().state
        self.picture = pygame.Surface((SIDE, SIDE))
        self.picture.blit(pygame.image.load(io.BytesIO(picture())))
        self.token, self.arcs, rng = sprites.vehicle("snowspeeder", 128), arcs(self.state), Random(1)
        self.particles = [(rng.uniform(2000, 6000), rng.uniform(1500, 3500)) for _ in range(PARTICLES)]

    def draw(self, camera, scale):
        window, (width, height), zoom = self.window, self.state.board.size, camera.zoom * scale
        left, top = (value * scale for value in camera.to_screen((0, 0)))

        def on_screen(point):
            return left + point[0] * zoom, top + point[1] * zoom

        view = pygame.Rect([value * scale for value in camera.view])
        window.set_clip(view)
        shown = view.clip(left, top, width * zoom, height * zoom)
        across, down = SIDE / width / zoom, SIDE / height / zoom
        crop = pygame.Rect((shown.x - left) * across, (shown.y - top) * down, shown.w * across, shown.h * down)
        window.fill((0, 0, 0))
        window.blit(
            pygame.transform.smoothscale(self.picture.subsurface(crop.clip(0, 0, SIDE, SIDE)), shown.size), shown
        )
        for wall in self.state.board.barriers:
            pygame.draw.line(window, (255, 255, 255), *map(on_screen, wall.points), 2)
        for (x, y), ((start, _),), *_ in self.arcs:
            layer, angles = (
                pygame.Surface(window.size, pygame.SRCALPHA),
                [math.radians(start + i * 3) for i in range(31)],
            )
            rim = [(x + math.sin(angle) * REACH, y - math.cos(angle) * REACH) for angle in angles]
            pygame.draw.polygon(layer, (255, 180, 70, 60), [on_screen(point) for point in [(x, y), *rim]])
            window.blit(layer)
        for vehicle in self.state.vehicles.values():
            token = pygame.transform.rotozoom(self.token, -vehicle.pose.heading, 0.25 * scale)
            window.blit(token, token.get_rect(center=on_screen(vehicle.at)))
        for point in self.particles:
            spark = pygame.Surface((12, 12), pygame.SRCALPHA)
            pygame.draw.circle(spark, (255, 140, 40, 160), (6, 6), 6)
            window.blit(spark, on_screen(point))
