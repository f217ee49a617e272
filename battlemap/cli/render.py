"""Pictures, films and journals."""

import math
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.common import File, fail, opened, user_input

if TYPE_CHECKING:
    from battlemap.ui.export.commission import Commission

MAX_PICTURE_SIDE = 8192
MAX_FILM_SIDE = 3840
_SIZES = {".png": "1600x900", ".gif": "960x540", ".md": "1600x900"}
_SUITED = {
    ".png": "size action round plan target ram weapon via threat",
    ".gif": "size action round whole-rounds speed",
    ".md": "",
}
_OF_A_PLAN = "target", "ram", "weapon", "via", "threat"


def _size(text: str, most: int) -> tuple[int, int]:
    width, _, height = text.lower().replace("×", "x").replace(" ", "").partition("x")
    if not all(side.isdecimal() and len(side) < 6 and 64 <= int(side) <= most for side in (width, height)):
        fail(f"--size is a width and height such as 1600x900, each from 64 to {most}, not '{text}'")
    return int(width), int(height)


def _point(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.strip("[]() ").split(","))
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        fail(f"--via is a place on the map such as 600,450, not '{text}'")
    return x, y


def _check_options(kind: str, given: dict[str, object]) -> None:
    names = [name for name, value in given.items() if value is not None and value is not False]
    for name in names:
        if name not in _SUITED[kind].split():
            fail(f"--{name} does not apply to a {kind} file")
        if name in _OF_A_PLAN and "plan" not in names:
            fail(f"--{name} needs --plan VEHICLE")
    for one, other in ("action", "round"), ("action", "whole-rounds"), ("ram", "via"), ("ram", "weapon"):
        if one in names and other in names:
            fail(f"give either --{one} or --{other}, not both")


def _spare(out: Path, file: str, picture: bytes) -> None:
    """An earlier export is replaced, but never what this one is made from."""
    with suppress(OSError):
        if picture and out.stat().st_size == len(picture) and out.read_bytes() == picture:
            fail(f"{out}: that is the map's own picture; choose another name")
        if out.samefile(file):
            fail(f"{out}: that is the file being read")


def _make(commission: "Commission", out: Path, kind: str) -> None:
    if kind != ".gif":
        (commission.save_picture if kind == ".png" else commission.save_journal)(out)
        return
    from rich.console import Console
    from rich.progress import Progress

    film = commission.film()
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Filming", total=1)
        for share in film.save(out):
            progress.update(task, completed=share)


def render(
    file: File,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="OUT", help="A .png, a .gif or a .md file.")],
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Default: 1600x900; for a GIF, 960x540.")] = None,
    action: Annotated[str | None, typer.Option(metavar="N|NAME", help="One action, such as 12 or ram.")] = None,
    round_: Annotated[int | None, typer.Option("--round", metavar="N", help="One round.")] = None,
    whole_rounds: Annotated[bool, typer.Option("--whole-rounds", help="Play each round's moves together.")] = False,
    speed: Annotated[float | None, typer.Option(help="Of a GIF, from 0.25 to 16.")] = None,
    plan: Annotated[str | None, typer.Option(metavar="VEHICLE", help="Draw a plan for its next turn.")] = None,
    target: Annotated[str | None, typer.Option(metavar="VEHICLE", help="Default: the nearest enemy.")] = None,
    via: Annotated[list[str] | None, typer.Option(metavar="X,Y", help="A waypoint. Repeat it for more.")] = None,
    weapon: Annotated[str | None, typer.Option(metavar="NAME", help="Default: the best.")] = None,
    ram: Annotated[bool, typer.Option("--ram", help="Plan a ram.")] = False,
    threat: Annotated[bool, typer.Option("--threat", help="Shade the plan's map by incoming fire.")] = False,
    show_hidden: Annotated[bool, typer.Option("--show-hidden", help="Include hidden vehicles.")] = False,
) -> None:
    """Draw a position or a plan as a PNG, film a save as a GIF, or write its log as Markdown."""
    if (kind := out.suffix.lower()) not in _SIZES:
        fail(f"{out}: the name must end in .png, .gif or .md")
    if not out.parent.is_dir():
        fail(f"{out}: cannot be written: there is no folder {out.parent}")
    given = {"size": size, "action": action, "round": round_, "whole-rounds": whole_rounds, "speed": speed}
    _check_options(kind, given | dict(zip(("plan", *_OF_A_PLAN), (plan, target, ram, weapon, via or None, threat))))
    if speed is not None and not 0.25 <= speed <= 16:
        fail(f"--speed is from 0.25 to 16, not {speed:g}")
    pixels = _size(size or _SIZES[kind], MAX_FILM_SIDE if kind == ".gif" else MAX_PICTURE_SIDE)
    waypoints = tuple(map(_point, via or ()))

    from battlemap.battle.battle import Battle, Scenario
    from battlemap.battle.moment import Moment
    from battlemap.files.orders import MAX_WAYPOINTS
    from battlemap.files.scenarios import check_picture
    from battlemap.ui.export.commission import Commission, Sketch

    if len(waypoints) > MAX_WAYPOINTS:
        fail(f"more than the limit of {MAX_WAYPOINTS} waypoints")
    with user_input():
        if isinstance(found := opened(file), Scenario):
            if kind != ".png" or action or round_ is not None:
                fail(f"{file} is a scenario, where nothing has happened yet; `battlemap run --save` makes a save of it")
            battle = Battle(found, 0, history=[Moment(found.state)])
        else:
            battle = found.battle
        if kind != ".md":
            check_picture(battle.scenario)
        _spare(out, file, battle.scenario.picture)
        sketch = None if plan is None else Sketch(plan, target, waypoints, weapon, ram, threat)
        _make(Commission(battle, pixels, action, round_, whole_rounds, speed or 1.0, sketch, show_hidden), out, kind)
