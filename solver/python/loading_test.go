package python_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestWhatTheSearchDoesNotNeedCostsNothing(t *testing.T) {
	for name, code := range map[string]string{
		"exits":                bfs + "import sys, os, unittest\nunittest.main()\nsys.exit(0)\nexit(1)\nos._exit(2)\nraise SystemExit(3)\n",
		"exits first":          "import sys\nif len(sys.argv) != 2:\n    sys.exit('usage')\n" + bfs,
		"demos that fail":      bfs + "route = search(None)\nprint(route)\nassert 1 == 2\nopen('maze.txt')\n",
		"a menu":               bfs + "def main():\n    while True:\n        try: input()\n        except: pass\nmain()\n",
		"plots and waits":      "import matplotlib.pyplot as plt, time\n" + bfs + "plt.plot([1])\nplt.show()\ntime.sleep(500)\n",
		"long experiments":     "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(80))\n" + bfs + "while True: pass\n",
		"endless recursion":    "import sys\nsys.setrecursionlimit(10**6)\n" + bfs + "def down(): down()\ndown()\n",
		"unused imports":       "import absent, math\nfrom math import nothing, pi\nfrom nowhere import *\n" + bfsWith("math.sin(pi)"),
		"a demo's traces":      "calls = []\n" + bfsWith("calls.append(1); assert len(calls) == 1") + "search(None)\n",
		"a demo takes a name":  bfs + "search = 'done'\nfor search in (len, abs): pass\n",
		"exported from Colab":  "!pip install numpy\n%matplotlib inline\nget_ipython().system('ls')\n" + bfs,
		"set-up is still done": "table = []\ndef fill():\n    for i in range(200_000): table.append(i)\nfill()\n" + bfsWith("assert len(table) == 200_000"),
		"so is a setting":      "import sys\nsys.setrecursionlimit(4321)\n" + bfsWith("assert sys.getrecursionlimit() == 4321"),
		"and a global":         "def begin():\n    global N\n    N = 3\n    if not N: exit()\nbegin()\n" + bfsWith("assert N == 3"),
		"and what feeds them":  "table = []\nids = [i for i in range(200_000)]\ntable.extend(ids)\n" + bfsWith("assert len(table) == 200_000"),
		"a notebook's own lines": notebook(
			"! pip install it's \\\n  numpy", "pip install numpy", "%%bash\nls -la", "import heapq\nheapq.heappush?", "files = !ls\n%time x = 3\ny = x",
			"  z = (7\n  %x)", "for i in [1]:\n    !echo {i}", "from __future__ import annotations\nfrom IPython.display import clear_output",
			"%%time\n"+bfsWith("clear_output(); display(y); assert (y, z) == (3, 1)"),
			"this is prose (", "await other()", "return 3", "import lampless\nassert lampless.run(search, 'grid:8x6:1').fault == ''",
		),
		"a cell that writes a file": notebook("%%writefile search.py\n"+bfs, "%%writefile notes.txt\nsearch = 1", "!python search.py"),
		"the next exercise":         notebook("def aid(): pass", bfsWith("aid(); late()"), "search(None)", "def aid(board): pass\ndef late(): pass"),
		"a helper that is mended":   notebook("def aid(x): pass", bfsWith("aid()"), "search(None)", "def aid(): pass", "search(None)"),
		"an unfinished second try":  notebook(bfs, "def search(problem):\n    while"),
	} {
		handin{code: code}.expect(t, name, solved)
	}
}

func TestAPackageIsImportedOnlyIfItIsNeeded(t *testing.T) {
	packages := filepath.Join(t.TempDir(), "site-packages")
	if err := os.CopyFS(packages, fstest.MapFS{"heavy.py": {Data: []byte("print('imported')\ndef train(): sum(range(10**12))")}}); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PYTHONPATH", packages)
	for line, needed := range map[string]bool{"pass": false, "heavy.train": true} {
		result, printed := handin{code: "import heavy\n" + bfsWith(line) + "heavy.train()\n"}.run(t)
		if result.Outcome != "solved" || strings.Contains(printed, "imported") != needed {
			t.Errorf("%s: %s %s\n%s", line, result.Outcome, result.Detail, printed)
		}
	}
}

func TestAnnotationsAreDeferred(t *testing.T) {
	const classes = `import dataclasses
from typing import ClassVar, NamedTuple
@dataclasses.dataclass(order=True)
class Node:
    made: ClassVar[int] = 0
    g: int | float
    scale: dataclasses.InitVar[int]
    parent: Node | None = None
    def __post_init__(self, scale: Later) -> list[Node]: self.g *= scale
class Pair(NamedTuple):
    place: tuple[int, int]
    rest: Pair | None = None
Route = list[tuple[int, int]]
`
	use := bfsWith("route: Route = []; assert dataclasses.astuple(Node(2, 3)) == (6, None) and Pair(1) == (1, None)")
	handin{code: classes + use}.expect(t, "in the file", solved)
	handin{code: "from parts.nodes import *\n" + use, beside: map[string]string{"parts/nodes.py": classes}}.expect(t, "in a helper", solved)
}

