"""The log as Markdown, for a campaign journal."""

import re
from collections.abc import Callable, Iterator, Sequence

from battlemap.battle.battle import Scenario
from battlemap.battle.moment import Moment
from battlemap.battle.summary import records
from battlemap.rules.display import Row
from battlemap.rules.events import Ended, RoundBegan
from battlemap.rules.state import AnyState

Status = Callable[[AnyState, str], Row | None]

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~$^]|=(?==)|(?<=:)/(?=/)|(?<=www)\.|@", re.IGNORECASE)
_OPENS_A_LIST = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+])")


def escaped(text: str) -> str:
    r"""One line that shows as it was typed.

    >>> print(escaped("1. <b>Red|Five</b>\n*fast*"))
    1\. \<b\>Red\|Five\</b\> \*fast\*
    """
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return _OPENS_A_LIST.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


def journal(scenario: Scenario, history: Sequence[Moment], status_of: Status) -> str:
    return "\n".join(_lines(scenario, history, status_of)) + "\n"


def _lines(scenario: Scenario, history: Sequence[Moment], status_of: Status) -> Iterator[str]:
    log, state = [entry for moment in history for entry in moment.entries], history[-1].state
    yield from (f"# {escaped(scenario.name)}", "")
    if scenario.description:
        yield from (escaped(scenario.description), "")
    yield f"{escaped(' against '.join(state.sides))}, under {scenario.rules.title} rules."
    for event, _ in log:
        if isinstance(event, RoundBegan):
            yield from ("", f"## {escaped(event.text)}", "")
        elif event.text and not isinstance(event, Ended):
            yield f"- **{escaped(event.text)}**" + f": {escaped(event.detail)}" * bool(event.detail)
    ending = next((event for event, _ in reversed(log) if isinstance(event, Ended)), None) if state.result else None
    yield from ("", f"## {escaped(ending.text) if ending else 'So far'}", "")
    if ending and ending.detail:
        yield from (f"{escaped(ending.detail)}.", "")
    yield from ("| Vehicle | Side | Condition | Record |", "|---|---|---|---|")
    deeds = records(log)
    for vehicle in (each for each in state.vehicles.values() if each.side):
        status = status_of(state, vehicle.id)
        cells = vehicle.name, vehicle.side, status.value if status else "unharmed", str(deeds[vehicle.id])
        yield f"| {' | '.join(map(escaped, cells))} |"
