"""Makes one run of a search."""

from __future__ import annotations

from typing import Any, Callable

from .calling import arguments
from .courses import CourseProblem
from .heuristic import Heuristic
from .route import route_of
from .wire import Referee, spell


def play_search(function: Callable[..., object], name: str, search: str, namespace: dict[str, Any], referee: Referee) -> None:
    """`name` is the function's in `namespace`, and `search` is what the run is to be marked as, or ""."""
    problem = CourseProblem(referee)
    heuristic = Heuristic(namespace, problem)
    with heuristic.listening():
        try:
            found = function(problem, **arguments(function, name, search, heuristic.for_course))
        except (SystemExit, NotImplementedError) as error:
            if not is_placeholder(error):
                raise
            if not problem._moves:
                raise NotImplementedError(f"{name} is not written yet").with_traceback(error.__traceback__) from None
            found = None
        route = route_of(found, problem)
    rule = "each item of the route that search returns must be"
    referee.ask(" ".join(["route", *(spell(place, problem._axes, rule) for place in route)]))


def is_placeholder(error: BaseException) -> bool:
    """Whether it comes of the last line of a course's skeleton. Students leave that below their loop, where it means no route."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    raiser = last.tb_frame.f_code.co_name if last else ""
    return raiser in ("raiseNotDefined", "raise_not_defined") or isinstance(error, NotImplementedError) and not error.args
