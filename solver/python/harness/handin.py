"""A student's file: compiled once, and then run any number of times."""

from __future__ import annotations

import linecache
import os
import sys
import types
from typing import Any

from .cells import in_notebook, is_notebook, notebook_source
from .choice import Choice
from .failure import Failure, explain
from .folder import Folder, read_text
from .loader import Loader, TooLong, missing_name
from .play import play_search
from .roles import as_last_tried, roles_of
from .standins import NOTEBOOK_NAMES, install_standins
from .statements import Statement, compile_statements
from .walker import Walker
from .wire import Ask, Referee, Stopped, send_source


class Handin:
    """Making one runs none of the student's code. `entry` and `search` are those of a Choice."""

    def __init__(self, source: str, filename: str, entry: str, search: str, folder: Folder | None = None) -> None:
        self.source = source.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.filename, self.folder = filename, folder
        self.refusal: Failure | None = None  # why it cannot be run at all
        self.statements: list[Statement] = []
        linecache.cache[filename] = (len(self.source), None, [line + "\n" for line in self.source.split("\n")], filename)
        try:
            self.statements = compile_statements(self.source, filename)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.refusal = self.explain(error)
        self.choice = Choice(self.statements, entry, search)
        self.roles = roles_of(self.statements, self.choice.candidates + ["heuristic"] * (entry != "solve"))
        if is_notebook(self.source):
            self.roles = as_last_tried(self.statements, self.roles, self.choice.candidates)
        if folder:
            folder.compile_ahead(self.statements)

    def import_ahead(self) -> None:
        """Imports the installed modules that each of many runs would, and those by which a failure is explained."""
        self.explain(Exception())
        install_standins()
        if self.folder:
            self.folder.import_ahead(list(zip(self.statements, self.roles)))

    def run(self, ask: Ask) -> Failure | None:
        loader = Loader()
        if self.folder:
            self.folder.loader = loader
        try:
            send_source(ask, self.source)
            return self.refusal or self.play(loader, Referee(ask, self.filename))
        except Stopped:
            return None
        except SystemExit as error:
            return self.explain(error) if error.code else None
        except BaseException as error:
            return self.explain(loader.cause_of(error))

    def play(self, loader: Loader, referee: Referee) -> Failure | None:
        namespace, functions = self.load(loader)
        name = self.choose(functions, loader)
        self.tell_of_setbacks(loader)
        if not name:
            return Failure(0, self.choice.complaint(namespace))
        if name == "solve":
            functions[name](Walker(referee))
            return None
        if not self.choice.search and name != "search" and len(self.choice.searches) > 1:
            print(f"lampless: running {name}; --as chooses another of the file's searches", file=sys.stderr)
        namespace[name] = functions[name]
        play_search(functions[name], name, self.choice.search, namespace, referee)
        return None

    def load(self, loader: Loader) -> tuple[dict[str, Any], dict[str, Any]]:
        """Returns the file's names, and the last function that each candidate has been, even if a demo has since taken its name."""
        # It is not __main__, so that a block of the student's own tests stays out of the run.
        module = sys.modules["solver"] = types.ModuleType("solver")
        namespace, functions = vars(module), {}
        namespace.update(NOTEBOOK_NAMES, __file__=self.filename)
        if self.folder:
            self.folder.adopt(module)
        install_standins()
        for statement, role in zip(self.statements, self.roles):
            loader.run(statement, role, namespace)
            for name in self.choice.candidates:
                if name in statement.names.made and self.choice.fits(name, namespace.get(name)):
                    functions[name] = namespace[name]
        for name in {"search", "solve"} - functions.keys():  # which may have come in any way
            if self.choice.fits(name, namespace.get(name)):
                functions[name] = namespace[name]
        return namespace, functions

    def choose(self, functions: dict[str, Any], loader: Loader) -> str:
        """Returns the name of the function to run, or "". It raises the error that kept the right one from being defined."""
        name = next((name for name in self.choice.candidates if name in functions), "")
        # What failed to be defined may be the very function, and a lesser one is then not run in its place.
        for better in self.choice.candidates[: self.choice.candidates.index(name) if name else None]:
            setback = loader.maker_of(better)
            if setback and setback.error and (not name or better in setback.statement.names.made):
                raise setback.error
        errors = [setback.error for setback in loader.setbacks if setback.error]
        if errors and not name and not any(statement.defines for statement in self.statements):
            raise errors[0]
        return name

    def tell_of_setbacks(self, loader: Loader) -> None:
        skipped = []
        for statement, error in loader.setbacks:
            if statement not in self.statements or statement.imports and not error:
                continue
            if not error or isinstance(error, TooLong):
                skipped.append(str(statement.line))
            elif not (missing_name(error) and loader.maker_of(missing_name(error))):
                print("lampless: passed over", str(self.explain(error)).replace("the file needs", "it needs", 1), file=sys.stderr)
        skipped = list(dict.fromkeys(skipped))  # a line may have several statements
        if skipped:
            lines = ("line " if len(skipped) == 1 else "lines ") + ", ".join(skipped[:8]) + ", …" * (len(skipped) > 8)
            print(f"lampless: passed over {lines}, which the solver does not need", file=sys.stderr)

    def explain(self, error: BaseException) -> Failure:
        failure = explain(error, self.filename)
        place = in_notebook(self.source, failure.line)
        return failure._replace(message=f"{failure.message} ({place})") if place else failure


def open_handin(path: str, entry: str, search: str, own_first: bool) -> Handin:
    """Reads a file or a notebook, and lets it import those beside it. With `own_first`, they come before installed modules."""
    source, why = "", ""
    try:
        source = read_text(path)
        if path.lower().endswith(".ipynb"):
            source = notebook_source(source)
    except OSError as error:
        why = f"the file cannot be read: {error.strerror}"
    except (SyntaxError, UnicodeError):
        why = "Python cannot read the file's text; save it as UTF-8"
    except (ValueError, LookupError, TypeError):
        source, why = "", "the file is not a notebook that can be read"
    handin = Handin(source, path, entry, search, Folder(os.path.dirname(os.path.abspath(path)), own_first))
    if why:
        handin.refusal = Failure(0, why)
    return handin
