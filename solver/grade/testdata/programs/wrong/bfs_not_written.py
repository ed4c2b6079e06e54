def search(problem):
    return []
