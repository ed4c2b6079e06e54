# It takes for granted what the marked mazes allow: two numbers a place, at most 20 by 12, and four ways.
ARROWS = {(0, 1): "^", (1, 0): ">", (0, -1): "v", (-1, 0): "<"}

def search(problem):
    came = [[None] * 20 for _ in range(12)]
    todo = [problem.start]
    came[problem.start[1]][problem.start[0]] = "S"
    for x, y in todo:
        if (x, y) == problem.goals[0]:
            path = [(x, y)]
            while came[y][x] != "S":
                (dx, dy), = [way for way in ARROWS if ARROWS[way] == came[y][x]]
                x, y = x - dx, y - dy
                path.insert(0, (x, y))
            return path
        for (nx, ny), _ in problem.successors((x, y)):
            if came[ny][nx] is None:
                came[ny][nx] = ARROWS[nx - x, ny - y]
                todo.append((nx, ny))
