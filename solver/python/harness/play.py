"""Makes one run of a search."""

from __future__ import annotations

import linecache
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
        except (SystemExit, Exception) as error:
            if not means_no_route(error, problem):
                raise
            if not problem._expanded:
                raise NotImplementedError(f"{name} is not written yet").with_traceback(error.__traceback__) from None
            found = None
        route = route_of(found, problem)
    rule = "each item of the route that search returns must be"
    referee.ask(" ".join(["route", *(spell(place, problem._axes, rule) for place in route)]))
    heuristic.tell_the_rest()


def means_no_route(error: BaseException, problem: CourseProblem) -> bool:
    """The courses do not say how to report that. Students leave the skeleton's last line below their loop, or raise an error there."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if not last:
        return False
    code = last.tb_frame.f_code
    if code.co_name in ("raiseNotDefined", "raise_not_defined") or isinstance(error, NotImplementedError) and not error.args:
        return True
    raised = code.co_filename == problem._referee.filename and linecache.getline(code.co_filename, last.tb_lineno).split()[:1] == ["raise"]
    return (raised or isinstance(error, SystemExit)) and problem._is_exhausted()
