"""Past a limit, a file is refused at once and in little memory. Below it, the cost grows no faster than the job."""

import gc
import json
import resource
import struct
import subprocess
import sys
import time
import tracemalloc
import zlib
from random import Random

import pytest
from typer.testing import CliRunner

from battlemap.battle.battle import Battle
from battlemap.bots import play_out
from battlemap.cli import parser
from battlemap.files.logs.transcript import as_lines
from battlemap.files.saves.reading import load_save
from battlemap.files.saves.writing import save_as
from battlemap.files.scenarios import load_scenario
from battlemap.rules import RULESETS
from tests.benchmarks.test_saves import long_battle

MEMORY_CAP = 600 * 2**20
SQUARES, BANDS = ("saga", "squares", 1000), ("d6", "bands", 5000)


def scenario(rules, kind, side, vehicles=4, walls=0, obstacles=0, zones=0, craft="speeder-bike"):
    """Two lines of vehicles face each other, with the terrain strewn behind them."""
    rng, unit = Random(1), side // 1000

    def spots(count):
        return ((rng.randint(10, 980) * unit, (rng.randint(10, 390) + 590 * (i % 2)) * unit) for i in range(count))

    lines = [f"name: Large\nrules: {rules}\nmap:\n  kind: {kind}\n  size: [{side}, {side}]\n  walls:"]
    lines += [f"    - [[{x}, {y}], [{x + 3 * unit}, {y + 2 * unit}]]" for x, y in spots(walls)]
    lines += ["  obstacles:", *(f"    - {{at: [{x}, {y}], radius: {2 * unit}}}" for x, y in spots(obstacles))]
    lines += ["  zones:", *(f"    - {{at: [{x}, {y}], radius: 9, terrain: difficult}}" for x, y in spots(zones))]
    lines.append("sides:")
    for name, row, heading in ("a", 480, 180), ("b", 520, 0):
        lines.append(f"  - name: {name}\n    vehicles:")
        for i in range(vehicles // 2):
            at = [(300 + i % 100 * 5) * unit, (row + i // 100 * 5) * unit]
            lines.append(f"      - {{id: {name}{i}, type: {craft}, at: {at}, heading: {heading}}}")
    return "\n".join(lines) + "\n"


def d6_craft(more):
    return f"name: Cart\nrules: d6\nmove: 30\nbody: 2D\n{more}"


def saga_craft(more):
    return f"name: Cart\nrules: saga\nsize: large\nhit_points: 9\n{more}"


def png_header(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)) + chunk(b"IDAT")


# The command, the file's ending, what it holds or else its size, and part of the refusal.
PAST_LIMITS = {
    "file size": ("check", "yaml", 10**10, "2 MB"),
    "nesting": ("check", "yaml", "[" * 1_000_000, "20 levels"),
    "values": ("check", "yaml", f"[{'1,' * 900_000}]", "300,000 values"),
    "aliases": ("check", "yaml", "- &0 [x]\n" + "".join(f"- &{i + 1} [*{i}, *{i}]\n" for i in range(99)), "aliases"),
    "dice": ("check", "yaml", d6_craft("shields: 999999D"), "0 to 100"),
    "vehicles": ("check", "yaml", scenario(*BANDS, 2000), "500 vehicles"),
    "map size": ("check", "yaml", scenario("saga", "squares", 100_000), "at most 1000"),
    "walls": ("check", "yaml", scenario(*BANDS, walls=20_001), "20,000"),
    "obstacles": ("check", "yaml", scenario(*BANDS, obstacles=5001), "5,000"),
    "zones": ("check", "yaml", scenario(*SQUARES, zones=1001), "1,000"),
    "points": ("check", "yaml", scenario(*BANDS, walls=1, obstacles=5000), "50,000 points"),
    "D6 weapons": ("check", "yaml", d6_craft(f"weapons: [{'{nmae: x},' * 20_000}]"), "limit of 100"),
    "Saga weapons": ("check", "yaml", saga_craft(f"weapons: [{'{nmae: x},' * 20_000}]"), "weapons: more than"),
    "crew": ("check", "yaml", saga_craft(f"crew: [{'{},' * 50_000}]"), "limit of 200"),
    "speed": ("check", "yaml", saga_craft("speed: 99999"), "100"),
    "waypoints": (
        "run endor-chase --orders",
        "yaml",
        f"- {{action: move, path: [{'[1, 1],' * 9999}]}}",
        "limit of 100",
    ),
    "orders": ("run endor-chase --orders", "yaml", "- dice: 3\n" * 10_001, "10,000 orders"),
    "picture's pixels": ("import", "png", png_header(60_000), "150 megapixels"),
    "picture's size": ("import", "png", 10**10, "500 MB"),
    "save's size": ("check", "battle", 10**10, "200 MB"),
    "save's lines": ("check", "battle", "\n" * 50_000_000, "1,000,000 lines"),
    "save's nesting": ("check", "battle", "[" * 1_000_000, "nested"),
    "stat block": ("import", "txt", 10**10, "30,000 characters"),
    "Universal VTT size": ("import", "uvtt", 10**10, "500 MB"),
    "Universal VTT points": ("import", "uvtt", json.dumps([{"x": 1, "y": 1}] * 500_000), "40,000 points"),
    "Universal VTT lists": ("import", "uvtt", f"[{'[],' * 10_000_000}[]]", "40,000 points"),
}


def capped(*words):
    """The finished command, and its CPU time."""

    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    before, command = spent(), [sys.executable, "-m", "battlemap", *words]
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False), spent() - before


@pytest.fixture(scope="module")
def small_check():
    return min(capped("check", "first-flight")[1] for _ in range(3))


@pytest.mark.parametrize("limit", PAST_LIMITS)
def test_refusal(limit, tmp_path, small_check, note):
    command, ending, content, cause = PAST_LIMITS[limit]
    with (path := tmp_path / f"large.{ending}").open("wb") as file:
        if isinstance(content, int):
            file.truncate(content)
        else:
            file.write(content.encode() if isinstance(content, str) else content)
    done, spent = min((capped(*command.split(), str(path)) for _ in range(3)), key=lambda run: run[1])
    note(f"refusing {limit}: {spent:.2f} s; checking a small scenario takes {small_check:.2f} s")
    assert done.returncode == 2 and cause in done.stderr, done.stderr[-500:]
    assert spent < 1


def seconds(work, *arguments):
    gc.collect()
    gc.disable()  # the commands all but turn it off
    try:
        start = time.process_time()
        work(*arguments)
        return time.process_time() - start
    finally:
        gc.enable()


def peak_memory(work, *arguments):
    tracemalloc.start()
    work(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def compare(note, what, work, small, large):
    times = [(seconds(work, small), seconds(work, large)) for _ in range(5)]
    less, more = map(min, zip(*times))
    memory = peak_memory(work, large) / peak_memory(work, small)
    note(f"ten times {what}: {less * 1000:.0f} to {more * 1000:.0f} ms ({more / less:.1f}x), memory {memory:.1f}x")
    assert max(more / less, memory) <= 12


@pytest.mark.parametrize("board", [SQUARES, BANDS], ids=lambda board: board[0])
def test_ten_times_the_file(board, tmp_path, note):
    for n in 1, 10:
        (tmp_path / f"{n}.yaml").write_text(scenario(*board, 50 * n, 500 * n, 200 * n, 100 * n))
    compare(note, f"the file, {board[0]}", load_scenario, *(str(tmp_path / f"{n}.yaml") for n in (1, 10)))


@pytest.mark.parametrize("rules", RULESETS)
def test_ten_times_the_save_and_its_log(rules, tmp_path, note):
    paths = (save_as(long_battle(rules).branch(n), tmp_path / f"{n}.battle").path for n in (200, 2000))

    def open_and_tell(path):
        battle = load_save(path).battle
        return list(as_lines(battle, battle.log()))

    compare(note, f"the save and its log, {rules}", open_and_tell, *paths)


@pytest.mark.parametrize("board", [SQUARES, BANDS], ids=lambda board: board[0])
@pytest.mark.parametrize(
    "counts", [{}, {"vehicles": 500}, {"walls": 5000}, {"obstacles": 3000}, {"zones": 1000}], ids=str
)
def test_the_commands_on_a_large_map(board, counts, tmp_path, note):
    (path := tmp_path / "large.yaml").write_text(scenario(*board, **counts))

    def command(name, *words):
        assert CliRunner().invoke(parser(), [name, str(path), *words]).exit_code == 0

    lines = ("check",), ("preview", "a0", "b0"), ("render", "-o", str(tmp_path / "map.png"))
    spent = {words[0]: seconds(command, *words) for words in lines}
    battle = Battle(load_scenario(str(path)), 1, {"a": "veteran", "b": "veteran"})
    playing = seconds(lambda: any(len(battle.history) > 40 for _ in play_out(battle))) / len(battle.history)
    times = ", ".join(f"{name} {each:.2f} s" for name, each in spent.items())
    note(f"{board[0]} with {counts or 'four vehicles'}: {times}, run {playing * 1000:.0f} ms a decision")
    assert max(spent.values()) < 5 and playing < 0.25
