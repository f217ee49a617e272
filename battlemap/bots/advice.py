"""What a bot comes up with."""

from collections.abc import Generator
from typing import NamedTuple

from battlemap.battle.moment import Decision


class Advice(NamedTuple):
    decision: Decision
    reason: str = ""  # one line for the log


Thought = Generator[None, None, Advice]  # yields after each small piece of work


def concluded(thought: Thought) -> Advice:
    while True:
        try:
            next(thought)
        except StopIteration as end:
            advice: Advice = end.value
            return advice
