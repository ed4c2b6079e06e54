"""Runs a student's `search(problem)` or `solve(walker)` under the Lampless referee.

All that it needs of its host is `ask`, which sends one line of the protocol in
docs/writing-solvers.md and returns the reply, or "" for a command that has none.
"""

from __future__ import annotations

import linecache
import operator
import sys
import types
from typing import Any, Callable, Iterable, Iterator, NamedTuple, Tuple

Ask = Callable[[str], str]
Place = Tuple[int, ...]

SIDES = ("north", "east", "south", "west")
SILENT = ("sourceLine ", "sourceText ", "setReason ", "setText ", "failWith ")  # the commands with no reply
LONGEST_SOURCE = 200_000  # characters that a trace is given, so that escaped they fit a line


class Stopped(BaseException):
    """What `ask` may raise once the referee has ended the run. `except Exception` lets it pass."""


class Failure(NamedTuple):
    """Why a student's code ended badly. `line` is theirs, or 0 if none is to blame."""

    line: int
    message: str
    traceback: str = ""

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class Cell(NamedTuple):
    x: int
    y: int


class Voxel(NamedTuple):
    x: int
    y: int
    z: int


class MazeLanding(NamedTuple):
    x: int
    y: int
    bumped: bool
    goal: bool


class MineLanding(NamedTuple):
    x: int
    y: int
    z: int
    bumped: bool
    exit: bool


class Referee:
    """The protocol, with the student's line sent ahead of each step."""

    def __init__(self, ask: Ask, filename: str) -> None:
        self.ask = ask
        self.filename = filename
        self.line = 0

    def numbers(self, command: str) -> tuple[int, ...]:
        return tuple(map(int, self.ask(command).split()))

    def note_line(self) -> None:
        line = line_in(self.filename, sys._getframe(2))
        if line != self.line:
            self.line = line
            self.ask(f"sourceLine {line}")


class Problem:
    """A maze as a search sees it. A place is (x, y), or (x, y, z) in a mine or a 3D grid."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._answers: dict[str, str] = {}
        self.start: Place = referee.numbers("searchStart")
        self._axes = len(self.start)

    def is_goal(self, place: Place) -> bool:
        """Whether the route may end at a place."""
        return self._recall("isGoal " + spell(place, self._axes, "is_goal takes")) == "true"

    def estimate(self, place: Place) -> float:
        """The h of the built-in astar: never more than the cost of the rest of the way, unless another was chosen."""
        return number(self._recall("estimate " + spell(place, self._axes, "estimate takes")))

    def successors(self, place: Place) -> list[tuple[Place, float]]:
        """The places one move away, each with that move's cost. A call is one expansion."""
        command = "successors " + spell(place, self._axes, "successors takes")
        self._referee.note_line()
        reply, n = self._referee.ask(command).split(), self._axes
        return [(tuple(map(int, reply[i : i + n])), number(reply[i + n])) for i in range(1, len(reply), n + 1)]

    def _recall(self, question: str) -> str:
        if question not in self._answers:
            self._answers[question] = self._referee.ask(question)
        return self._answers[question]


