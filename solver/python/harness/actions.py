"""Moves by name, for the courses whose searches return actions. A name says the whole move, so it can be followed from any place."""

from __future__ import annotations

import functools
import re

from .wire import Place, brief

WAYS = ((1, "North", "South"), (0, "East", "West"), (2, "Up", "Down"))  # an axis, and the words for more and less of it


@functools.lru_cache(maxsize=None)
def action_of(step: Place) -> str:
    """Such as "North", "SouthEast", or for a fall "WestDown3"."""
    parts = [(more if step[axis] > 0 else less, abs(step[axis])) for axis, more, less in WAYS[: len(step)]]
    return "".join(word + (str(count) if count > 1 else "") for word, count in parts if count) or "Stop"


@functools.lru_cache(maxsize=None)
def step_of(action: str) -> Place:
    step = [0, 0, 0]
    for word, count in re.findall(r"([A-Z][a-z]+)(\d*)", action):
        for axis, more, less in WAYS:
            step[axis] += int(count or 1) * ((word == more) - (word == less))
    return tuple(step) if action_of(tuple(step)) == action else ()


def place_after(place: Place, action: object) -> Place:
    step = step_of(action) if isinstance(action, str) else ()
    if not step:
        raise TypeError(f'{brief(action)} is not an action, such as "North"')
    return tuple(a + b for a, b in zip(place, step))
