# Find the goal of a 3D grid, in the dark.
# walker.wall(dx, dy, dz): would that move bump?
# walker.move(dx, dy, dz) has .x .y .z .bumped .exit
from collections import Counter

# One step along one axis. z is up.
STEPS = [(0, 1, 0), (1, 0, 0), (0, -1, 0),
         (-1, 0, 0), (0, 0, 1), (0, 0, -1)]


# Take the least worn way. Can walker.goals help?
def solve(walker) -> None:
    visits = Counter()  # how often we were in each cell
    at = walker.start

    def wear(step: tuple[int, ...]) -> int:
        dx, dy, dz = step
        return visits[at.x + dx, at.y + dy, at.z + dz]

    while at[:3] not in walker.goals:
        visits[at[:3]] += 1
        walker.label(at, visits[at[:3]])
        ways = [s for s in STEPS if not walker.wall(*s)]
        if not ways:
            break
        at = walker.move(*min(ways, key=wear))
    print("Stopped at", at.x, at.y, at.z)