class Walker:
    """A body in the dark. A mine has no `wall` and no `goals`."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._kind = referee.ask("worldKind")
        self._in_3d = self._kind != "walls"
        self._facing = 0
        self.start: Any
        self.size: Any
        self.goals: list[Any] = []
        if self._in_3d:
            self.start, self.size = Voxel(*referee.numbers("position")), Voxel(*referee.numbers("mineSize"))
            goals = referee.numbers("mazeGoals") if self._kind == "levels" else ()
            self.goals = [Voxel(*goals[i : i + 3]) for i in range(0, len(goals), 3)]
        else:
            self.start = self._at = Cell(*referee.numbers("mazeStart"))
            self.size = Cell(int(referee.ask("mazeWidth")), int(referee.ask("mazeHeight")))
            goals = referee.numbers("mazeGoals")
            self.goals = [Cell(x, y) for x, y in zip(goals[::2], goals[1::2])]
        self._goals = frozenset(self.goals)

    def move(self, *way: int | str) -> Any:
        """In a mine or a 3D grid, move(dx, dy, dz) gives a MineLanding. In a wall maze, move(side) gives a MazeLanding."""
        self._referee.note_line()
        return self._walk(way) if self._in_3d else self._drive(side_number("move", way[0] if len(way) == 1 else way))

    def wall(self, side: int | str, *rest: int) -> bool:
        """Whether this cell has a wall on a side: "north", "east", "south" or "west", or 0 to 3. In a 3D grid, wall(dx, dy, dz)."""
        if self._kind == "levels":
            return self._referee.ask(self._aim("wall", (side, *rest))) == "true"
        if self._in_3d:
            raise TypeError("a mine has no walls to sense: try a move, and see whether it bumped")
        turn = (side_number("wall", (side, *rest) if rest else side) - self._facing) % 4
        return self._referee.ask(("wallFront", "wallRight", "wallBack", "wallLeft")[turn]) == "true"

    def label(self, place: Any, text: object) -> None:
        """Writes up to 10 characters on a cell."""
        axes = 3 if self._in_3d else 2
        if isinstance(place, (MazeLanding, MineLanding)):
            place = place[:-2]
        self._referee.ask(f"setText {spell(place, axes, 'label takes')} {one_line(text)}")

    def reason(self, text: object) -> None:
        """Says why the next move is made."""
        self._referee.ask("setReason " + one_line(text))

    def _aim(self, name: str, way: tuple[Any, ...]) -> str:
        if len(way) != 3 or any(part not in (-1, 0, 1) for part in way):
            world = "mine" if self._kind == "mine" else "3D grid"
            raise TypeError(f"in a {world}, {name} takes three numbers, each -1, 0 or 1; it was given {brief(way)}")
        return name + " %d %d %d" % way

    def _walk(self, way: tuple[Any, ...]) -> MineLanding:
        word, x, y, z = self._referee.ask(self._aim("move", way)).split()
        return MineLanding(int(x), int(y), int(z), word == "bump", word == "exit")

    def _drive(self, side: int) -> MazeLanding:
        for turn in ((), ("turnRight",), ("turnRight", "turnRight"), ("turnLeft",))[(side - self._facing) % 4]:
            self._referee.ask(turn)
        self._facing = side
        bumped = self._referee.ask("moveForward") == "crash"
        if not bumped:
            self._at = Cell(self._at.x + (0, 1, 0, -1)[side], self._at.y + (1, 0, -1, 0)[side])
        return MazeLanding(self._at.x, self._at.y, bumped, self._at in self._goals)


def number(text: str) -> float:
    """A cost, which is an int unless it has a fraction. Sums of costs are exact."""
    return float(text) if "." in text else int(text)


def line_in(filename: str, frame: types.FrameType | None) -> int:
    """The innermost line of a file that is running, from a frame outwards, or 0."""
    while frame and frame.f_code.co_filename != filename:
        frame = frame.f_back
    return frame.f_lineno or 0 if frame else 0


def spell(place: Any, axes: int, rule: str) -> str:
    """A place as the protocol writes it. `rule` begins the complaint if it is none."""
    try:
        parts = [operator.index(part) for part in place]
    except TypeError:
        parts = []
    if len(parts) != axes or any(abs(part) >= 2**30 for part in parts):
        raise TypeError(f"{rule} a place such as {(1, 2, 3)[:axes]}, not {brief(place)}")
    return " ".join(map(str, parts))


def side_number(name: str, side: Any) -> int:
    if side in SIDES:
        return SIDES.index(side)
    if side in range(4):
        return int(side)
    raise TypeError(f'{name} takes "north", "east", "south" or "west", or 0 to 3; it was given {brief(side)}')


def brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:60] + "…"


def one_line(text: object) -> str:
    return " ".join(str(text)[:300].splitlines()).encode(errors="replace").decode()


def send_source(ask: Ask, source: str) -> None:
    if 0 < len(source) <= LONGEST_SOURCE:
        escapes = {ord("\\"): "\\\\", ord('"'): '\\"', ord("\n"): "\\n", ord("\r"): "\\r"}
        ask(f'sourceText "{source.translate(escapes)}"')


def play_search(search: Callable[[Problem], Iterable[Place] | None], referee: Referee) -> None:
    problem = Problem(referee)
    route = search(problem)
    if route is not None and (isinstance(route, (str, dict, set)) or not hasattr(route, "__iter__")):
        raise TypeError(f"search must return a list of places or None, not {brief(route)}")
    rule = "each item of the route that search returns must be"
    referee.ask(" ".join(["route", *(spell(place, problem._axes, rule) for place in (() if route is None else route))]))


def play_solve(solve: Callable[[Walker], object], referee: Referee) -> None:
    solve(Walker(referee))


def run_source(source: str, ask: Ask, filename: str = "solver.py", entry: str = "") -> Failure | None:
    """Runs a student's file. `entry` is "search" or "solve"; without one, it is the first of those that the file has."""
    source = source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    # It is not __main__, so that a block of the student's own tests stays out of the run.
    module = sys.modules["solver"] = types.ModuleType("solver")
    module.__file__ = filename
    sys.modules["lampless"] = idle_module()
    try:
        send_source(ask, source)
        exec(compile(source, filename, "exec", dont_inherit=True), vars(module))
        plays: dict[str, Callable[[Any, Referee], None]] = {"search": play_search, "solve": play_solve}
        for name, play in plays.items():
            if entry in ("", name) and callable(getattr(module, name, None)):
                play(getattr(module, name), Referee(ask, filename))
                return None
        wanted = {"search": "search(problem)", "solve": "solve(walker)"}.get(entry, "search(problem) or solve(walker)")
        return Failure(0, f"the file has no function {wanted}")
    except Stopped:
        return None
    except SystemExit as error:
        return explain(error, filename) if error.code else None
    except BaseException as error:
        return explain(error, filename)


class Idle:
    """Is lampless.run, and whatever comes of it, when the file is itself being run."""

    def __call__(self, *args: object, **options: object) -> Idle:
        return self

    __getattr__ = __getitem__ = __call__

    def __iter__(self) -> Iterator[Idle]:
        return iter(())

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "(lampless.run is skipped here)"


def idle_module() -> types.ModuleType:
    """Stands in for the module of notebooks, so that a file which calls lampless.run can be handed in as it is."""
    module = types.ModuleType("lampless")
    vars(module).update(Problem=Problem, Walker=Walker, Place=Place, run=Idle(), Run=Idle, LamplessError=RuntimeError)
    return module


def explain(error: BaseException, filename: str) -> Failure:
    """Blames the innermost of the student's lines, and leaves our own out of the traceback."""
    import traceback  # slow to import, and most runs do without

    ours = explain.__code__.co_filename
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != ours]
    line = next((frame.lineno or 0 for frame in reversed(frames) if frame.filename == filename), 0)
    last = traceback.format_exception_only(type(error), error)
    message = last[-1].strip()
    if isinstance(error, SyntaxError) and error.filename == filename:
        line = error.lineno or 0
    if type(error).__name__ == "BdbQuit":
        return Failure(line, "the debugger was quit")
    heading = ["Traceback (most recent call last):\n"] if frames else []
    return Failure(line, one_line(message), "".join(heading + traceback.format_list(frames[-20:]) + last))
