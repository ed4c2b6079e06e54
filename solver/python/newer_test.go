package python_test

import (
	"fmt"
	"strings"
	"testing"

	"lampless/solver/python"
)

// Each is sound from its version on. Run these under old and new Pythons, by LAMPLESS_PYTHON.
func TestANewerPythonIsAskedFor(t *testing.T) {
	for i, c := range []struct {
		minor     int
		top, line string
	}{
		{9, "from functools import cache\n@cache\ndef one(): return 1", "one()"},
		{9, "from collections import deque", "deque[int]()"},
		{9, "", "{} | {}"},
		{9, "", "for x in *[1], *[2]: pass"},
		{9, "import contextlib as c", "with (c.suppress() as a,\n      c.suppress() as b): pass"},
		{10, "import itertools", "itertools.pairwise([])"},
		{10, "", "zip([], [], strict=True)"},
		{10, "", "isinstance(1, int | None)"},
		{10, "import dataclasses\n@dataclasses.dataclass(slots=True)\nclass Node: pass", "Node()"},
		{10, "import bisect", "bisect.insort([], 1, key=abs)"},
		{10, "", "match (1,\n  'case :'):  # it's\n        case (1, {'a': b}) if b == 2: pass\n        case _:\n            match = case = 1"},
		{11, "from enum import StrEnum\nclass Way(StrEnum): N = 'n'", "Way.N"},
		{11, "", "try: pass\n    except* ValueError: pass"},
		{12, "", `print(f"{ {"a": 1}["a"]:>{2}} {'\n'.join([])!r} {{")`},
		{12, "class Heap[T]:\n    def push[U](self): pass", "Heap()"},
		{12, "type Place = tuple[int, int]", "Place"},
		{13, "import copy", "copy.replace"},
		{14, "", "try: pass\n    except KeyError, ValueError: pass"},
		{14, "", `t"{problem}"`},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			result, _ := handin{code: c.top + "\n" + bfsWith(c.line)}.run(t)
			lack, _ := python.LackOf(result.Detail)
			if _, minor := interpreter(); minor < c.minor && lack.Python != fmt.Sprint("3.", c.minor) || minor >= c.minor && result.Outcome != "solved" {
				t.Errorf("%q: %s: %s", c.line, result.Outcome, result.Detail)
			}
		})
	}
}

const newest = "try: pass\nexcept KeyError, ValueError: pass\n"

func TestANewerFormElsewhere(t *testing.T) {
	handin{code: "from typing import TypeIs\ntype P = int\n" + bfs + newest + `print(f"{"a"}")`}.expect(t, "in a demo", solved)
	want := "the file needs Python 3.12 or later, for type parameters"
	if _, minor := interpreter(); minor >= 12 {
		want = solved
	}
	handin{code: "import mine\n" + bfsWith("mine.f()"), beside: map[string]string{"mine.py": "def f[T](): pass"}}.expect(t, "in a helper", want)
	handin{code: notebook("!ls", "def search(problem): pass", strings.Replace(bfs, "(", "[T](", 1))}.expect(t, "in a later cell", want)
}

func TestAStudentsErrorIsStillTheirs(t *testing.T) {
	for _, c := range [][3]string{
		{"beside a newer form", newest + bfsWith("x = = 1"), "line 4: SyntaxError"},
		{"in a match", bfsWith("match 1:\n        case 1\n            pass"), "SyntaxError"},
		{"in an f-string", bfsWith(`f"{1 +}"`), "SyntaxError"},
		{"an open f-string", bfsWith(`f"{problem"`), "SyntaxError"},
		{"a name that never was", "import itertools\n" + bfsWith("itertools.pairs"), "line 3: AttributeError"},
		{"an index of a class", "class Node: pass\n" + bfsWith("Node[0]"), "line 3: TypeError"},
	} {
		handin{code: c[1]}.expect(t, c[0], c[2])
	}
}

func TestLackOf(t *testing.T) {
	for detail, want := range map[string]python.Lack{
		"line 3: the file needs Python 3.10 or later, for match, and this is Python 3.8":     {Python: "3.10"},
		"the file needs the module pacai.util, which is neither beside it nor installed":     {Module: "pacai.util"},
		"line 3: Exception: the file needs Python 3.10 or later, or so its author would say": {},
	} {
		if got, ok := python.LackOf(detail); got != want || ok != (want != python.Lack{}) {
			t.Errorf("%s: %+v", detail, got)
		}
	}
}
