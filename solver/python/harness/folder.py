"""Imports the modules beside a student's file by the same rules as the file itself."""

from __future__ import annotations

import os
import sys
import tokenize
import types
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, FileFinder, ModuleSpec, SourceFileLoader

from .loader import Loader
from .roles import Role, roles_of
from .statements import Statement, compile_statements

ABOVE, BESIDE = "_above", "_above.beside"  # the packages that ".." and "." stand for in a student's file


def read_text(path: str) -> str:
    """Reads a file as Python does."""
    with tokenize.open(path) as file:
        return file.read()


class Folder:
    def __init__(self, path: str, own_first: bool) -> None:
        self.path, self.loader = path, Loader()
        self.compiled: dict[tuple[str, str], list[tuple[Statement, Role]]] = {}
        self.libraries = tuple(os.path.join(entry, "") for entry in sys.path if entry.startswith(os.path.join(path, "")))
        sys.path_hooks.insert(0, self.finder)
        sys.path_importer_cache.pop(path, None)
        # It usually comes last, so that a classmate's queue.py does not stand in for Python's.
        sys.path.insert(0 if own_first else len(sys.path), path)
        self.packages = {ABOVE: os.path.dirname(path), BESIDE: path}
        while os.path.basename(path):
            self.packages.setdefault(os.path.basename(path), path)
            path = os.path.dirname(path)
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """When all else fails, a folder that the file is in is a package, as src is to one who runs src/search.py from above it."""
        if name not in self.packages:
            return None
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [self.packages[name]]
        return spec

    def adopt(self, module: types.ModuleType) -> None:
        """Lets the student's file make relative imports."""
        module.__spec__ = ModuleSpec(f"{BESIDE}.{module.__name__}", None)

    def finder(self, entry: str) -> FileFinder:
        within = os.path.join(os.path.abspath(entry), "")
        if not within.startswith(os.path.join(self.path, "")) or within.startswith(self.libraries) or not os.path.isdir(within):
            raise ImportError
        folder = self

        class OwnLoader(SourceFileLoader):
            def exec_module(self, module: types.ModuleType) -> None:
                for statement, role in folder.compile(self.path):
                    folder.loader.run(statement, role, vars(module))

        return FileFinder(entry, (ExtensionFileLoader, EXTENSION_SUFFIXES), (OwnLoader, [".py"]))

    def compile(self, path: str) -> list[tuple[Statement, Role]]:
        """Any of a module's names may be wanted, and none is sure to be."""
        key = path, read_text(path)
        if key not in self.compiled:
            statements = compile_statements(key[1], path)
            roles = roles_of(statements, [name for statement in statements if statement.defines for name in statement.names.bound])
            self.compiled[key] = [(statement, role_in_module(statement, role)) for statement, role in zip(statements, roles)]
        return self.compiled[key]

    def compile_ahead(self, statements: list[Statement]) -> None:
        """Compiles the modules that some statements import, so that each of many runs need not."""
        for module in {module for statement in statements for module in statement.names.modules}:
            path = os.path.join(self.path, module + ".py")
            if os.path.isfile(path) and all(path != known for known, _ in self.compiled):
                try:
                    self.compile_ahead([statement for statement, _ in self.compile(path)])
                except Exception:
                    pass  # importing it will say why

    def import_ahead(self, statements: list[tuple[Statement, Role]]) -> None:
        """Leaves alone a hand-in that could change what an import finds or does. Only on Linux is any library safe to fork."""
        statements = statements + [pair for module in self.compiled.values() for pair in module]
        meddles = any("environ" in s.names.attributes or "path" in s.names.attributes and "sys" in s.names.used for s, _ in statements)
        if meddles or sys.path[0] == self.path or sys.platform != "linux":
            return
        own = {name.partition(".")[0] for name in os.listdir(self.path)} | self.packages.keys()
        for statement, role in statements:
            installed = statement.imports and not statement.names.modules & own
            if installed and role is not Role.DEMO and isinstance(statement.code, types.CodeType):
                try:
                    exec(statement.code, {})
                except BaseException:
                    pass  # the run will say why


def role_in_module(statement: Statement, role: Role) -> Role:
    return Role.SETUP if role is Role.NEEDED or statement.names.made or statement.names.changed or statement.imports else role