func TestHelpersAreLoadedByTheSameRules(t *testing.T) {
	helper := map[string]string{
		"mine.py":   "import numpyy, sys\nSTEPS = [1]\nSTEPS.append(2)\ndef mean(xs): return numpyy.mean(xs)\n" + bfs + "search(None)\nsys.exit(1)\n",
		"broken.py": "x = 1\ndef f(:\n", "names.py": "N = 1", "loader.py": "L = 1",
	}
	for _, c := range [][3]string{
		{"a demo", "from mine import search", solved},
		{"its data", "import mine\n" + bfsWith("assert mine.STEPS == [1, 2]"), solved},
		{"names like ours", "import names, loader\n" + bfsWith("names.N + loader.L"), solved},
		{"what it lacks", "import mine\n" + bfsWith("mine.mean([])"), "the file needs the module numpyy"},
		{"its syntax", "import broken\n" + bfsWith("broken.f()"), "(in broken.py, line 2)"},
	} {
		handin{code: c[1], beside: helper}.expect(t, c[0], c[2])
	}
}

func TestAFailureIsBlamedOnItsCause(t *testing.T) {
	for _, c := range [][3]string{
		{"a constant", "A = 1 / 0\nB = A + 1\n" + bfsWith("B"), "failed: line 1: ZeroDivisionError"},
		{"a module", "\nimport util\n" + bfsWith("util.Stack()"), "failed: line 2: the file needs the module util, which is neither beside it nor installed"},
		{"a star", "from util import *\n" + bfsWith("Stack()"), "failed: line 1: the file needs the module util"},
		{"a typo, and not a demo", bfsWith("rout") + "1 / 0\n", "failed: line 2: NameError"},
		{"a borrowed function", "from astar import search", "failed: line 1: the file needs the module astar"},
		{"an empty queue", "import queue\n" + bfsWith("queue.PriorityQueue().get()"), "failed: line 3: WaitsForEver: it waits on an empty queue"},
		{"one that a thread fills", "import queue, threading\n" + bfsWith("q = queue.Queue(); threading.Timer(0.01, q.put, [1]).start(); q.get()"), "solved"},
		{"a decorator", "@absent\n" + bfs, "failed: line 1: NameError"},
		{"syntax", bfs + "print('a'\n\nx = 1", "SyntaxError"},
		{"a return at the margin", bfs + "return []\n", "failed: line 10: SyntaxError: 'return' outside function"},
		{"not is not !", bfsWith("x = !problem"), "failed: line 2: SyntaxError"},
		{"Python 2", bfsWith(`print "start"`), "failed: line 2: SyntaxError: Missing parentheses"},
		{"a cell's error", notebook("!ls", "x = 1\n"+bfsWith("{}[x]")), "failed: line 7: KeyError: 1 (cell 3, line 3)"},
		{"a cell's syntax", notebook("x = 1", bfsWith("if x"), "y = 2"), "(cell 3, line 2)"},
		{"a helper's cell", notebook("def aid(:\n    pass", bfsWith("aid()")), "failed: line 2: SyntaxError"},
		{"no notebook", "{", "failed: the file is not a notebook"},
		{"what is passed over is told", bfs + "1 / 0\nsearch(None)\n", "passed over line 10: ZeroDivisionError: division by zero\nlampless: passed over line 11, which"},
		{"a print is not", "print('hello')\n" + bfs, "solved: \nhello\n"},
	} {
		handin{code: c[1]}.expect(t, c[0], c[2])
	}
}

func TestAFileInAPackageImportsItsNeighbours(t *testing.T) {
	beside := map[string]string{"hw/src/util.py": "from .one import ONE", "hw/src/one.py": "ONE = 1", "hw/common.py": "ONE = 1"}
	for _, line := range []string{
		"from src.util import ONE", "from hw.src.util import ONE", "import src.util\nONE = src.util.ONE",
		"from .util import ONE", "from . import util\nONE = util.ONE", "from ..common import ONE",
	} {
		handin{code: line + "\n" + bfsWith("assert ONE"), within: "hw/src", beside: beside}.expect(t, line, solved)
	}
	handin{code: "from .lost import ONE\n" + bfsWith("assert ONE")}.expect(t, "missing", "needs the module lost,")
}
