"""Every battle in the window is saved after every change."""

from battlemap.battle.battle import Battle
from battlemap.files.saves.reading import Saved
from battlemap.files.saves.shelf import fresh_autosave, is_autosave, prune
from battlemap.files.saves.writing import Journal


class Autosave(Journal):
    """It begins with the first change, so that merely looking at a battle pushes no other off the shelf."""

    def __init__(self, battle: Battle, saved: Saved | None = None) -> None:
        """An autosave keeps its name. A user's file, or one damaged before its last line, is left as it is."""
        if saved and is_autosave(saved.path) and saved.is_whole:
            super().__init__(battle, saved.path, saved.stamp, saved.ledger)
        else:
            super().__init__(battle, fresh_autosave(battle.scenario.name), ledger=saved.ledger if saved else None)
        self.follow()

    def _create(self) -> None:
        while self._is_taken():
            self.path = fresh_autosave(self.battle.scenario.name)
        super()._create()
        prune()
