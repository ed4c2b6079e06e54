"""A flood-fill mouse: lampless solve mouse:16x16:3 --exec "python3 mouse.py"

It always steps towards the goal as if every wall it has not seen were absent.
"""

import sys
from collections import deque

Cell = tuple[int, int]
STEPS: list[Cell] = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west
LOOKS = {"wallFront": 0, "wallRight": 1, "wallLeft": 3}  # quarter turns clockwise
TURNS: list[list[str]] = [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]]
PREFERENCE = (0, 1, 3, 2)  # among equal ways: ahead, right, left, back


def ask(command: str) -> str:
    print(command, flush=True)
    return input()


def ask_cells(command: str) -> list[Cell]:
    numbers = [int(word) for word in ask(command).split()]
    return list(zip(numbers[::2], numbers[1::2]))


def beyond(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def flood(goals: list[Cell], ways: dict[Cell, set[Cell]]) -> dict[Cell, int]:
    """The fewest moves from each cell to a goal."""
    distance = dict.fromkeys(goals, 0)
    queue = deque(goals)
    while queue:
        cell = queue.popleft()
        for neighbour in ways[cell]:
            if neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                queue.append(neighbour)
    return distance


def packed(bits: int, count: int) -> str:
    """So many bits in hex, the lowest byte first."""
    return bits.to_bytes((count + 7) // 8, "little").hex()


def main() -> None:
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    # These two queries and setWalls are additions of Lampless. In mms, use (0, 0), the centre and setWall.
    at, goals = ask_cells("mazeStart")[0], ask_cells("mazeGoals")
    cells = {(x, y) for x in range(width) for y in range(height)}
    ways = {cell: {beyond(cell, side) for side in range(4)} & cells for cell in cells}
    distance = flood(goals, ways)
    heading = 0
    horizontal = vertical = 0  # a bit for each wall north of a cell, and for each east of one

    def note_wall(side: int) -> None:
        nonlocal horizontal, vertical
        other = beyond(at, side)
        if other not in ways[at]:
            return
        ways[at].remove(other)
        ways[other].remove(at)
        x, y = min(at, other)
        if side % 2 == 0:
            horizontal |= 1 << (width * y + x)
        else:
            vertical |= 1 << (height * x + y)
        print("setWalls", packed(horizontal, width * (height - 1)), packed(vertical, height * (width - 1)))

    def downhill() -> list[int]:
        sides = [(heading + quarters) % 4 for quarters in PREFERENCE]
        open_sides = [side for side in sides if beyond(at, side) in ways[at]]
        return [side for side in open_sides if distance[beyond(at, side)] < distance[at]]

    if ask("wallBack") == "true":
        note_wall(2)
    while at not in goals:
        for look, quarters in LOOKS.items():
            if ask(look) == "true":
                note_wall((heading + quarters) % 4)
        if not downhill():
            distance = flood(goals, ways)
        if at not in distance:
            print("the goal cannot be reached", file=sys.stderr)
            return
        print("setColor", *at, "c")
        print("setText", *at, distance[at])
        side = downhill()[0]
        for turn in TURNS[(side - heading) % 4]:
            ask(turn)
        ask("moveForward")
        at, heading = beyond(at, side), side


if __name__ == "__main__":
    main()
