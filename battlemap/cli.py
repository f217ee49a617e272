"""The commands. Each imports only what it uses, so that all of them start quickly."""

import gc
import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

if TYPE_CHECKING:
    from battlemap.rules.scene import Entry

BAD_INPUT = 2
MAX_PICTURE_SIDE = 8192

app = typer.Typer(
    help="A battle map for Star Wars tabletop vehicle combat. With no command, or just a FILE, it opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

File = Annotated[str, typer.Argument(metavar="FILE", help="A scenario file, or the name of a bundled scenario.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same battle.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def _fail(message: object) -> NoReturn:
    typer.echo(f"battlemap: {message}", err=True)
    raise typer.Exit(BAD_INPUT)


@contextmanager
def _user_input() -> Iterator[None]:
    """Turn what is wrong with a file, a name or a roll into a message."""
    try:
        yield
    except ValueError as error:
        _fail(error)


def _print_json(data: object) -> None:
    print(json.dumps(data))


@app.command()
def play(
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", help="Go straight into this scenario.")] = None,
    seed: Seed = None,
) -> None:
    """Open the window. The word 'play' may be left out."""
    from battlemap.files.document import FileError
    from battlemap.files.scenarios import load_scenario
    from battlemap.ui.app import NoDisplayError, run_window

    scenario, problem = None, None
    try:
        scenario = load_scenario(file) if file else None
    except FileError as error:
        problem = str(error)
        typer.echo(f"battlemap: {problem}", err=True)
    try:
        run_window(scenario, seed, problem)
    except NoDisplayError:
        _fail(
            "there is no display to open a window on. Without one, 'battlemap run hoth-walkers' plays a battle "
            "as text, and 'battlemap render hoth-walkers -o map.png' draws the map."
        )
    raise typer.Exit(BAD_INPUT if problem else 0)


@app.command("list")
def list_scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    from battlemap.files.scenarios import bundled, summarise

    summaries = [summarise(path) for path in bundled().values()]
    if as_json:
        _print_json([{"name": s.path.stem, "rules": s.rules, "map": s.map, "title": s.title} for s in summaries])
        return
    from rich.console import Console
    from rich.table import Table

    table = Table("Name", "Rules", "Map", "Title", box=None)
    for each in summaries:
        table.add_row(each.path.stem, each.rules, each.map, each.title)
    Console(markup=False).print(table)


@app.command()
def check(files: Annotated[list[str], typer.Argument(metavar="FILE...")]) -> None:
    """Validate scenario and vehicle files."""
    from battlemap.files.document import FileError
    from battlemap.files.scenarios import check_file

    status = 0
    for file in files:
        try:
            print(f"{file}: {check_file(file)} is fine")
        except FileError as error:
            typer.echo(f"battlemap: {error}", err=True)
            status = BAD_INPUT
    raise typer.Exit(status)


@app.command()
def run(
    file: File,
    seed: Seed = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="SIDE=LEVEL", help="Who plays a side.")] = None,
    orders: Annotated[Path | None, typer.Option(metavar="FILE", help="Actions and dice to play first.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play a battle to its end, and print the log."""
    from battlemap.battle.battle import Battle, fresh_seed
    from battlemap.bots import line_up, play_out
    from battlemap.files.orders import Orders
    from battlemap.files.scenarios import load_scenario
    from battlemap.files.transcript import as_lines, as_records

    seed = fresh_seed() if seed is None else seed
    with _user_input():
        scenario = load_scenario(file)
        players = line_up(scenario.state.sides, bot or ())
        battle = Orders(orders).start(scenario, seed, players) if orders else Battle(scenario, seed, players)

    def entries() -> Iterator["Entry"]:
        yield from list(battle.log())
        yield from play_out(battle)

    for line in map(json.dumps, as_records(battle, entries())) if as_json else as_lines(battle, entries()):
        print(line)


@app.command()
def preview(
    file: File,
    attacker: Annotated[str, typer.Argument(help="A vehicle's id.")],
    target: Annotated[str, typer.Argument(help="A vehicle's id.")],
    weapon: Annotated[str | None, typer.Option(metavar="NAME", help="Default: its first weapon.")] = None,
    ram: Annotated[bool, typer.Option("--ram", help="Ram instead of firing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the odds of an attack, as if it were made now and met no reaction."""
    from battlemap.files.scenarios import load_scenario
    from battlemap.files.transcript import preview_lines
    from battlemap.rules.actions import IllegalActionError
    from battlemap.rules.words import pick

    if ram and weapon:
        _fail("give either --weapon or --ram, not both")
    answer: dict[str, Any] = {"legal": False, "reason": None, "band": None, "roll": None, "target": None, "hit": 0.0}
    with _user_input():
        scenario = load_scenario(file)
        vehicles = scenario.state.vehicles
        names = {vehicle.name: each for each, vehicle in vehicles.items()}
        ids = (
            pick("vehicle", name if name in vehicles else names.get(name, name), vehicles)
            for name in (attacker, target)
        )
        try:
            shown = scenario.rules.what_if(scenario.state, next(ids), next(ids), weapon, ram).preview()
            answer |= {
                "legal": True,
                "band": shown.band,
                "roll": shown.roll,
                "target": shown.target,
                "hit": shown.chance,
            }
            lines = preview_lines(shown)
        except IllegalActionError as error:
            answer["reason"], lines = str(error), [f"Not possible: {error}"]
    print(json.dumps(answer) if as_json else "\n".join(lines))


@app.command()
def odds(
    roll: Annotated[str, typer.Argument(help="7D+2 has a wild die; 1d20+5 and 6d10x2 are plain dice.")],
    against: Annotated[str, typer.Option("--vs", metavar="ROLL_OR_NUMBER")],
    as_json: AsJson = False,
) -> None:
    """Give the exact chance that a roll is at least a number or another roll."""
    from battlemap.dice import chance, parse_dice

    with _user_input():
        first, second = parse_dice(roll), parse_dice(against)
    p = chance(first, second)
    print(json.dumps({"p": p}) if as_json else f"{first} is at least {second}: {p:.2%}")


@app.command()
def render(
    file: File,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="OUT.png")],
    size: Annotated[str, typer.Option(metavar="WxH")] = "1600x900",
) -> None:
    """Draw a scenario's map to a PNG picture."""
    from battlemap.files.scenarios import load_scenario
    from battlemap.ui.picture import save_picture

    width, _, height = size.lower().replace("×", "x").replace(" ", "").partition("x")
    if not all(side.isdecimal() and len(side) < 6 and 64 <= int(side) <= MAX_PICTURE_SIDE for side in (width, height)):
        _fail(f"--size is a width and height such as 1600x900, each from 64 to {MAX_PICTURE_SIDE}, not '{size}'")
    if out.suffix.lower() != ".png":
        _fail(f"{out}: the picture's name must end in .png")
    with _user_input():
        scenario = load_scenario(file)
    try:
        save_picture(scenario, (int(width), int(height)), out)
    except OSError as error:
        _fail(f"{out}: cannot be written: {error.strerror}")


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The sums here are tiny; a pool of BLAS threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Little here makes cycles, and frequent collections slow the start and drop the odd frame.
    gc.set_threshold(100_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    commands = {info.name or getattr(info.callback, "__name__", "") for info in app.registered_commands}
    arguments = sys.argv[1:]
    if not arguments or arguments[0] not in (*commands, "-h", "--help"):
        arguments.insert(0, "play")
    app(arguments, prog_name="battlemap")
