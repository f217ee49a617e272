"""From a dropped map to the screen that scales it or sums it up, and from there to the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlemap.files import pictures
from battlemap.files.importers import VTT_SUFFIXES
from battlemap.files.importers.maps import ImportedMap
from battlemap.ui.controls import Command
from battlemap.ui.importing.map_rules import MapRules
from battlemap.ui.importing.scale import ScaleScreen
from battlemap.ui.importing.summary import SummaryScreen
from battlemap.ui.importing.waiting import WaitingScreen, naming_picture
from battlemap.ui.map.backdrop import pyramid
from battlemap.ui.screens.screen import Host


def open_map(host: Host, path: Path, back: Command, rules: str | None) -> None:
    choice = MapRules(rules)

    def finish(make: Callable[[], ImportedMap]) -> None:
        again = partial(host.show, screens[0])
        host.show(WaitingScreen(host, "Making the map", lambda: _decoded(make()), edit, again))

    def edit(imported: ImportedMap) -> None:
        from battlemap.ui.editor import open_editor

        open_editor(host, choice.scenario(imported), imported.picture)

    def read() -> ScaleScreen | SummaryScreen:
        with naming_picture(path):
            if path.suffix.lower() in VTT_SUFFIXES:
                from battlemap.files.importers.uvtt import read_uvtt

                screens.append(SummaryScreen(_decoded(read_uvtt(path)), choice, edit, back))
            else:
                pyramid(picture := pictures.read_picture(path))
                screens.append(ScaleScreen(path, picture, choice, finish, back))
        return screens[0]

    screens: list[ScaleScreen | SummaryScreen] = []
    host.show(WaitingScreen(host, f"Opening {path.name}", read, host.show, back))


def _decoded(imported: ImportedMap) -> ImportedMap:
    """So that the first frame that shows its picture need not wait."""
    if imported.picture:
        pyramid(imported.picture)
    return imported
