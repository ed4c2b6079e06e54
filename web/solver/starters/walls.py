# Get the mouse to a goal.
# walker.wall(side): has this cell that wall?
# walker.move(side) has .x .y .bumped .goal
from collections import Counter

SIDES = {"north": (0, 1), "east": (1, 0),
         "south": (0, -1), "west": (-1, 0)}


# Take the least worn way. Can walker.goals help?
def solve(walker) -> None:
    visits = Counter()  # how often we were in each cell
    at = walker.start

    def wear(side: str) -> int:
        dx, dy = SIDES[side]
        return visits[at.x + dx, at.y + dy]

    while (at.x, at.y) not in walker.goals:
        visits[at.x, at.y] += 1
        walker.label(at, visits[at.x, at.y])
        ways = [s for s in SIDES if not walker.wall(s)]
        if not ways:
            break
        at = walker.move(min(ways, key=wear))
    print("Stopped at", at.x, at.y)
