"""The window's loop, and the drawing that every screen shares."""

import pygame
import pytest
from pygame import FRect, Surface

from battlemap.ui.canvas import Canvas
from battlemap.ui.map import sprites
from battlemap.ui.window import without_false_repeats


@pytest.mark.parametrize(
    ("key", "frames", "presses"),
    [
        (pygame.K_z, ["v", "vvv^"], 1),  # a tap, then a slow frame
        (pygame.K_LEFT, ["v", "vvv^"], 1),
        (pygame.K_z, ["v", "v", "v", "^"], 1),  # held down
        (pygame.K_LEFT, ["v", "v", "v", "^"], 3),
        (pygame.K_z, ["v", "v^v^", "v^"], 3),  # three taps
    ],
)
def test_a_key_acts_as_often_as_it_was_meant_to(key, frames, presses):
    held, kinds = set(), {"v": pygame.KEYDOWN, "^": pygame.KEYUP}
    kept = [without_false_repeats([pygame.Event(kinds[each], key=key) for each in frame], held) for frame in frames]
    assert sum(event.type == pygame.KEYDOWN for frame in kept for event in frame) == presses


@pytest.mark.parametrize("colour", [(30, 40, 50), (30, 40, 50, 200)])
def test_a_tall_box_has_no_seams(colour):
    surface = Surface((60, 300), depth=32)
    Canvas(surface, 1).box(FRect(5, -40, 50, 333), colour, 10, (200, 0, 0))
    (row,) = {pygame.image.tobytes(surface.subsurface(0, y, 60, 1), "RGB") for y in range(283)}
    assert row[15:18] == row[162:165] == bytes((200, 0, 0))


def test_art_has_the_byte_order_that_is_quick_to_draw():
    assert sprites.vehicle("at-at", 300, 40).get_masks() == Surface((1, 1), pygame.SRCALPHA).get_masks()
