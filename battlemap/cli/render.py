"""Pictures."""

from pathlib import Path
from typing import Annotated

import typer

from battlemap.cli.common import File, fail, user_input

MAX_PICTURE_SIDE = 8192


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
        fail(f"--size is a width and height such as 1600x900, each from 64 to {MAX_PICTURE_SIDE}, not '{size}'")
    if out.suffix.lower() != ".png":
        fail(f"{out}: the picture's name must end in .png")
    with user_input():
        scenario = load_scenario(file)
    try:
        save_picture(scenario, (int(width), int(height)), out)
    except OSError as error:
        fail(f"{out}: cannot be written: {error.strerror}")
