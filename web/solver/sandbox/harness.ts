// Puts the harness of solver/python into Pyodide. A test there checks that this list is whole.

import type { PyodideInterface } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import actions from "../../../solver/python/harness/actions.py";
import calling from "../../../solver/python/harness/calling.py";
import cells from "../../../solver/python/harness/cells.py";
import choice from "../../../solver/python/harness/choice.py";
import courses from "../../../solver/python/harness/courses.py";
import failure from "../../../solver/python/harness/failure.py";
import folder from "../../../solver/python/harness/folder.py";
import handin from "../../../solver/python/harness/handin.py";
import heuristic from "../../../solver/python/harness/heuristic.py";
import known from "../../../solver/python/harness/known.py";
import loader from "../../../solver/python/harness/loader.py";
import names from "../../../solver/python/harness/names.py";
import newer_library from "../../../solver/python/harness/newer_library.py";
import newer_syntax from "../../../solver/python/harness/newer_syntax.py";
import play from "../../../solver/python/harness/play.py";
import problem from "../../../solver/python/harness/problem.py";
import roles from "../../../solver/python/harness/roles.py";
import route from "../../../solver/python/harness/route.py";
import scopes from "../../../solver/python/harness/scopes.py";
import standins from "../../../solver/python/harness/standins.py";
import statements from "../../../solver/python/harness/statements.py";
import walker from "../../../solver/python/harness/walker.py";
import wire from "../../../solver/python/harness/wire.py";
import host from "./host.py";

const parts = {
  actions,
  calling,
  cells,
  choice,
  courses,
  failure,
  folder,
  handin,
  heuristic,
  known,
  loader,
  names,
  newer_library,
  newer_syntax,
  play,
  problem,
  roles,
  route,
  scopes,
  standins,
  statements,
  walker,
  wire,
};

/** Returns the module of host.py. */
export function installHarness(python: PyodideInterface): PyProxy {
  const packages: string = python.runPython("import site; site.getsitepackages()[0]");
  python.FS.mkdirTree(`${packages}/_lampless`);
  for (const [name, text] of Object.entries(parts)) python.FS.writeFile(`${packages}/_lampless/${name}.py`, text);
  python.FS.writeFile(`${packages}/lampless_host.py`, host);
  return python.pyimport("lampless_host");
}
