"""The commands, one to a file. Each imports only what it uses, so that all of them start quickly."""

import gc
import io
import os
import sys
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from battlemap import GC_THRESHOLD

if TYPE_CHECKING:
    import typer

_INTERRUPTED = 130  # the exit status
COMMANDS = {
    "play": "play:play",
    "list": "listing:list_scenarios",
    "check": "check:check",
    "run": "run:run",
    "preview": "preview:preview",
    "odds": "odds:odds",
    "simulate": "simulate:simulate",
    "render": "render:render",
    "import": "importing:import_file",
}


def parser() -> "typer.Typer":
    import typer

    app = typer.Typer(
        help="A battle map for Star Wars tabletop vehicle combat. "
        "With no command, or just a FILE, it opens the window.",
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, function in COMMANDS.items():
        app.command(name)(resolve_name(f"{__name__}.{function}"))
    return app


def _parse_and_run(arguments: list[str]) -> None:
    from battlemap.cli.common import writing_output

    with writing_output():
        parser()(arguments, prog_name="battlemap")


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The sums here are tiny; a pool of BLAS threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(GC_THRESHOLD)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _dispatch(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        gc.freeze()  # or a fifth of a short command's time goes on collecting garbage as Python ends


def _dispatch(arguments: list[str]) -> None:
    match arguments:
        case [first, *_] if first in (*COMMANDS, "-h", "--help"):
            _parse_and_run(arguments)
        case [] | [_] if not "".join(arguments).startswith("-"):
            # With nothing to parse, the window need not wait for the parser to load.
            from battlemap.cli.launch import launch

            sys.exit(launch(*arguments))
        case _:
            _parse_and_run(["play", *arguments])
