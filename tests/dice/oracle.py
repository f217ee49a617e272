"""The same dice, built independently with icepool."""

import icepool

from battlemap.dice import Wild


def icepool_die(dice, depth=14):
    plain = icepool.d(dice.sides)
    if not dice.wild:
        return (dice.number @ plain + dice.bonus) * dice.times
    others = dice.number - 1
    rest, exploding = others @ plain, plain.explode(depth=depth)

    def with_wild(face):
        if face == 1 and dice.wild is Wild.REMOVES:
            return plain.lowest(others, others - 1) if others > 1 else 0
        return rest + face + (exploding if face == 6 else 0)

    return plain.map(with_wild) + dice.bonus


def icepool_chance(first, second, depth=14):
    return float((icepool_die(first, depth) >= icepool_die(second, depth)).probability(True))
