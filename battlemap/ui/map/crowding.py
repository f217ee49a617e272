"""Tokens are larger than their vehicles, so neighbours would hide one another. They edge apart instead."""

import math

from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import Token, true_length

_FURTHEST = 0.8  # of its radius, so that a token always covers its true place


def edged_apart(tokens: dict[str | None, Token], camera: Camera) -> dict[str | None, Token]:
    """Drawn at their true size, only vehicles that share a square are moved."""
    row = sorted((token for token in tokens.values() if not token.vehicle.out), key=lambda token: token.at)
    pushes: dict[str, complex] = {}
    for index, first in enumerate(row):
        (x, y), reach = first.at, 1.5 * first.length
        for other in range(index + 1, len(row)):
            second = row[other]
            if second.at[0] - x > reach:
                break
            if abs(second.at[1] - y) < reach and (push := _push(first, second, camera)):
                pushes[first.vehicle.id] = pushes.get(first.vehicle.id, 0) - push * second.length / first.length
                pushes[second.vehicle.id] = pushes.get(second.vehicle.id, 0) + push * first.length / second.length
    return tokens | {key: _pushed(tokens[key], push) for key, push in pushes.items()}


def _push(first: Token, second: Token, camera: Camera) -> complex:
    """For two of one size: half of the gap that they lack, from the first towards the second."""
    small, large = sorted((first.radius, second.radius))
    apart = complex(*second.at) - complex(*first.at)
    lacking = min(0.75 * (small + large), 2.4 * small) - abs(apart)
    if lacking <= 0:
        return 0
    swollen = max(1 - true_length(token.vehicle) * camera.zoom / token.length for token in (first, second))
    strength = 1 if first.vehicle.footprint else min(1.0, 2.5 * swollen) * (swollen > 1e-9)
    direction = apart / abs(apart) if abs(apart) > 1e-6 else math.sqrt(0.5) * (1 + 1j)
    return direction * lacking / 2 * strength * min(first.yields, second.yields) * min(1.0, 1.5 * small / large)


def _pushed(token: Token, push: complex) -> Token:
    push *= min(1.0, _FURTHEST * token.radius / (abs(push) or 1))
    return token._replace(at=(token.at[0] + push.real, token.at[1] + push.imag))
