import pytest

NOTES = []


@pytest.fixture
def note():
    """Report a figure that is not a time."""
    return NOTES.append


def pytest_terminal_summary(terminalreporter):
    for line in NOTES:
        terminalreporter.write_line(line)
