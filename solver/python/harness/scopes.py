"""Finds which of a file's own names a statement binds and uses."""

from __future__ import annotations

import ast

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Names:
    """Those of one statement, or of one scope within it. Annotations do not count, since they are never evaluated."""

    def __init__(self, *nodes: ast.AST) -> None:
        self.bound: set[str] = set()  # in any way; "*" for an import of everything
        self.made: set[str] = set()  # those of them that are bound by def or =
        self.changed: set[str] = set()  # as by a[0] = 1 or a.b = 1
        self.used: set[str] = set()  # now, or when a function of it is called
        self.attributes: set[str] = set()  # that it reads, of anything
        self.modules: set[str] = set()  # that it imports, less all after a dot
        self.declared: set[str] = set()  # by global
        self.calls = False
        for node in nodes:
            self.visit(node)

    def visit(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            (self.used if isinstance(node.ctx, ast.Load) else self.bound).add(node.id)
        elif isinstance(node, (*SCOPES, ast.ClassDef)):
            self.visit_scope(node)
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            self.bound.update((alias.asname or alias.name).partition(".")[0] for alias in node.names)
            modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            self.modules.update(module.partition(".")[0] for module in modules)
        else:
            self.note(node)
            for child in children(node):
                self.visit(child)

    def note(self, node: ast.AST) -> None:
        if isinstance(node, ast.Call):
            self.calls = True
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            self.changed |= Names(node.value).used
        elif isinstance(node, ast.Attribute):
            self.attributes.add(node.attr)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            self.made |= Names(*(node.targets if isinstance(node, ast.Assign) else [node.target])).bound
        elif isinstance(node, ast.arg):
            self.bound.add(node.arg)
        elif isinstance(node, ast.Global):
            self.declared.update(node.names)

    def visit_scope(self, node: ast.AST) -> None:
        inner = Names(*children(node))
        # A class's names are not seen by its methods, and a default such as h=h is read outside its function.
        hidden = set() if isinstance(node, ast.ClassDef) else inner.bound - inner.declared
        self.used |= inner.used - hidden
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
            self.used |= Names(*node.args.defaults, *filter(None, node.args.kw_defaults)).used
        else:
            self.calls |= inner.calls
        self.attributes |= inner.attributes
        self.modules |= inner.modules
        self.declared |= inner.declared
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            self.bound.add(node.name)
            self.made.add(node.name)


def children(node: ast.AST) -> list[ast.AST]:
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    return [child for child in ast.iter_child_nodes(node) if child is not annotation]
