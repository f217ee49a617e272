import gc

import pytest

from battlemap import GC_THRESHOLD

NOTES = []


@pytest.fixture
def note():
    """Report a figure that is not a time."""
    return NOTES.append


@pytest.fixture
def as_launched():
    """Garbage is collected as in the game, which does not have all of pytest to look through."""
    usual = gc.get_threshold()
    gc.collect()
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    yield
    gc.set_threshold(*usual)
    gc.unfreeze()


def pytest_terminal_summary(terminalreporter):
    for line in NOTES:
        terminalreporter.write_line(line)
