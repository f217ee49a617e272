"""A person in the editor."""

from battlemap.files.scenarios import locate
from battlemap.ui import editor
from tests.ui.player import Player


class Author(Player):
    def __init__(self, file=None, rules="d6"):
        super().__init__()
        if file:
            editor.open_file(self.app, locate(str(file)))
        else:
            editor.open_new(self.app, rules)
        self.send()

    @property
    def bench(self):
        return self.screen.bench

    @property
    def data(self):
        return self.bench.data

    def on_screen(self, point):
        """A point in the file's units."""
        return self.screen.map.drawing.trace([point])[0]

    def drag_map(self, start, end):
        self.drag(self.on_screen(start), self.on_screen(end))

    def place(self, side, vehicle, *points):
        self.click("Vehicle")
        self.click(f"for: {side}")
        self.type(vehicle)
        if self.bench.armed != vehicle:
            self.click(f"library: {vehicle}")
        for point in points:
            self.click_map(point)

    def vehicles(self, side):
        return self.data["sides"][side]["vehicles"]


def duel():
    author = Author()
    author.place("Rebels", "snowspeeder", (500, 700))
    author.place("Empire", "at-st", (1900, 700))
    author.click("Select")
    return author
