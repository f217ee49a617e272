"""Pasted stat blocks and dropped files. Each screen is loaded only when it is needed."""

from collections.abc import Callable
from pathlib import Path

import pygame

from battlemap.files import pictures
from battlemap.files.importers import TEXT_SUFFIXES, VTT_SUFFIXES
from battlemap.files.saves.lines import is_save
from battlemap.ui.controls import Command
from battlemap.ui.screens.screen import Host

Saved = Callable[[str, str], object]  # told the ruleset's name and the library key


def open_importer(host: Host) -> None:
    from battlemap.ui.importing.start import StartScreen

    host.show(StartScreen(host))


def paste(host: Host, then: Saved | None = None, back: Command | None = None) -> None:
    """Read the clipboard as a stat block. `back` leads to where the user was, if that is not the start menu."""
    _open_card(host, pygame.scrap.get_text(), then, back, "The clipboard holds no stat block")


def takes(path: Path) -> bool:
    return path.suffix.lower() in (*TEXT_SUFFIXES, *VTT_SUFFIXES, *pictures.SUFFIXES) and not is_save(path)


def drop(
    host: Host, path: Path, then: Saved | None = None, back: Command | None = None, rules: str | None = None
) -> None:
    """A stat block opens as a card. A map is scaled or summed up, and goes on to the editor under `rules`."""
    if path.suffix.lower() in (*VTT_SUFFIXES, *pictures.SUFFIXES):
        from battlemap.ui.importing.opening import open_map

        return open_map(host, path, back or host.open_menu, rules)
    from battlemap.files.importers.statblock import read_text

    try:
        text = read_text(path)
    except ValueError as error:
        return host.tell(str(error))
    return _open_card(host, text, then, back, f"{path.name} holds no stat block")


def _open_card(host: Host, text: str, then: Saved | None, back: Command | None, refusal: str) -> None:
    from battlemap.files.importers.statblock import read_block
    from battlemap.files.importers.text import sentence
    from battlemap.ui.importing.card import CardScreen

    try:
        draft = read_block(text)
    except ValueError as error:
        return host.tell(sentence(str(error)), refusal)
    return host.show(CardScreen(host, draft, text, then, back or host.open_menu))
