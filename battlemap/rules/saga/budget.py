"""Paying for actions. Each person has a budget of their own, however many posts they hold."""

from battlemap.rules.actions import IllegalActionError, refuse
from battlemap.rules.saga.craft import FREE, FULL_ROUND, MOVE, Budget, Craft


def why_not_pay(craft: Craft, seat: int, cost: Budget) -> str | None:
    person = craft.crew[seat]
    if person.down:
        return f"{person.name} is down"
    if craft.now.committed and seat == craft.helm and cost not in (FREE, FULL_ROUND):
        return craft.barred("must go all-out")
    if craft.ruling.allows:
        return None
    if (left := person.left.less(cost)) is not None:
        shirks = craft.owes_dogfight and seat == craft.helm and left.less(MOVE) is None
        return "must dogfight first" if shirks else None
    if cost == FULL_ROUND:
        return "needs a whole turn"
    if cost.standard and not person.left.standard:
        return "no standard left"
    return "no move left" if cost.move else "too few actions left"


def paid(craft: Craft, seat: int, cost: Budget) -> Craft:
    """The vehicle once that person has paid, which also ends their aim. Raises IllegalActionError."""
    refuse(why_not_pay(craft, seat, cost))
    left = craft.crew[seat].left
    craft = craft.with_person(seat, left=left.less(cost) or left, aim=None)  # what is waived is free
    if craft.now.slipped and cost != FREE and seat == craft.helm:
        craft = craft.doing(free_move=0, slipped=(), rammed=None)  # a free move is taken at once or not at all
    return craft if craft.now.acted else craft.doing(acted=True)


def seat_at(craft: Craft, post: str) -> int:
    """Raises IllegalActionError if nobody is at that post."""
    if (seat := craft.seat_of(post)) is None and not craft.ruling.allows:
        raise IllegalActionError(f"no {post.replace('-', ' ')}")
    return craft.helm if seat is None else seat
