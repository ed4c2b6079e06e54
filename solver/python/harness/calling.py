"""Fills in the parameters that a course's function has after `problem`."""

from __future__ import annotations

import types
from typing import Any, Callable

from .names import kind_of

REQUIRED = object()  # the default of a parameter that has none


def parameters(function: Any) -> dict[str, object]:
    """Each parameter's default. `inspect` would do this, but it takes longer to import than a search takes to run."""
    while "__wrapped__" in getattr(function, "__dict__", ()):
        function = function.__wrapped__
    if not isinstance(function, types.FunctionType):
        return {"problem": REQUIRED}
    code, defaults = function.__code__, function.__defaults__ or ()
    names = code.co_varnames[: code.co_argcount]
    found = dict(zip(names, (REQUIRED,) * (len(names) - len(defaults)) + defaults))
    for name in code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]:
        found[name] = (function.__kwdefaults__ or {}).get(name, REQUIRED)
    return found if names or not code.co_flags & 4 else {"problem": REQUIRED, **found}  # 4 is for *args


def is_heuristic(parameter: str) -> bool:
    return parameter in ("h", "f", "h_fn", "h_func", "hfunc", "estimate") or "ristic" in parameter or "heur" in parameter


def is_weight(parameter: str) -> bool:
    return parameter.lower() in ("w", "weight")


def takes_problem(function: object) -> bool:
    """Whether it can be called with a problem, and with what `arguments` adds."""
    found = list(parameters(function).items())
    fillable = all(default is not REQUIRED or is_heuristic(name) or is_weight(name) for name, default in found[1:])
    return callable(function) and not isinstance(function, type) and bool(found) and fillable


def arguments(function: object, name: str, search: str, h: Callable[..., float]) -> dict[str, object]:
    """A function that is named for an informed search is handed h, as its course would. Any other keeps its defaults."""
    informed, weight = kind_of(name) in ("astar", "weighted", "greedy", "ida", "any"), search.partition(":")[2]
    given: dict[str, object] = {}
    for parameter, default in list(parameters(function).items())[1:]:
        if is_heuristic(parameter) and (default is REQUIRED or informed and parameter != "f" and (default is None or callable(default))):
            given[parameter] = h
        elif is_weight(parameter) and (default is REQUIRED or informed and search.startswith("astar")):
            given[parameter] = float(weight or 1)
    return given
