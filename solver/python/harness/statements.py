"""Compiles a file a statement at a time, so that one which fails need not take the others with it."""

from __future__ import annotations

import __future__
import ast
import copy
import re
import types
from typing import Iterator, cast

from .cells import has_cells, mend_magic, split_cells
from .failure import NeedsPython
from .scopes import Names

# Annotations are never evaluated, as from Python 3.14 on, so they may name what comes later or what an older Python lacks.
DEFERRED = __future__.annotations.compiler_flag
IF_MAIN = ast.dump(ast.parse("__name__ == '__main__'", mode="eval").body)


class Statement:
    """One at the margin. It has its code, or the error that stands in the way of that."""

    def __init__(self, node: ast.stmt, code: types.CodeType | Exception) -> None:
        self.line, self.code, self.names = node.lineno, code, Names(node)
        self.defines = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
        self.imports = isinstance(node, (ast.Import, ast.ImportFrom))


def compile_statements(source: str, filename: str) -> list[Statement]:
    """A syntax error is raised for a plain file. In a notebook it spoils only its own cell."""
    in_cells = has_cells(source)
    try:
        return list(compile_block(tree_of(source), {}, filename))
    except SyntaxError:
        statements: list[Statement] = []
    for before, lines in split_cells(source) if in_cells else [(0, source.split("\n"))]:
        if in_cells:
            indent = next((line[: len(line) - len(line.lstrip())] for line in lines if line.strip()), "")
            lines = [line[len(indent) :] if line.startswith(indent) else line for line in lines]
        try:
            statements += list(compile_block(*parse([""] * before + lines, filename, in_cells), filename))
        except SyntaxError as error:
            if not in_cells:
                raise
            statements.append(broken_cell(lines, error))
    return statements


def tree_of(text: str) -> ast.Module:
    """It goes by no file's name, since Python would quote an error from that file, which may be a notebook's JSON."""
    return cast(ast.Module, compile(text, "<text>", "exec", ast.PyCF_ONLY_AST, dont_inherit=True))


def parse(lines: list[str], filename: str, in_cell: bool) -> tuple[ast.Module, dict[int, NeedsPython]]:
    """Also returns the lines that need a newer Python."""
    from .newer_syntax import lower

    while True:
        text, needs = lower("\n".join(lines))
        try:
            return tree_of(text), needs
        except SyntaxError as error:
            error.filename, index = filename, (error.lineno or 0) - 1
            if not 0 <= index < len(lines) or not mend_magic(lines, index, in_cell):
                raise


def compile_block(tree: ast.Module, needs: dict[int, NeedsPython], filename: str) -> Iterator[Statement]:
    for node in separately(tree.body):
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
        if own := [(need.minor, -line) for line, need in needs.items() if first <= line <= (node.end_lineno or first)]:
            line = -max(own)[1]
            needs[line].filename, needs[line].lineno = filename, line
            yield Statement(node, needs[line])
        else:
            yield Statement(node, compile(ast.Module([node], []), filename, "exec", DEFERRED, dont_inherit=True))


def separately(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Leaves out what only a main program runs, and gives each name of an import a statement of its own."""
    for node in body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                single = copy.copy(node)
                single.names = [alias]
                yield single
        elif isinstance(node, ast.If) and ast.dump(node.test) == IF_MAIN:
            yield from separately(node.orelse)
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):  # which would become the file's __doc__
            yield node


def broken_cell(lines: list[str], error: SyntaxError) -> Statement:
    statement = Statement(ast.Pass(lineno=error.lineno or 0), error)
    for found in re.findall(r"(?m)^(?:(?:def|class) +(\w+)|(\w+) *=|(?:from \S+ )?import (.*))", "\n".join(lines)):
        statement.names.made.update(re.findall(r"\w+", " ".join(found)))
    statement.names.bound.update(statement.names.made)
    return statement
