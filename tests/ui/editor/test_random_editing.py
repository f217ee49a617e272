"""Seeded random input must never crash the editor, and whatever it calls playable must load once saved."""

from random import Random

import pygame
import pytest

from battlemap.files.scenarios import load_scenario
from tests.ui.editor.author import Author

WORDS = "0", "-3", "12", "4D", "x", "1e9", "nan", " ", "a, b", "<b>", "0.01", "999999"


def poke(author, rng):
    controls, kind, area = author.app.controls, rng.random(), author.screen.map.view.camera.view
    spot = rng.choice(controls.hotspots).rect.center
    here, there = ((rng.uniform(0, area[2]), area[1] + rng.uniform(0, area[3])) for _ in range(2))
    if kind < 0.45:
        author.click_at(spot)
    elif kind < 0.6:
        author.click_at(here)
    elif kind < 0.72:
        author.drag(rng.choice([here, spot]), there)
    elif kind < 0.84:
        author.press(rng.choice([key for key in controls.keys if key not in ("!", "N")]))
    elif kind < 0.88:
        author.point_at(spot)
        author.send(pygame.Event(pygame.MOUSEWHEEL, y=rng.randint(-6, 6)))
    else:
        author.send(pygame.Event(pygame.TEXTINPUT, text=rng.choice(WORDS)))


def wander(author, seed, steps):
    editor, rng = author.screen, Random(seed)
    for _ in range(steps):
        poke(author, rng)
        if author.screen is not editor:
            author.show(editor)
    draft = author.bench.draft
    draft.save(draft.fresh_path())
    if scenario := author.bench.sketch.scenario:
        assert load_scenario(str(draft.path)).state == scenario.state


@pytest.mark.parametrize(("file", "rules"), [(None, "d6"), (None, "saga"), ("hoth-walkers", "d6")])
def test_random_input(file, rules):
    author = Author(file, rules)
    first = author.data
    wander(author, f"{file} {rules}", 120)
    while author.bench.draft.can_undo:
        author.bench.draft.undo()
    assert author.data == first
