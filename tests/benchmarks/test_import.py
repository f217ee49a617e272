"""Reading a stat block, searching a large library and opening a large picture; and a fuzzing run."""

import io
import os
import time
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

from battlemap.dice import parse_code, parse_dice
from battlemap.files.importers.d6 import labels
from battlemap.files.importers.saga import values
from battlemap.files.importers.statblock import MAX_CHARACTERS, read_block
from battlemap.files.vehicles import library
from battlemap.files.vehicles.loading import find_vehicle
from battlemap.files.writing import to_yaml
from battlemap.rules import ruleset
from battlemap.ui import importing
from battlemap.ui.map.backdrop import pyramid
from tests.benchmarks.test_start import GAME, python
from tests.files.importers.blocks import ALL, TANK
from tests.ui.player import Player

FUZZ_ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "3000"))
SCRAPS = [
    *":\n(/-+,.*[<|{ 1lD",
    "²",
    "٣",
    "İ",
    "\x00",
    "&#",
    "1,",
    "1D ",
    "Hull: ",
    "Damage: 1D\n",
    "Atk +1 Dmg ",
    "hp ",
]

pytestmark = pytest.mark.benchmark(timer=time.process_time)


def forget():
    labels._ending.cache_clear()
    values._spelt.cache_clear()


def fill_library(count):
    (folder := library.own_folder("d6")).mkdir(parents=True)
    text = to_yaml(read_block(TANK).data)
    for number in range(count):
        (folder / f"tank-{number}.yaml").write_text(text.replace("Bulwark", f"Mark {number}"))


@pytest.mark.parametrize("block", ALL)
def test_reading_a_stat_block(benchmark, block):
    benchmark.group = "a stat block, beside loading a vehicle file"
    benchmark.pedantic(read_block, setup=lambda: forget() or ((ALL[block],), {}), rounds=15, warmup_rounds=1)


def test_loading_a_vehicle_file(benchmark):
    benchmark.group = "a stat block, beside loading a vehicle file"
    benchmark.pedantic(find_vehicle, ("at-st", ruleset("d6"), Path()), rounds=15, warmup_rounds=1)


@pytest.mark.parametrize("count", [0, 1000])
def test_searching_the_library(benchmark, count):
    fill_library(count)
    benchmark.group = "searching the library"
    benchmark.pedantic(library.search, (library.index("d6"), "ma tank"), rounds=30)


def test_indexing_a_thousand_vehicles(benchmark):
    fill_library(1000)
    benchmark.group = "searching the library"
    benchmark.pedantic(library.index, setup=lambda: library._entry.cache_clear() or (("d6",), {}), rounds=5)


@pytest.mark.benchmark(timer=time.perf_counter, group="launch, by the size of the library")
@pytest.mark.parametrize("count", [0, 1000])
def test_launch(benchmark, count):
    fill_library(count)
    benchmark.pedantic(python, ("-c", GAME, "hoth-walkers"), rounds=7, warmup_rounds=1)


@pytest.fixture(scope="module", params=["png", "jpeg", "webp"])
def large_picture(request, tmp_path_factory):
    noise = np.random.default_rng(1).integers(0, 256, (1024, 1024, 3), np.uint8)
    path = tmp_path_factory.mktemp("pictures") / f"map.{request.param}"
    Image.fromarray(noise).resize((8192, 8192), Image.Resampling.BILINEAR).save(path, compress_level=1, method=0)
    return path


@pytest.mark.parametrize("way", ["Pillow decodes it", "from the drop to the picture on screen"])
def test_opening_a_large_picture(benchmark, large_picture, way):
    player = Player()

    def decode():
        Image.open(io.BytesIO(large_picture.read_bytes())).load()

    def drop():
        importing.drop(player.app, large_picture)
        while player.app.is_busy:
            player.send()
            time.sleep(1 / 60)
        assert player.can_click("Open in the editor")

    benchmark.group = f"8192 x 8192 {large_picture.suffix}"
    benchmark.pedantic(decode if way.startswith("Pillow") else drop, setup=pyramid.cache_clear, rounds=3)


def mangled(rng):
    """Scraps put in, some of them thousands of times, and stretches cut out or copied."""
    text = rng.choice(list(ALL.values()))
    for _ in range(rng.randint(1, 8)):
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        scrap = rng.choice([rng.choice(SCRAPS), text[other : other + rng.randint(1, 60)], chr(rng.randrange(0x3000))])
        text = text[:at] + scrap * rng.choices([1, 3, 30_000], [60, 10, 1])[0] + text[at + rng.choice([0, 1, 30]) :]
    return text[:MAX_CHARACTERS]


def test_fuzzing(note):
    rng, slowest = Random(1), {}
    for _ in range(FUZZ_ROUNDS):
        code = "".join(rng.choices("0123456789dD+-x×() ²٣", k=rng.randint(1, 9))) * rng.choice([1, 1, 1, 3000])
        for parse, text in (read_block, mangled(rng)), (parse_code, code), (parse_dice, code):
            start = time.process_time()
            try:
                parse(text)
            except ValueError as error:
                assert any(
                    words in str(error) for words in ("stat block", "no text", "is not a", "must be", "brackets")
                )
            slowest[parse.__name__] = max(slowest.get(parse.__name__, 0), time.process_time() - start)
    note(
        f"Slowest of {FUZZ_ROUNDS:,} fuzzed inputs: " + ", ".join(f"{k} {v * 1000:.1f} ms" for k, v in slowest.items())
    )
