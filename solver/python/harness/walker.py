"""What solve(walker) is given."""

from __future__ import annotations

from typing import Any, Iterable, NamedTuple

from .known import KnownProblem, Memo
from .wire import Place, Referee, brief, one_line, priced, spell

SIDES = ("north", "east", "south", "west")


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


class Walker:
    """A body in the dark. A mine has no `wall` and no `goals`. In a grid it may instead explore, by `look`, `problem` and `step`."""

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
        #: Where an explorer stands.
        self.at: Place = tuple(self.start)
        self._news: list[tuple[Place, float]] | None = None  # what `look` has yet to give, once its eyes are open
        self._memo = Memo()

    def look(self) -> list[tuple[Place, float]]:
        """The cells that have come into sight since the last look, each with its cost. A block costs math.inf."""
        news, self._news = self._open_eyes(), []
        return news

    def problem(self) -> KnownProblem:
        """The map as it is known, to be searched from where the walker stands."""
        self._open_eyes()
        return KnownProblem(self._referee, self._memo)

    def step(self, place: Place) -> None:
        """Moves to a neighbour."""
        news, spelt = self._open_eyes(), spell(place, len(self.at), "step takes")
        self._referee.note_line()
        seen = priced(self._referee.ask("stepTo " + spelt), len(self.at))
        self.at = tuple(map(int, spelt.split()))
        news += seen
        if any(cost != 1 for _, cost in seen):
            self._memo.moves.clear()

    def plan(self, route: Iterable[Place] | None) -> None:
        """Draws the way that the walker means to go."""
        self._open_eyes()
        self._referee.ask("setPlan " + " ".join(spell(place, len(self.at), "each item of a plan must be") for place in route or ()))

    def _open_eyes(self) -> list[tuple[Place, float]]:
        if self._news is None:
            self._referee.note_line()
            self._news = priced(self._referee.ask("lookAround"), len(self.at))
        return self._news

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


def side_number(name: str, side: Any) -> int:
    if side in SIDES:
        return SIDES.index(side)
    if side in range(4):
        return int(side)
    raise TypeError(f'{name} takes "north", "east", "south" or "west", or 0 to 3; it was given {brief(side)}')
