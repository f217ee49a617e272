"""The commands, one to a file. Each imports only what it uses, so that all of them start quickly."""

import gc
import io
import os
import sys
from collections.abc import Callable

import typer

from battlemap.cli import check, importing, listing, odds, play, preview, render, run, simulate

COMMANDS: dict[str, Callable[..., None]] = {
    "play": play.play,
    "list": listing.list_scenarios,
    "check": check.check,
    "run": run.run,
    "preview": preview.preview,
    "odds": odds.odds,
    "simulate": simulate.simulate,
    "render": render.render,
    "import": importing.import_file,
}

app = typer.Typer(
    help="A battle map for Star Wars tabletop vehicle combat. With no command, or just a FILE, it opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for name, command in COMMANDS.items():
    app.command(name)(command)


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The sums here are tiny; a pool of BLAS threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Little here makes cycles, and frequent collections slow the start and drop the odd frame.
    gc.set_threshold(100_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    arguments = sys.argv[1:]
    if not arguments or arguments[0] not in (*COMMANDS, "-h", "--help"):
        arguments.insert(0, "play")
    app(arguments, prog_name="battlemap")
