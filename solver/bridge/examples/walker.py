"""A mapping walker: lampless solve tower:8x8x3:1 --exec "python3 walker.py"

It goes to the nearest place that has a move it has not tried, and tries it.
It reports its own time, so that bench --rank time can leave out the pipe's.
"""

import time
from collections import deque

Triple = tuple[int, int, int]
SIDES = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
MOVES: list[Triple] = [(dx, dy, dz) for dz in (0, -1, 1) for dx, dy in SIDES]

resumed_at = time.perf_counter_ns()


def ask(*command: object) -> list[str]:
    global resumed_at
    print("thought", time.perf_counter_ns() - resumed_at)
    print(*command, flush=True)
    reply = input().split()
    resumed_at = time.perf_counter_ns()
    return reply


def triple(words: list[str]) -> Triple:
    return int(words[0]), int(words[1]), int(words[2])


def target(at: Triple, move: Triple) -> Triple:
    return at[0] + move[0], at[1] + move[1], at[2] + move[2]


def plan(start: Triple, landing: dict[Triple, Triple | None]) -> list[Triple]:
    """The moves to the nearest unknown cell. A fall is one-way, so this cannot just backtrack."""
    routes: dict[Triple, list[Triple]] = {start: []}
    queue = deque([start])
    while queue:
        at = queue.popleft()
        for move in MOVES:
            if target(at, move) not in landing:
                return routes[at] + [move]
            rest = landing[target(at, move)]
            if rest is not None and rest not in routes:
                routes[rest] = routes[at] + [move]
                queue.append(rest)
    return []


def main() -> None:
    at = triple(ask("position"))
    # Where a move into each known cell ends, or None for rock.
    landing: dict[Triple, Triple | None] = {at: at}
    while route := plan(at, landing):
        for move in route:
            word, *position = ask("move", *move)
            if word == "exit":
                return
            aim, at = target(at, move), triple(position)
            landing[aim] = None if word == "bump" else at
            landing[at] = at


if __name__ == "__main__":
    main()
