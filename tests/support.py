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
