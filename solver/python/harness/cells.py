"""Notebooks. One is run as a text in which a line "# %%" begins each cell, as editors and web/solver/notebook.ts also write them."""

from __future__ import annotations

import re

MARK = re.compile(r"# ?%%(?: cell (\d+)$)?")
CELL_MAGIC = re.compile(r"\s*%%(?!(?:time|capture|prun)\b|(?:write)?file .*\.py\b)")  # whose cell is not run as Python
SHELL_WORDS = "pip3?|conda|apt|apt-get|cd|ls|cat|mkdir|rm|cp|mv|wget|git|python3?|matplotlib|load_ext|autoreload"

# Lines for the notebook itself, with the Python that stands for each.
MAGICS = (
    (r"%run +(?:-i +)?(?:\./)?(\w+)\.py\s*", r"from \1 import *"),
    (r"((?:[\w, ]+= *)?)%time +(.+)", r"\1\2"),
    (r"(?:!|%+[A-Za-z]).*", "pass"),
    (rf"(?:{SHELL_WORDS}) +[^\s=(].*", "pass"),
    (r"\?+[\w.*]+\s*|[\w.*]+\?+\s*", "pass"),
    (r"([\w, ]+= *)[!%].*", r"\1[]"),
)


def notebook_source(text: str) -> str:
    """Cells are numbered as a reader counts them, those of prose included."""
    import json

    cells = enumerate(json.loads(text)["cells"], 1)
    return "\n".join(f"# %% cell {n}\n{''.join(cell['source']).rstrip()}\n" for n, cell in cells if cell["cell_type"] == "code")


def split_cells(source: str) -> list[tuple[int, list[str]]]:
    """The lines of each cell of Python, after the count of those that come before it."""
    cells: list[tuple[int, list[str]]] = [(0, [])]
    for n, line in enumerate(source.split("\n"), 1):
        if MARK.match(line):
            cells.append((n, []))
        else:
            cells[-1][1].append(line)
    return [(before, lines) for before, lines in cells if not CELL_MAGIC.match("\n".join(lines))]


def has_cells(source: str) -> bool:
    return any(map(MARK.match, source.split("\n")))


def is_notebook(source: str) -> bool:
    return source.startswith("# %% cell ")


def mend_magic(lines: list[str], index: int, in_cell: bool) -> bool:
    """Turns a line that Python has refused into Python, if it is a notebook's. In a plain file, only one at the margin can be."""
    line = lines[index].lstrip()
    indent = lines[index][: len(lines[index]) - len(line)]
    for pattern, python in MAGICS if in_cell else () if indent else MAGICS[:-1]:
        if match := re.fullmatch(pattern, line):
            lines[index] = indent + match.expand(python)
            while line.endswith("\\") and lines[index] == indent + "pass" and index + 1 < len(lines):
                index += 1
                line, lines[index] = lines[index], indent + "pass"
            return True
    return False


def in_notebook(source: str, line: int) -> str:
    """Where a line is in the notebook that a source was made of, such as "cell 6, line 3", or ""."""
    for back, text in enumerate(reversed(source.split("\n")[:line])):
        if (mark := MARK.match(text)) and mark[1]:
            return f"cell {mark[1]}, line {back}"
    return ""
