"""Set-up shared by the tests."""

from pathlib import Path

import yaml

from battlemap.bots import concluded, think
from battlemap.files.document import Document
from battlemap.files.scenarios import scenario_from


def scenario_of(data):
    """A scenario from plain data, as text all through like a real file."""
    return scenario_from(Document(Path("test.yaml"), yaml.load(yaml.dump(data), yaml.CBaseLoader)))


def story(battle):
    """The log so far, as one string."""
    return "\n".join(f"{event.text} | {event.detail}" for event, _ in battle.log() if event.text)


def bot_decision(battle, level):
    return concluded(think(battle, level)).decision


class BattleTable:
    """What each ruleset's test table reads off its `battle`. `_mark` is where the last action began."""

    def __getitem__(self, vehicle):
        return self.state.vehicles[vehicle]

    @property
    def state(self):
        return self.battle.state

    @property
    def acting(self):
        return self.rules.turn(self.state).vehicle

    @property
    def story(self):
        return story(self.battle)

    @property
    def events(self):
        """Since the last action began."""
        return [entry.event for moment in self.battle.history[self._mark :] for entry in moment.entries]
