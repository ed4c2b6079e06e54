"""Starts the harness from its text, so that nothing is written to disk, and a part is compiled only when it is wanted."""

from __future__ import annotations

import sys
import types
from importlib.machinery import ModuleSpec

PACKAGE = "_lampless"  # a name that no student's module has
SOURCES: dict[str, str] = {}  # python.go fills this in


class Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != PACKAGE:
            return None
        return ModuleSpec(name, self, is_package=name == PACKAGE)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        file = (module.__name__.partition(".")[2] or "__init__") + ".py"
        exec(compile(SOURCES[file], f"<lampless>/{file}", "exec", dont_inherit=True), vars(module))


sys.meta_path.insert(0, Finder())
__import__(PACKAGE + ".process").process.main()
