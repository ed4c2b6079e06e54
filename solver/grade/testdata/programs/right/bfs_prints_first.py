# The debugging print that a course's skeleton suggests is still there. It marks on pop, and looks again.
from collections import deque

def search(problem):
    print("Start's successors:", problem.successors(problem.start))
    fringe, explored = deque([(problem.start, [])]), []
    while len(fringe) != 0:
        state, before = fringe.popleft()
        if state not in explored:
            explored.append(state)
            if problem.is_goal(state) == True:
                return before + [state]
            for child in problem.successors(state):
                fringe.append((child[0], before + [state]))
    return []
