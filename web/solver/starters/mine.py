# Find the way out of the mine, in the dark.
# walker.move(dx, dy, dz) has .x .y .z .bumped .exit
from collections import Counter
from math import inf

# Each part of a step is -1, 0 or 1. z is up.
PARTS = (0, -1, 1)
STEPS = [(dx, dy, dz) for dz in PARTS for dy in PARTS
         for dx in PARTS if dx or dy]


# Always take the least worn step. Can you do better?
def solve(walker) -> None:
    tries = Counter()  # how often we aimed at each cell
    at = walker.start
    while True:
        step = min(STEPS, key=lambda s: tries[cell(at, s)])
        aim = cell(at, step)
        walker.reason("Least worn" if tries[aim] else "New")
        at = walker.move(*step)
        tries[aim] = inf if at.bumped else tries[aim] + 1
        if at.exit:
            break
    print("Out at", at.x, at.y, at.z)


def cell(at, step: tuple[int, ...]) -> tuple[int, ...]:
    return at.x + step[0], at.y + step[1], at.z + step[2]
