"""A roll that carries its reasons. The preview, the bot and the resolver share it."""

from functools import lru_cache
from typing import NamedTuple

from battlemap.dice import Dice, Distribution, distribution
from battlemap.rules.display import Row


class Check(NamedTuple):
    """Roll `dice` and reach `number` plus whatever the `added` dice show."""

    dice: Dice
    terms: tuple[Row, ...]  # where the dice come from
    number: int
    reasons: tuple[Row, ...] = ()  # where the number comes from
    added: tuple[Dice, ...] = ()
    eased: tuple[Dice, ...] = ()  # dice that come off the number

    @property
    def margin(self) -> Distribution:
        """The roll less the added dice."""
        plain = margin(self.dice, *self.added)
        return sum(map(distribution, self.eased), plain) if self.eased else plain

    @property
    def chance(self) -> float:
        return self.margin.at_least(self.number)

    @property
    def difficulty(self) -> str:
        added, eased = [str(dice) for dice in self.added], "".join(f" − {dice}" for dice in self.eased)
        return " + ".join([str(self.number), *added] if self.number or not added else added) + eased

    @property
    def rows(self) -> tuple[Row, ...]:
        """The whole sum, for an odds card."""
        return (
            *self.terms,
            Row("Roll", str(self.dice), strong=True),
            *self.reasons,
            Row("To reach", self.difficulty, strong=True),
        )


@lru_cache(maxsize=4096)
def margin(dice: Dice, *against: Dice) -> Distribution:
    """The distribution of one roll less some others."""
    result = distribution(dice)
    for other in against:
        result -= distribution(other)
    return result


def itemise(rows: tuple[Row, ...]) -> str:
    """Rows as one line for the log."""
    return ", ".join(f"{row.label[:1].lower()}{row.label[1:]} {row.value}" for row in rows)
